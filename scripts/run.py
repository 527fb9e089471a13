"""Run a torcs_rl command from a bare clone. It needs only Python, 3.11 to 3.15.

python scripts/run.py COMMAND [key=value ...]
python scripts/run.py test [--all] [pytest arguments]
python scripts/run.py install [EXTRA ...]
python scripts/run.py pip|python|benchmark [ARGUMENT ...]

The first call makes .venv and installs the project there, at the versions in constraints.txt. A command that needs
an extra installs it. `test` runs the quick suite, and `test --all` every test. Add -n0 to keep to one process.
`pip` and `python` are those of .venv.
"""

from __future__ import annotations  # so that an old Python gets as far as saying that it is too old

import ctypes
import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OLDEST, NEWEST = (3, 11), (3, 15)
NOT_ON_THE_NEWEST = {"camera", "datasets", "onnx"}  # onnxruntime and h5py have no wheels for it
LONGEST_ROOT = 90  # characters. Windows allows 259 in a path, and the packages' own take up to 165


def venv_folder() -> Path:
    """In the clone, unless its path is too long for Windows, as under OneDrive."""
    if platform.system() != "Windows" or len(str(ROOT)) <= LONGEST_ROOT:
        return ROOT / ".venv"
    return Path.home() / ".torcs_rl" / hashlib.sha256(os.fsencode(ROOT)).hexdigest()[:8]


VENV = venv_folder()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = ["pytest", "-n", "auto", "--dist=worksteal"]  # neighbours share a worker, and so their fixtures
TORCH_FOR_CPUS = "https://download.pytorch.org/whl/cpu"  # PyTorch's own. On Linux its usual build brings 3 GB of CUDA


def wrong_python(extras: list[str]) -> str:
    lacking = sorted(NOT_ON_THE_NEWEST.intersection(extras)) if sys.version_info[:2] == NEWEST else []
    if OLDEST <= sys.version_info[:2] <= NEWEST and not lacking:
        return ""
    what = f"has no packages yet for {', '.join(lacking)}" if lacking else "cannot run torcs_rl"
    then = f", and delete {VENV}" if lacking else ""
    return f"Python {sys.version_info[0]}.{sys.version_info[1]} {what}. Get Python 3.14 from python.org{then}."


def has_visual_cpp() -> bool:
    try:
        for library in ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll"):
            ctypes.CDLL(library)
    except OSError:
        return False
    return True


def obstacle() -> str:
    """Why this system cannot have torch, if it cannot."""
    if sys.maxsize < 2**32:
        return "torch needs a 64-bit Python, and this one is 32-bit. Install the 64-bit one."
    if sysconfig.get_platform() == "win-arm64":
        return "There is no torch to install for Windows on ARM. Install Python for x64, which Windows emulates."
    if platform.system() == "Darwin" and platform.machine() != "arm64":
        return "torch for Intel Macs ends at 2.2, and we need 2.6. On Apple silicon, use a Python built for arm64."
    if platform.system() == "Windows" and not has_visual_cpp():
        return "torch needs Microsoft's Visual C++ runtime. Install https://aka.ms/vs/17/release/vc_redist.x64.exe"
    return ""


def constraints() -> str:
    """Before macOS 14 the pinned torch and onnxruntime have no wheels, so pip takes the newest that have."""
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    is_old_mac = platform.system() == "Darwin" and int(platform.mac_ver()[0].partition(".")[0]) < 14
    return re.sub(r"(?m)^(torch|onnxruntime)==.*\n", "", pins) if is_old_mac else pins


def pip(*arguments: str) -> bool:
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-c", str(VENV / "constraints.txt")]
    return not subprocess.call([*command, *arguments], cwd=ROOT, stdout=sys.stderr)


def spell_the_path_in_ascii() -> None:
    """pip writes the clone's path in UTF-8, and Python before 3.13 reads it in Windows's own code page."""
    for file in [*VENV.glob("Lib/site-packages/*torcs_rl*.pth"), *VENV.glob("lib/*/site-packages/*torcs_rl*.pth")]:
        file.write_text(f"import sys; sys.path.append({str(ROOT / 'src')!a})\n", encoding="ascii")


def say_how_to_get_cuda() -> None:
    if platform.system() == "Windows" and shutil.which("nvidia-smi"):
        print(f"This torch has no CUDA. To use your NVIDIA card, see: python {sys.argv[0]} doctor", file=sys.stderr)


def install(extras: list[str]) -> None:
    wanted = b"".join(
        [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes()]
    )
    stamps = [VENV / "installed", *(VENV / f"installed-{extra}" for extra in extras)]
    if all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    if reason := wrong_python(extras) or obstacle():
        sys.exit(reason)
    project = f".[{','.join(extras)}]" if extras else "."
    print(f"Installing {project} into {VENV}. This takes a few minutes, once.", file=sys.stderr, flush=True)
    if not stamps[0].exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    (VENV / "constraints.txt").write_text(constraints(), encoding="utf-8")
    needs_no_cuda = platform.system() == "Linux" and not shutil.which("nvidia-smi")
    if needs_no_cuda and not pip("--no-deps", "--retries=1", "--timeout=20", f"--index-url={TORCH_FOR_CPUS}", "torch"):
        print("torch's build for CPUs is out of reach, so pip takes its usual one, of about 3 GB.", file=sys.stderr)
    is_installed = pip("-e", project)
    spell_the_path_in_ascii()
    if not is_installed:
        sys.exit("The installation failed, and pip's message above says why. The next call tries again.")
    if not stamps[0].exists():
        say_how_to_get_cuda()
    for stamp in stamps:
        stamp.write_bytes(wanted)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if sys.version_info < OLDEST:
        sys.exit(wrong_python([]))
    import tomllib  # older Pythons lack it

    extras = list(
        tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    )
    if sys.argv[1] == "install":
        if not set(sys.argv[2:]) <= set(extras):
            sys.exit(f"The extras are: {', '.join(extras)}.")
        install(sys.argv[2:])
        return
    testing = sys.argv[1] == "test"
    install(extras if testing else ["dev"] * (sys.argv[1] == "benchmark"))
    if testing:
        os.chdir(ROOT)
    else:
        os.environ["TORCS_RL_INSTALLER"] = str(Path(__file__).resolve())
    starts = {
        "test": ["-m", *PYTEST],
        "pip": ["-m", "pip"],
        "python": [],
        "benchmark": [str(ROOT / "scripts/benchmark.py")],
    }
    command = [str(PYTHON), *starts.get(sys.argv[1], ["-m", "torcs_rl", sys.argv[1]]), *sys.argv[2:]]
    if VENV.parent != ROOT:  # numba's files have long names too
        os.environ.setdefault("NUMBA_CACHE_DIR", str(VENV / "numba"))
    os.environ["TORCS_RL_LAUNCHER"] = sys.argv[0]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the command itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and needs time to save
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except PermissionError as error:
        sys.exit(f"Cannot write {error.filename}. Move the clone to a folder of your own.")
