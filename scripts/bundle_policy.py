"""Copy a checkpoint into policies/, without its training state, its paths, and tracks that we do not ship.

python scripts/bundle_policy.py CHECKPOINT NAME
"""

import sys
from pathlib import Path

from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.world.library import BUNDLED

if __name__ == "__main__":
    source, name = sys.argv[1:]
    checkpoint = load_checkpoint(Path(source))
    config, tracks = checkpoint["config"], checkpoint["world"]["tracks"]
    overrides = [each for each in config["overrides"] if not each.startswith(("run_dir=", "init="))]
    config |= {"run_dir": None, "init": config["init"] and Path(config["init"]).stem, "overrides": overrides}
    checkpoint["world"]["tracks"] = {key: tracks[key] for key in tracks if (BUNDLED / f"tracks/{key}.xml").is_file()}
    kept = {key: checkpoint[key] for key in ("config", "step", "policy", "networks", "world", "own_terms")}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", kept)
