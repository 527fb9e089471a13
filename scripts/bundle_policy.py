"""Copy a checkpoint into policies/, without its training state, its paths, and all but one track's figures.

python scripts/bundle_policy.py CHECKPOINT NAME [CAR]

Of a policy for several cars, CAR keeps only that car and its notes.
"""

import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.edited_files import held_files
from torcs_rl.driver.lap_notes import page_key
from torcs_rl.task.brief import brief
from torcs_rl.world.library import BUNDLED, is_generated, split_variant
from torcs_rl.world.track_sets import KIT_TRACKS, STOCK_TRACKS


def keep_one_car(checkpoint: dict[str, Any], car: str) -> None:
    held = held_files(checkpoint)
    assert held
    files = held.of_car(car)
    checkpoint["world"] = files.as_text()
    checkpoint["config"] |= {"car": car, "car_models": None}
    if notes := checkpoint["policy"].get("notes"):
        model = files.car(next(iter(files.cars)))
        keys = np.float32([page_key(brief(files.track(track), model, car)) for track in files.tracks])
        is_kept = np.isin(notes["keys"], keys)
        pages = [notes["table"][first:end] for first, end in np.array(list(pairwise(notes["starts"])))[is_kept]]
        starts = np.cumsum([0, *map(len, pages)])
        notes |= {"keys": notes["keys"][is_kept], "starts": starts, "table": np.concatenate(pages)}


if __name__ == "__main__":
    source, name, *cars = sys.argv[1:]
    checkpoint = load_checkpoint(Path(source))
    if cars:
        keep_one_car(checkpoint, *cars)
    config, tracks = checkpoint["config"], checkpoint["world"]["tracks"]
    overrides = [
        each for each in config["overrides"] if not each.startswith(("run_dir=", "init=", "anchor=", "branch="))
    ]
    config |= {key: config[key] and Path(config[key]).stem for key in ("init", "anchor")}
    config |= {"run_dir": None, "overrides": overrides}
    config["lineage"] = [each | {"parent": Path(each["parent"]).name} for each in config.get("lineage", ())]
    if config["tracks"]:  # the first is where it drives unless told
        own = (*STOCK_TRACKS, *KIT_TRACKS)
        shipped = [key for key in config["tracks"] if is_generated(key) or split_variant(key)[0] in own]
        config["tracks"] = sorted(shipped, key=lambda key: key != "corkscrew")
        config["track"] = config["tracks"][0]
    checkpoint["world"]["tracks"] = {key: tracks[key] for key in tracks if key == config["track"]}
    kept = {key: checkpoint[key] for key in ("config", "step", "policy", "networks", "world", "own_terms")}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", kept)
