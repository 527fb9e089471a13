"""Copy a checkpoint into policies/, without its training state, its paths, and tracks that we do not ship.

python scripts/bundle_policy.py CHECKPOINT NAME
"""

import sys
from pathlib import Path

from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.world.library import BUNDLED, is_generated, split_variant

if __name__ == "__main__":
    source, name = sys.argv[1:]
    checkpoint = load_checkpoint(Path(source))
    config, tracks = checkpoint["config"], checkpoint["world"]["tracks"]
    overrides = [each for each in config["overrides"] if not each.startswith(("run_dir=", "init=", "branch="))]
    config |= {"run_dir": None, "init": config["init"] and Path(config["init"]).stem, "overrides": overrides}
    config["lineage"] = [each | {"parent": Path(each["parent"]).name} for each in config.get("lineage", ())]
    shipped = {key: tracks[key] for key in tracks if (BUNDLED / f"tracks/{key}.xml").is_file()}
    checkpoint["world"]["tracks"] = shipped
    if config["tracks"]:  # the first is where it drives unless told, so that must need no install
        config["tracks"] = [key for key in config["tracks"] if is_generated(key) or split_variant(key)[0] in shipped]
        config["track"] = config["tracks"][0]
    kept = {key: checkpoint[key] for key in ("config", "step", "policy", "networks", "world", "own_terms")}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", kept)
