"""`export`."""

from pathlib import Path

from torcs_rl.config.cli import run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ExportConfig
from torcs_rl.evaluation.drivers import load_pilot
from torcs_rl.exporting.standalone import standalone_driver, third_party_imports
from torcs_rl.utils.files import write_output
from torcs_rl.world.physics import TORCS_1_3_4


def main(overrides: list[str]) -> int:
    """Write a policy as one Python file. A plain perceptron needs only NumPy."""
    config = read_config(ExportConfig, overrides)
    out = Path(config.out or "").expanduser()
    if out.suffix != ".py":
        raise ValueError(f"out={out} must name a .py file to write, such as driver.py.")
    _, (world, cockpit, policy) = load_pilot(config, config.checkpoint)
    text = standalone_driver(cockpit, policy)
    if out.exists() and not out.read_bytes().startswith(text.splitlines()[0].encode()):
        raise FileExistsError(f"{out} exists, and is not an exported driver. Choose another out=.")
    write_output(out, text)
    versions, kit = sorted(car.physics.version for car in world.cars), TORCS_1_3_4.version
    print(f"wrote {out}: {world.car_name} on {world.track.name}, for TORCS {' and '.join(versions)}.")
    if kit not in versions:
        print(f"The league's Windows kit is TORCS {kit}.\nTry evaluate physics={kit} before you race there.")
    print(f"It needs: pip install {' '.join(third_party_imports(cockpit, policy))}")
    print(
        "Start a race with scr_server in TORCS, and run this file with python.\nIts --help has the host and the port."
    )
    return 0


if __name__ == "__main__":
    run_command("export", main)
