"""`torcs-rl COMMAND`."""

import importlib
import sys

from torcs_rl.config.cli import run_command
from torcs_rl.config.schema import SCHEMAS

COMMANDS = tuple(SCHEMAS)


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name not in COMMANDS:
        print(f"usage: torcs-rl COMMAND [key=value ...]\n  {' '.join(COMMANDS)}\nEach command has --help.")
        sys.exit(0 if name in ("-h", "--help") else 2)
    run_command(name, importlib.import_module(f"torcs_rl.{name}").main, sys.argv[2:])


if __name__ == "__main__":
    main()
