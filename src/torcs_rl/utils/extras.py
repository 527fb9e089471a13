"""The optional dependencies, each an extra of pyproject.toml."""

import importlib
import importlib.util
import os
import subprocess
import sys

from torcs_rl.utils.console import shell_line

_MODULES = {
    "camera": ("psutil", "onnx", "onnxruntime"),
    "datasets": ("minari", "h5py"),
    "onnx": ("onnx", "onnxruntime"),
    "racing": ("pettingzoo",),
    "report": ("plotly",),
    "sb3": ("stable_baselines3",),
    "tune": ("optuna", "cmaes"),
    "video": ("imageio_ffmpeg",),
    "window": ("pygame", "cv2"),
}
_PIP_NAMES = {"cv2": "opencv-python", "PIL": "pillow", "sklearn": "scikit-learn", "yaml": "pyyaml"}


def pip_name(module: str) -> str:
    return _PIP_NAMES.get(module, module)


def pip_command(*arguments: str) -> str:
    """For this very Python, which is seldom the one on the user's path."""
    launcher = os.environ.get("TORCS_RL_LAUNCHER")
    return shell_line([*(["python", launcher, "pip"] if launcher else [sys.executable, "-m", "pip"]), *arguments])


def require(extra: str, purpose: str, *only: str) -> None:
    """Under scripts/run.py a missing extra is installed. Elsewhere the error names it. `only` narrows its modules."""
    if all(map(importlib.util.find_spec, only or _MODULES[extra])):
        return
    installer = os.environ.get("TORCS_RL_INSTALLER")
    if not installer or subprocess.call([sys.executable, installer, "install", extra]):
        raise OSError(
            f'{purpose} needs the extra "{extra}". In the clone, run: pip install ".[{extra}]", '
            f"or for its .venv: python scripts/run.py install {extra}"
        )
    importlib.invalidate_caches()
