"""Write tests/data/recordings.npz from a folder of full recordings of the patched TORCS 1.3.7 server.

python scripts/thin_recordings.py FOLDER

Each file there is TRACK.CAR.WHAT.tsv.gz: the handshake, and then a state, a tab and the answer on each line.
"""

import gzip
import sys
from pathlib import Path

import numpy as np

from torcs_rl.driver.scr import read_field, read_state
from torcs_rl.sim.server import read_controls, read_ray_angles

DATA = Path(__file__).parents[1] / "tests/data"
WHOLE_LAP, LAP_TICKS = "corkscrew.car1-ow1.fast-laps", 3300
EVERY = 12  # ticks between two full states

if __name__ == "__main__":
    arrays = {}
    for file in sorted(Path(sys.argv[1]).glob("*.tsv.gz")):
        name = file.name.removesuffix(".tsv.gz")
        lines = [line.split(b"\t") for line in gzip.decompress(file.read_bytes()).splitlines() if line.startswith(b"(")]
        arrays[f"{name}/ray_angles"] = np.array(read_ray_angles(gzip.decompress(file.read_bytes()).splitlines()[0]))
        states = [state for state, _ in lines]
        arrays[f"{name}/states"] = np.concatenate([read_state(state).rows for state in states[::EVERY]])
        arrays[f"{name}/poses"] = np.float32(
            [[read_field(state, key) for key in (b"x", b"y", b"yaw")] for state in states[::EVERY]]
        )
        if "lap" not in name or name == WHOLE_LAP:
            arrays[f"{name}/controls"] = np.concatenate(
                [read_controls(answer)[0].rows for _, answer in lines[:LAP_TICKS]]
            )
            motion = (b"curLapTime", b"speedX", b"distFromStart", b"damage")
            arrays[f"{name}/motion"] = np.float32(
                [[read_field(state, key) for key in motion] for state in states[:LAP_TICKS]]
            )
        if name == WHOLE_LAP:
            (DATA / "datagram.txt").write_bytes(states[1200] + b"\n")
    np.savez_compressed(DATA / "recordings.npz", **arrays)
