"""The results that `race` and `serve cars=` write: standings, and each car's run as `evaluate` would write it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from torcs_rl.analysis.lap_files import LapFile
from torcs_rl.config.schema import Shared
from torcs_rl.evaluation.referee import RaceResult
from torcs_rl.evaluation.standings import OVERALL_HEADER, RACE_HEADER, overall, overall_cells, race_cells, rows_of
from torcs_rl.utils.console import table_text
from torcs_rl.world.library import name_of


class Scoreboard:
    """Prints each race, and keeps all so far in the file, if there is one."""

    def __init__(self, out: Path | None, config: Shared) -> None:
        self._file = LapFile(out, config) if out else None
        self.races: list[dict[str, Any]] = []
        self.track = name_of(config.track or "")  # of the next race
        self.cars: Mapping[str, str] = {}  # by driver, where they differ
        self._qualifying: dict[str, Any] = {}  # of the next races

    def add_qualifying(self, names: Sequence[str], results: Sequence[RaceResult]) -> None:
        """Both are in the order of the grid that it gives."""
        rows = rows_of(names, [each._replace(position=place) for place, each in enumerate(results, 1)])
        self._qualifying = {"qualifying": rows}
        shown = [index for index, title in enumerate(RACE_HEADER) if title not in ("grid", "overtakes")]
        header, *cells = ([row[index] for index in shown] for row in (RACE_HEADER, *race_cells(rows)))
        print(table_text(header, cells))

    def add(
        self, names: Sequence[str], results: Sequence[RaceResult], ray_angles: Sequence[Sequence[float]], version: str
    ) -> None:
        """All three are in the grid's order."""
        cars: dict[str, Any] = {name: {"car": self.cars[name]} if self.cars else {} for name in names}
        rows = [row | cars[row["name"]] for row in rows_of(names, results)]
        self.races.append({"physics": version, "track": self.track, "results": rows} | self._qualifying)
        print(table_text(RACE_HEADER, race_cells(rows)))
        if self._file:
            self._file.heading |= {"standings": self.standings, "races": self.races}
            for name, result, angles in zip(names, results, ray_angles, strict=True):
                if result.run:
                    self._file.ray_angles, self._file.track = angles, self.track
                    self._file.write(result.run, version, race=len(self.races), name=name, **cars[name])
            self._file.save()

    @property
    def standings(self) -> list[dict[str, Any]]:
        return overall([race["results"] for race in self.races])

    def conclude(self) -> None:
        if len(self.races) > 1:
            print(f"\nafter {len(self.races)} races\n{table_text(OVERALL_HEADER, overall_cells(self.standings))}")
        if self._file and self.races:
            print(f"wrote {self._file.path}, and each car's telemetry beside it")
