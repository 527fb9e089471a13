"""`export`."""

import warnings
from pathlib import Path

from torcs_rl.analysis.turns import turns_of
from torcs_rl.config.cli import run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ExportConfig
from torcs_rl.evaluation.drivers import LoadedPolicy, load_pilot
from torcs_rl.exporting.plan import PlanTurn
from torcs_rl.exporting.standalone import FIRST_WORDS, standalone_driver, third_party_imports
from torcs_rl.tuning.plan_fit import fit_plan
from torcs_rl.utils.files import write_output
from torcs_rl.world.physics import TORCS_1_3_4


def main(overrides: list[str]) -> int:
    """Write a policy as one Python file. A plain perceptron needs only NumPy, and style=plan only Python."""
    config = read_config(ExportConfig, overrides)
    out = Path(config.out or "").expanduser()
    if out.suffix != ".py":
        raise ValueError(f"out={out} must name a .py file to write, such as driver.py.")
    if out.exists() and not out.read_bytes().startswith(FIRST_WORDS.encode()):  # a plan is there to be edited
        raise FileExistsError(f"{out} exists, and is not an exported driver of style=network. Choose another out=.")
    settled, loaded = load_pilot(config, config.checkpoint)
    world, cockpit, policy = loaded
    write_output(out, _plan_driver(settled, loaded) if config.style == "plan" else standalone_driver(cockpit, policy))
    versions, kit = sorted(car.physics.version for car in world.cars), TORCS_1_3_4.version
    print(f"wrote {out}: {world.car_name} on {world.track.name}, for TORCS {' and '.join(versions)}.")
    if kit not in versions:
        print(f"The league's Windows kit is TORCS {kit}.\nTry evaluate physics={kit} before you race there.")
    if config.style == "network":
        print(f"It needs: pip install {' '.join(third_party_imports(cockpit, policy))}")
        if cockpit.picture_size:
            print(
                "It also needs a server that sends a picture, such as serve vision=true. The league's kit sends none."
            )
    print(
        "Start a race with scr_server in TORCS, and run this file with python.\nIts --help has the host and the port."
    )
    return 0


def _plan_driver(config: ExportConfig, loaded: LoadedPolicy) -> str:
    turns = [
        PlanTurn(f"{each.name}, {each.start:.0f} to {each.end:.0f} m", (each.start + each.end) / 2)
        for each in turns_of(loaded.world.track)
    ]
    print("Recording the policy's laps. Then each round eases the turns in which the follower is not clean.")
    text, laps = fit_plan(config, loaded, turns or [PlanTurn("the whole lap", 0.0)], print)
    print(f"On the embedded simulator, with late answers and other starts: {laps}")
    if not all(laps.clean):
        warnings.warn("the follower is not always clean. tune may mend that.", stacklevel=1)
    return text


if __name__ == "__main__":
    run_command("export", main)
