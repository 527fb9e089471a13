"""Copy a checkpoint into policies/, without its training state, its paths, and all but one track's figures.

python scripts/bundle_policy.py CHECKPOINT NAME
"""

import sys
from pathlib import Path

from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.world.library import BUNDLED, is_generated, split_variant
from torcs_rl.world.track_sets import STOCK_TRACKS

if __name__ == "__main__":
    source, name = sys.argv[1:]
    checkpoint = load_checkpoint(Path(source))
    config, tracks = checkpoint["config"], checkpoint["world"]["tracks"]
    overrides = [each for each in config["overrides"] if not each.startswith(("run_dir=", "init=", "branch="))]
    config |= {"run_dir": None, "init": config["init"] and Path(config["init"]).stem, "overrides": overrides}
    config["lineage"] = [each | {"parent": Path(each["parent"]).name} for each in config.get("lineage", ())]
    if config["tracks"]:  # the first is where it drives unless told
        shipped = [key for key in config["tracks"] if is_generated(key) or split_variant(key)[0] in STOCK_TRACKS]
        config["tracks"] = sorted(shipped, key=lambda key: key != "corkscrew")
        config["track"] = config["tracks"][0]
    checkpoint["world"]["tracks"] = {key: tracks[key] for key in tracks if key == config["track"]}
    kept = {key: checkpoint[key] for key in ("config", "step", "policy", "networks", "world", "own_terms")}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", kept)
