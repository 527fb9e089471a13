"""Run a torcs_rl command from a bare clone. It needs only Python 3.11 or later.

python scripts/run.py COMMAND [key=value ...]
python scripts/run.py test [--all] [pytest arguments]
python scripts/run.py install [EXTRA ...]

The first call makes .venv and installs the project there, at the versions in constraints.txt. A command that needs
an extra installs it. `test` runs the quick suite, and `test --all` every test. Add -n0 to keep to one process.
"""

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
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = ["pytest", "-n", "auto", "--dist=worksteal"]  # neighbours share a worker, and so their fixtures
TORCH_FOR_CPUS = "https://download.pytorch.org/whl/cpu"  # PyTorch's own. On Linux its usual build brings 3 GB of CUDA


def obstacle() -> str:
    """Why this system cannot have torch, if it cannot."""
    if sys.maxsize < 2**32:
        return "torch needs a 64-bit Python, and this one is 32-bit. Install the 64-bit one."
    if sysconfig.get_platform() == "win-arm64":
        return "There is no torch to install for Windows on ARM. Install Python for x64, which Windows emulates."
    if platform.system() == "Darwin" and platform.machine() != "arm64":
        return "torch for Intel Macs ends at 2.2, and we need 2.6. On Apple silicon, use a Python built for arm64."
    return ""


def constraints() -> str:
    """Before macOS 14 the pinned torch and onnxruntime have no wheels, so pip takes the newest that have."""
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    is_old_mac = platform.system() == "Darwin" and int(platform.mac_ver()[0].partition(".")[0]) < 14
    return re.sub(r"(?m)^(torch|onnxruntime)==.*\n", "", pins) if is_old_mac else pins


def pip(*arguments: str) -> bool:
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-c", str(VENV / "constraints.txt")]
    return not subprocess.call([*command, *arguments], cwd=ROOT, stdout=sys.stderr)


def install(extras: list[str]) -> None:
    wanted = b"".join(
        [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes()]
    )
    stamps = [VENV / "installed", *(VENV / f"installed-{extra}" for extra in extras)]
    if all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    if obstacle():
        sys.exit(obstacle())
    project = f".[{','.join(extras)}]" if extras else "."
    print(f"Installing {project} into {VENV}. This takes a few minutes, once.", file=sys.stderr, flush=True)
    if not stamps[0].exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    (VENV / "constraints.txt").write_text(constraints(), encoding="utf-8")
    needs_no_cuda = platform.system() == "Linux" and not shutil.which("nvidia-smi")
    if needs_no_cuda and not pip("--no-deps", "--retries=1", "--timeout=20", f"--index-url={TORCH_FOR_CPUS}", "torch"):
        print("torch's build for CPUs is out of reach, so pip takes its usual one, of about 3 GB.", file=sys.stderr)
    if not pip("-e", project):
        sys.exit("The installation failed, and pip's message above says why. The next call tries again.")
    for stamp in stamps:
        stamp.write_bytes(wanted)


def main() -> None:
    if len(sys.argv) < 2 or sys.version_info < (3, 11):
        sys.exit(__doc__)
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
    install(extras if testing else [])
    if testing:
        os.chdir(ROOT)
    else:
        os.environ["TORCS_RL_INSTALLER"] = str(Path(__file__).resolve())
    command = [str(PYTHON), "-m", *([*PYTEST, *sys.argv[2:]] if testing else ["torcs_rl", *sys.argv[1:]])]
    os.environ["TORCS_RL_LAUNCHER"] = sys.argv[0]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the command itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and needs time to save
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
