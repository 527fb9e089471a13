"""What all commands share: help, and errors as a line or two."""

import os
import sys
import textwrap
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from torcs_rl.config.compose import describe
from torcs_rl.config.own_terms import OWN_MODULE
from torcs_rl.driver.guard import whereabouts
from torcs_rl.utils.console import WIDTH, shell_line, wrapped
from torcs_rl.utils.outputs import check_output


def run_command(name: str, command: Callable[[list[str]], int], arguments: list[str] | None = None) -> NoReturn:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):  # a Windows pipe cannot take every character of a path
        stream.reconfigure(errors="replace", line_buffering=True)  # type: ignore[union-attr]
    if {"-h", "--help"} & set(arguments):
        purpose = textwrap.fill(command.__doc__ or "", WIDTH)
        print(f"usage: torcs-rl {name} [key=value ...]\n\n{purpose}\n\n{describe(name)}")
        sys.exit(0)
    warnings.showwarning = _show_warning
    try:
        sys.exit(command(arguments))
    except (ValueError, OSError) as error:
        if os.environ.get("HYDRA_FULL_ERROR"):
            raise
        own = getattr(sys.modules.get(OWN_MODULE), "__file__", None) or ""
        place = whereabouts(error, own)  # such as in the user's own agent
        print(wrapped(f"error: {error}{f' ({place})' if place != own else ''}"), file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def command_line(name: str, *arguments: str) -> str:
    """A command to suggest, in the form in which the user started this one, and quoted for their shell."""
    launcher = os.environ.get("TORCS_RL_LAUNCHER")
    return shell_line([*(["python", launcher, name] if launcher else ["python", "-m", f"torcs_rl.{name}"]), *arguments])


def output_path(text: str, suffix: str, key: str = "out") -> Path:
    """Refused now, it costs no work. A slip must not cost another command's result either."""
    path = Path(text).expanduser()
    if path.is_dir() or (path.exists() and path.suffix.lower() != suffix):
        raise FileExistsError(f"{key}={path} exists, and is not a {suffix} file. Choose another name.")
    check_output(path, key)
    return path


def video_path(text: str) -> Path:
    if not text.lower().endswith(".mp4"):
        raise ValueError(f"video={text} must end in .mp4.")
    return output_path(text, ".mp4", "video")


def _show_warning(message: Warning | str, *_where: Any, **_more: Any) -> None:
    print(wrapped(f"warning: {message}"), file=sys.stderr)
