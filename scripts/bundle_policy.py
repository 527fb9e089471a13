"""Copy a run's best checkpoint into policies/, without the names of its folders.

python scripts/bundle_policy.py RUN_DIR NAME
"""

import sys
from pathlib import Path

from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint
from torcs_rl.world.library import BUNDLED

if __name__ == "__main__":
    run_dir, name = sys.argv[1:]
    checkpoint = load_checkpoint(Path(run_dir, "best.pt"))
    config = checkpoint["config"]
    config |= {"run_dir": None, "overrides": [each for each in config["overrides"] if not each.startswith("run_dir=")]}
    save_checkpoint(BUNDLED / "policies" / f"{name}.pt", checkpoint)
