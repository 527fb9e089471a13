"""Write tests/data/recordings*.npz from a folder of full recordings of the patched TORCS 1.3.7 server.

python scripts/thin_recordings.py FOLDER

Each file there is TRACK.CAR.WHAT.tsv.gz: the handshake, and then a state, a tab and the answer on each line.
FOLDER/1.3.4 holds those of the league's kit, which sends no poses.
"""

import gzip
import sys
from pathlib import Path

import numpy as np

from torcs_rl.driver.scr import read_field
from torcs_rl.driver.scr_state import read_state
from torcs_rl.sim.server import read_controls, read_ray_angles

DATA = Path(__file__).parents[1] / "tests/data"
WHOLE_LAP, LAP_TICKS = "corkscrew.car1-ow1.fast-lap", 3300
EVERY = 12  # ticks between two full states


def fields(states: list[bytes], *names: bytes) -> np.ndarray:
    return np.float32([[read_field(state, name) for name in names] for state in states])


def thin(folder: Path) -> dict[str, np.ndarray]:
    arrays = {}
    for file in sorted(folder.glob("*.tsv.gz")):
        name = file.name.removesuffix(".tsv.gz")
        handshake, *ticks = gzip.decompress(file.read_bytes()).splitlines()
        states, answers = map(list, zip(*(line.split(b"\t") for line in ticks if line.startswith(b"(")), strict=True))
        arrays[f"{name}/ray_angles"] = np.array(read_ray_angles(handshake))
        arrays[f"{name}/states"] = np.concatenate([read_state(state).rows for state in states[::EVERY]])
        if b"(yaw " in states[0]:
            arrays[f"{name}/poses"] = fields(states[::EVERY], b"x", b"y", b"yaw")
        if "lap" not in name or name.startswith(WHOLE_LAP):
            arrays[f"{name}/controls"] = np.concatenate([read_controls(each)[0].rows for each in answers[:LAP_TICKS]])
            arrays[f"{name}/motion"] = fields(states[:LAP_TICKS], b"curLapTime", b"speedX", b"distFromStart", b"damage")
        if name.startswith(WHOLE_LAP):
            arrays[f"{name}/line"] = fields(states[:LAP_TICKS], b"angle", b"trackPos", b"distRaced", b"lastLapTime")
            if b"(yaw " in states[0]:
                (DATA / "datagram.txt").write_bytes(states[1200] + b"\n")
    return arrays


if __name__ == "__main__":
    np.savez_compressed(DATA / "recordings.npz", **thin(Path(sys.argv[1])))
    np.savez_compressed(DATA / "recordings-1.3.4.npz", **thin(Path(sys.argv[1], "1.3.4")))
