"""Copy a checkpoint into policies/, without its training state and the name of its folder.

python scripts/bundle_policy.py CHECKPOINT NAME
"""

import sys
from pathlib import Path

from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint
from torcs_rl.world.library import BUNDLED

if __name__ == "__main__":
    source, name = sys.argv[1:]
    checkpoint = load_checkpoint(Path(source))
    config = checkpoint["config"]
    config |= {"run_dir": None, "overrides": [each for each in config["overrides"] if not each.startswith("run_dir=")]}
    kept = {key: checkpoint[key] for key in ("config", "step", "policy", "networks")}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", kept)
