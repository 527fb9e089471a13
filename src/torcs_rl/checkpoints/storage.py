"""A checkpoint file holds plain data and tensors, so it loads without running any code."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np
import torch

from torcs_rl.checkpoints.migrations import migrated_checkpoint
from torcs_rl.utils.files import read_whole, replacing

__all__ = ["load_checkpoint"]

FORMAT_VERSION = 3
_ARRAY = "__numpy__"


def save_checkpoint(path: Path, contents: dict[str, Any]) -> None:
    with replacing(path) as file:
        try:
            torch.save(_convert({"format_version": FORMAT_VERSION, **contents}, _to_tensor), file)
        except RuntimeError as error:  # torch's word for a failed write
            raise OSError(f"Could not write {path}; is the disk full? The previous one is unharmed.") from error


def load_checkpoint(path: Path) -> dict[str, Any]:
    """Gives the contents in today's format, whichever they were saved in. docs/architecture.md lists its keys."""
    if not path.is_file():
        raise FileNotFoundError(f"There is no checkpoint at {path}.")
    archive = io.BytesIO(read_whole(path))
    try:
        contents = torch.load(archive, map_location="cpu", weights_only=True)
    except Exception as error:  # a broken archive fails in a dozen ways
        if _is_from_stable_baselines(archive):
            raise ValueError(
                f"{path} is a Stable-Baselines3 model, which holds pickled code and names no env. Load it with its "
                'env, and write a checkpoint with torcs_rl.sb3.save_policy(model, "policy.pt").'
            ) from None
        raise ValueError(f"{path} is cut short, or is not a torcs_rl checkpoint. Copy it again.") from error
    if not isinstance(contents, dict) or not isinstance(contents.get("format_version"), int):
        raise ValueError(f"{path} is not a torcs_rl checkpoint. Name the best.pt or last.pt of a run.")
    if contents["format_version"] > FORMAT_VERSION:
        raise ValueError(
            f"{path} has format {contents['format_version']}, but this torcs_rl reads {FORMAT_VERSION}. Update it."
        )
    if not all(isinstance(contents.get(key), dict) for key in ("config", "policy")):
        raise ValueError(f"{path} is not a torcs_rl checkpoint: it lacks a config or a policy.")
    return migrated_checkpoint(_convert(contents, _to_array))


def _is_from_stable_baselines(archive: IO[bytes]) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(archive) as members:
        return "policy.pth" in members.namelist()
    return False


def _convert(value: Any, convert: Callable[[Any], Any]) -> Any:
    value = convert(value)
    if isinstance(value, dict):
        return {key: _convert(item, convert) for key, item in value.items()}
    return type(value)(_convert(item, convert) for item in value) if type(value) in (list, tuple) else value


def _to_tensor(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        # Empty arrays from another rank can share one address, and torch refuses those if their types differ.
        return {_ARRAY: torch.from_numpy(value if value.flags.writeable and value.size else value.copy())}
    return value.item() if isinstance(value, np.generic) else value


def _to_array(value: Any) -> Any:
    return value[_ARRAY].numpy() if isinstance(value, dict) and _ARRAY in value else value
