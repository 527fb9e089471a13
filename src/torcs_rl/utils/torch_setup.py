"""What to do when torch does not load, or lacks CUDA."""

import ctypes
import shutil
import sys

from torcs_rl.utils.extras import pip_command


def how_to_mend_torch() -> str:
    if sys.platform == "win32":
        try:
            for library in ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll"):
                ctypes.CDLL(library)
        except OSError:
            return "It needs Microsoft's Visual C++ runtime. Install https://aka.ms/vs/17/release/vc_redist.x64.exe"
    return f"Reinstall it: {pip_command('install', '--force-reinstall', 'torch')}"


def how_to_get_cuda(torch_version: str) -> str:
    """Empty without an NVIDIA card."""
    if not shutil.which("nvidia-smi"):
        return ""
    command = pip_command(
        "install", "--force-reinstall", f"torch=={torch_version.partition('+')[0]}", "--index-url", "URL"
    )
    return f"For your NVIDIA card, take the URL for its CUDA from pytorch.org/get-started/locally, and run: {command}"
