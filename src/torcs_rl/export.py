"""`export`."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from torcs_rl.analysis.turns import turns_of
from torcs_rl.builders.drivers import load_pilot
from torcs_rl.config.cli import command_line, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.find import is_bundled, policy_names
from torcs_rl.config.schema import ExportConfig
from torcs_rl.driver.roster import Roster
from torcs_rl.evaluation.rosters import build_roster
from torcs_rl.exporting.coverage import coverage, track_count
from torcs_rl.exporting.entry import ENTRY_FILES, MAIN_FILE, entry_files, livery_of
from torcs_rl.exporting.plan import PlanTurn
from torcs_rl.exporting.standalone import standalone_driver, third_party_imports
from torcs_rl.tuning.plan_fit import fit_plan
from torcs_rl.utils.console import wrapped
from torcs_rl.utils.extras import pip_name
from torcs_rl.utils.outputs import check_output, write_output
from torcs_rl.world.physics import TORCS_1_3_4


def main(overrides: list[str]) -> int:
    """Write policies as one Python file that finds out the track and the car, or as the folder that a team hands in."""
    config = read_config(ExportConfig, overrides)
    out = Path(config.out or ("entry" if config.style == "entry" else "driver.py")).expanduser()
    if config.style == "entry":
        program = _write_entry(config, out)
    elif out.suffix != ".py":
        raise ValueError(f"out={out} must name a .py file to write, such as driver.py.")
    else:
        check_output(program := out)
        (_write_plan if config.style == "plan" else _write_network)(config, out)
    print("To rehearse:\n ", command_line("evaluate", f"driver={program}", "laps=3"))
    print("To race, start a race with scr_server in TORCS, and run that file with python.")
    return 0


def _write_network(config: ExportConfig, out: Path) -> None:
    roster, versions = build_roster(config)
    write_output(out, standalone_driver(roster))
    _describe(out, roster, versions)
    print(f"It needs: pip install {' '.join(map(pip_name, third_party_imports(roster)))}")


def _write_entry(config: ExportConfig, folder: Path) -> Path:
    if folder.suffix == ".py" or folder.is_file():
        raise ValueError(f"style=entry writes a folder, so out={folder} must name one, such as out=entry.")
    for name in ENTRY_FILES:
        check_output(folder / name)
    livery = livery_of(Path(config.livery).expanduser()) if config.livery else None
    roster, versions = build_roster(config)
    files = entry_files(roster, _bundled_in(roster, config), livery)
    for name in files:
        check_output(folder / name)
    for name, contents in files.items():
        write_output(folder / name, contents)
    _describe(folder, roster, versions)
    print(wrapped(f"The folder has {', '.join(files)}."))
    return folder / MAIN_FILE


def _bundled_in(roster: Roster, config: ExportConfig) -> list[str]:
    fallbacks = [each.name for each in roster.members if each.scope.is_fallback]
    return [*filter(is_bundled, policy_names(config.checkpoint, config.car)), *fallbacks]


def _describe(out: Path, roster: Roster, versions: Mapping[str, Sequence[str]]) -> None:
    knows = f"tells {track_count(roster)} tracks apart by itself" if roster.maps else "holds no map of any track"
    print(f"wrote {out}, which {knows}.")
    for member, where in zip(roster.members, coverage(roster), strict=True):
        if not where:
            print(wrapped(f"{member.name} never drives, as another policy always comes before it."))
            continue
        own, scope = versions[member.name], member.scope
        print(wrapped(f"{member.name}: {scope.car} on {where}, for TORCS {' and '.join(own)}."))
        if not (scope.is_general or scope.knows_its_place):
            needs = f"It needs a map for {', '.join(scope.map_features)}." if scope.map_features else "It needs no map."
            print(wrapped(f"  It has trained on one track only, so it may crash on others. {needs}"))
        if member.picture_size:
            print("  It needs a server that sends a picture, such as serve vision=true. The league's kit sends none.")
    _warn_of_the_kit(*versions.values())
    elsewhere = "In" if any(each.scope.needs_no_map for each in roster.members) else "Anywhere else, and in"
    print(f"{elsewhere} any other car, it drives slowly by its rays alone.")
    if not any(each.scope.is_general for each in roster.members):
        print("For a track that is drawn at random, add league to checkpoint=, with a comma.")


def _warn_of_the_kit(*versions: Sequence[str]) -> None:
    if any((kit := TORCS_1_3_4.version) not in each for each in versions):
        print(f"The league's Windows kit is TORCS {kit}.\nTry evaluate physics={kit} before you race there.")


def _write_plan(config: ExportConfig, out: Path) -> None:
    config, loaded = load_pilot(config, config.checkpoint)
    world = loaded.world
    turns = [
        PlanTurn(f"{each.name}, {each.start:.0f} to {each.end:.0f} m", (each.start + each.end) / 2)
        for each in turns_of(world.track)
    ]
    print("Recording the policy's laps. Then each round eases the turns in which the follower is not clean.")
    text, laps = fit_plan(config, loaded, turns or [PlanTurn("the whole lap", 0.0)], print)
    print(f"On the embedded simulator, with late answers and other starts: {laps}")
    if not all(laps.clean):
        warnings.warn("the follower is not always clean. tune may mend that.", stacklevel=1)
    write_output(out, text)
    versions = sorted(car.physics.version for car in world.cars)
    print(f"wrote {out}: {world.car_name} on {world.track.name}, for TORCS {' and '.join(versions)}.")
    _warn_of_the_kit(versions)


if __name__ == "__main__":
    run_command("export", main)
