"""Run a torcs_rl command from a bare clone. It needs only Python 3.11 or later.

python scripts/run.py COMMAND [key=value ...]
python scripts/run.py test [pytest arguments]
python scripts/run.py install [EXTRA ...]

The first call makes .venv and installs the project there, at the versions in constraints.txt. A command that needs
an extra installs it.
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


def install(extras: list[str]) -> None:
    wanted = b"".join(
        [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes()]
    )
    stamps = [VENV / "installed", *(VENV / f"installed-{extra}" for extra in extras)]
    if all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    project = f".[{','.join(extras)}]" if extras else "."
    print(f"Installing {project} into {VENV}. This takes a few minutes, once.", file=sys.stderr, flush=True)
    if not stamps[0].exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    command = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([*command, "-e", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed, and pip's message above says why. The next call tries again.")
    for stamp in stamps:
        stamp.write_bytes(wanted)


def main() -> None:
    if len(sys.argv) < 2 or sys.version_info < (3, 11):
        sys.exit(__doc__)
    import tomllib  # older Pythons lack it

    extras = list(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"])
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
    command = [str(PYTHON), "-m", *(["pytest", *sys.argv[2:]] if testing else ["torcs_rl", *sys.argv[1:]])]
    os.environ["TORCS_RL_LAUNCHER"] = sys.argv[0]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the command itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and needs time to save
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
