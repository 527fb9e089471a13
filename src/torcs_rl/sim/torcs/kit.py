"""The league's Windows kit: `wtorcs.exe` from a private copy, natively on Windows and through Wine elsewhere."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.process import LOCKSTEP, TorcsProcess
from torcs_rl.sim.torcs.program import Program, find_wine
from torcs_rl.world.params import Section

_PROGRAM_FILES = ("wtorcs.exe", "*.dll", "modules/*/*.dll", "drivers/scr_server/scr_server.dll")
_FOR_THE_WINDOW = ("data", "menu", "wheels")


class KitFolders(Folders):
    """`wtorcs.exe` reads and writes beside itself, and Windows lets few users make links. So this is one folder of
    copies: about 5 MB, unless there is a window to draw in.
    """

    def __init__(
        self, root: Path, program: Program, track: str | Section, car: str | Section, drop_height: float, window: bool
    ) -> None:
        self._window = window
        super().__init__(root, program, track, car, drop_height)

    def _lay_out(self, root: Path) -> tuple[Path, Path, Path]:
        kit = self._program.install.data_dir
        for file in (file for pattern in _PROGRAM_FILES for file in kit.glob(pattern)):
            _copy(root / file.relative_to(kit), file)
        for name in _FOR_THE_WINDOW:
            self._share(root / name, kit / name)
        return root, root, root

    def prepare_race(self, slot: int, distance_to_start: float, track_pos: float) -> None:
        """A team paints its livery in the first slot, whichever one is free here."""
        super().prepare_race(slot, distance_to_start, track_pos)
        for file in self._program.install.data_dir.glob("drivers/scr_server/0/*.rgb") if self._window else ():
            _copy(self.data / f"drivers/scr_server/{slot}" / file.name, file)

    def _share(self, place: Path, original: Path) -> None:
        files = [file for file in original.rglob("*") if file.is_file()] if original.is_dir() else [original]
        for file in files:
            if self._window or (file.suffix in (".xml", ".dll") and original.name not in _FOR_THE_WINDOW):
                _copy(place / file.relative_to(original), file)


def _copy(place: Path, original: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(original, place)  # without its attributes: Windows removes no read-only file


class KitProcess(TorcsProcess):
    def stop(self) -> None:
        ran = self.process is not None
        self._kill()
        if ran and sys.platform != "win32":
            # Wine keeps the port until this prefix's server has ended.
            for flag in ("-k", "-w"):
                subprocess.run([find_wine()[1], flag], env=self._wine_environment(), capture_output=True, check=False)
        super().stop()

    def _launch(self, ports: Sequence[int]) -> tuple[list[str | Path], dict[str, Any]]:
        folder = self._folders.data
        race = [] if self._window else ["-r", self._folders.race.relative_to(folder).as_posix()]
        if sys.platform == "win32":
            # It takes its folder from its first argument, in the system's code page. A relative one fits any.
            # The program is the kit's own, as the firewall asks again for each new path.
            return [rf"{folder.drive}.\wtorcs.exe", *LOCKSTEP, *race], {"executable": self._program.binary}
        (folder / "wine").mkdir(exist_ok=True)
        return [find_wine()[0], "wtorcs.exe", *LOCKSTEP, *race], {"env": self._wine_environment()}

    def _wine_environment(self) -> dict[str, str]:
        """An empty prefix for each car, which is never set up. That would take 10 s and 600 MB, and start services that
        a killed run would leave behind. Wine's server ends by itself with the prefix's only program.
        """
        prefix = str(self._folders.data / "wine")
        own = {key: value for key, value in os.environ.items() if not key.startswith("WINE") and key != "DISPLAY"}
        own |= dict.fromkeys(("WINEPREFIX", "HOME", "TMPDIR"), prefix)
        if self._window:  # which does need it set up
            return own | {
                "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
                "WINEDEBUG": "-all,err+module",
                **self._variables,
            }
        return own | {
            "WINEBOOTSTRAPMODE": "1",  # load Wine's own libraries, though the prefix lacks them
            "WINEDLLOVERRIDES": "wineboot.exe,explorer.exe,conhost.exe,winedbg.exe=d",
            "WINEDEBUG": "-all,err+module",
        }
