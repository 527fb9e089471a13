"""Copy a checkpoint into policies/, without its training state, the name of its folder, and tracks that we do not ship.

python scripts/bundle_policy.py CHECKPOINT NAME
"""

import sys
from pathlib import Path

from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint
from torcs_rl.world.library import BUNDLED

if __name__ == "__main__":
    source, name = sys.argv[1:]
    checkpoint = load_checkpoint(Path(source))
    config, tracks = checkpoint["config"], checkpoint["world"]["tracks"]
    config |= {"run_dir": None, "overrides": [each for each in config["overrides"] if not each.startswith("run_dir=")]}
    checkpoint["world"]["tracks"] = {key: tracks[key] for key in tracks if (BUNDLED / f"tracks/{key}.xml").is_file()}
    kept = {key: checkpoint[key] for key in ("config", "step", "policy", "networks", "world", "own_terms")}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", kept)
