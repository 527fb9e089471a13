"""The results that `race` and `serve cars=` write: standings, and each car's run as `evaluate` would write it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from torcs_rl.analysis.lap_files import LapFile
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.evaluation.incidents import Sighting, incidents_of
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.referee import RaceResult
from torcs_rl.evaluation.standings import (
    OVERALL_HEADER,
    RACE_HEADER,
    incident_rows,
    overall,
    overall_cells,
    race_cells,
    rows_of,
)
from torcs_rl.utils.console import table_text, wrapped
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


class Scoreboard:
    """Prints each race, and keeps all so far in the file, if there is one."""

    def __init__(self, out: Path | None, config: Shared) -> None:
        self._file = LapFile(out, config) if out else None
        self.races: list[dict[str, Any]] = []
        self._track = ""  # of the next race
        self.cars: Mapping[str, str] = {}  # by driver, where they differ
        self._qualifying: dict[str, Any] = {}  # of the next races

    def begin(self, worlds: Sequence[World]) -> None:
        """The next races are on the track of these, and in their cars."""
        self._track = worlds[0].track.name
        if self._file:
            for world in worlds:
                self._file.begin(world)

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
        incidents = incident_rows(names, (each for result in results for each in result.incidents))
        race = {"physics": version, "track": self._track, "results": rows, "incidents": incidents}
        self.races.append(race | self._qualifying)
        print(table_text(RACE_HEADER, race_cells(rows)))
        if rammers := [f"{row['name']} {row['hits_from_behind']}" for row in rows if row["hits_from_behind"]]:
            print(wrapped(f"hits from behind: {', '.join(rammers)}", indent=2))
        if self._file:
            self._file.heading |= {"standings": self.standings, "races": self.races}
            for name, result, angles in zip(names, results, ray_angles, strict=True):
                if result.run:
                    self._file.ray_angles = angles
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


def with_incidents(
    contents: dict[str, Any], fields: Sequence[Sequence[NamedLap]], track: Track, car: Car
) -> dict[str, Any]:
    """Migrates a file of format 3, which has none: the referee's rules go through its telemetry."""
    races = []
    for race, field in zip(contents["races"], fields, strict=True):
        rows, ticks = sorted(race["results"], key=lambda row: row["grid"]), {lap.name: lap.telemetry for lap in field}
        seen = [
            Sighting(own, car, own["time"][-1], row["finished"], row["damage"])
            if (own := ticks.get(row["name"]))
            else None
            for row in rows
        ]
        races.append(race | {"incidents": incident_rows([row["name"] for row in rows], incidents_of(seen, track))})
    return contents | {"races": races}
