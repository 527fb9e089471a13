"""The TORCS program of an install, and the robot that makes it an SCR server."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from torcs_rl.world.install import Install, require_install

OWN_ROBOT = "torcs_rl"
ROBOT_SOURCE = Path(__file__).with_name("robot.c")


@dataclass(frozen=True)
class Program:
    install: Install
    lib_dir: Path

    @property
    def is_kit(self) -> bool:
        """A Windows build, which is all one folder."""
        return self.lib_dir == self.install.data_dir

    @property
    def binary(self) -> Path:
        return self.lib_dir / ("wtorcs.exe" if self.is_kit else "torcs-bin")

    @property
    def robot(self) -> str:
        """The install's own SCR server, if it has one."""
        has_server = self.is_kit or (self.lib_dir / "drivers/scr_server/scr_server.so").is_file()
        return "scr_server" if has_server else OWN_ROBOT

    def robot_library(self) -> Path:
        return build_robot() if self.robot == OWN_ROBOT else self.lib_dir / "drivers/scr_server/scr_server.so"

    def environment(self, home: Path) -> dict[str, str]:
        search_path = os.pathsep.join(filter(None, [str(self.lib_dir / "lib"), os.environ.get("LD_LIBRARY_PATH")]))
        display_key = os.environ.get("XAUTHORITY", str(Path("~/.Xauthority").expanduser()))
        return os.environ | {"LD_LIBRARY_PATH": search_path, "HOME": str(home), "XAUTHORITY": display_key}


def find_program(torcs_home: str | None) -> Program:
    install = require_install(torcs_home)
    if (install.data_dir / "wtorcs.exe").is_file():
        if not (install.data_dir / "drivers/scr_server/scr_server.dll").is_file():
            raise FileNotFoundError(f"{install.data_dir} has no scr_server. Use the league's kit, or add SCR's patch.")
        if sys.platform != "win32":
            find_wine()
        return Program(install, install.data_dir)
    if sys.platform == "linux":
        for pattern in ("lib*/torcs/torcs-bin", "lib/*/torcs/torcs-bin"):
            for binary in sorted(install.home.glob(pattern)):
                return Program(install, binary.parent)
    raise FileNotFoundError(
        f"There is no TORCS to run in {install.home}. torcs_home= takes the folder of wtorcs.exe or, on Linux, "
        "the prefix above lib/torcs/torcs-bin, such as /usr."
    )


def find_wine() -> tuple[str, str]:
    """Wine and its server."""
    wine, server = shutil.which("wine"), shutil.which("wineserver")
    if not (wine and server):
        raise FileNotFoundError(
            "wtorcs.exe needs 32-bit Wine here. On Debian or Ubuntu: sudo dpkg --add-architecture i386 && "
            "sudo apt-get update && sudo apt-get install wine wine32:i386"
        )
    return wine, server


def find_compiler() -> str:
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if compiler is None:
        raise FileNotFoundError("Our robot for TORCS needs a C compiler. Run `sudo apt-get install gcc`, or set CC.")
    return compiler


def cache_dir() -> Path:
    """In the temporary folder, to leave the home folder untouched."""
    if sys.platform == "win32":  # where that folder is the user's own
        folder = Path(tempfile.gettempdir(), "torcs_rl-cache")
        folder.mkdir(exist_ok=True)
        return folder
    folder = Path(tempfile.gettempdir(), f"torcs_rl-cache-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o022:
        raise PermissionError(
            f"Others can write to {folder}, so code in it is not safe to load. Remove it, or set TMPDIR."
        )
    return folder


def build_robot(source: Path = ROBOT_SOURCE) -> Path:
    library = cache_dir() / f"{source.stem}-{hashlib.sha256(source.read_bytes()).hexdigest()[:16]}.so"
    if not library.exists():
        with tempfile.TemporaryDirectory(dir=library.parent) as folder:
            built = Path(folder, library.name)
            command = [find_compiler(), "-O2", "-shared", "-fPIC", "-o", str(built), str(source), "-lm", "-ldl"]
            result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
            if result.returncode:
                reason = next((line for line in result.stderr.splitlines() if "error" in line), result.stderr.strip())
                raise OSError(f"Cannot compile our robot for TORCS: {reason}\nIs libc6-dev installed?")
            built.replace(library)
    return library
