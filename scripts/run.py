"""Run a torcs_rl command from a bare clone. It needs only Python 3.11 or later.

python scripts/run.py COMMAND [key=value ...]
python scripts/run.py test [pytest arguments]

The first call makes .venv and installs the project there, at the versions in constraints.txt.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(for_tests: bool) -> None:
    wanted = b"".join(
        [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes()]
    )
    stamp = VENV / ("installed-for-tests" if for_tests else "installed")
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {VENV}. This takes a few minutes, once.", file=sys.stderr, flush=True)
    if not (VENV / "installed").exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    project = ".[dev,gym-torcs,launchers]" if for_tests else "."
    command = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "-q",
        "--disable-pip-version-check",
        "-c",
        "constraints.txt",
        "-e",
        project,
    ]
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed, and pip's message above says why. The next call tries again.")
    for file in {stamp, VENV / "installed"}:
        file.write_bytes(wanted)


def main() -> None:
    if len(sys.argv) < 2 or sys.version_info < (3, 11):
        sys.exit(__doc__)
    testing = sys.argv[1] == "test"
    install(testing)
    if testing:
        os.chdir(ROOT)
    command = [str(PYTHON), "-m", *(["pytest", *sys.argv[2:]] if testing else ["torcs_rl", *sys.argv[1:]])]
    os.environ["TORCS_RL_LAUNCHER"] = sys.argv[0]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the command itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and needs time to save
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
