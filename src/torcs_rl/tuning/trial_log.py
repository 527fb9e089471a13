"""The tuned script, and beside it every trial so far, from which a search goes on."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.snakeoil.constants import Value
from torcs_rl.snakeoil.script import Script
from torcs_rl.tuning.candidates import CandidateLaps
from torcs_rl.tuning.tuned_copy import folder_of, tuned_files
from torcs_rl.utils.files import replacing


class Trial(NamedTuple):
    values: dict[str, Value]
    result: CandidateLaps


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


class TrialLog:
    """`conditions` are all that a score depends on. Trials under other conditions are never mixed in, nor lost."""

    def __init__(self, out: Path, conditions: dict[str, Any], uses_other_files: bool = False) -> None:
        self._uses_other_files = uses_other_files
        self.out, self.file = out, out.with_suffix(".trials.json")
        self._conditions = json.loads(json.dumps(conditions))
        self.trials: list[Trial] = []
        self._written: list[str] = []  # digests of the last copies
        if self.file.exists():
            self._read()
        for file in (out, *self._other_copies()):
            if file.exists() and digest(file.read_bytes()) not in self._written:
                raise FileExistsError(
                    f"{file} exists, and is not as tune wrote it. Choose another out=, or move it away."
                )

    def save(self, best: Script) -> None:
        files, old = tuned_files(best, self.out, self._uses_other_files), self._other_copies()
        # The list comes first and knows the old copies too, so that a kill between the files does no harm.
        there = [each.read_bytes() for each in (self.out, *old) if each.exists()]
        self._written = [digest(each) for each in (*there, *files.values())]
        trials = [{"values": each.values} | each.result._asdict() for each in self.trials]
        record = {"conditions": self._conditions, "written": self._written, "trials": trials}
        for path, data in {self.file: json.dumps(record).encode(), **files}.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(data)
        for path in (each for each in old if each not in files):
            path.unlink()

    def _other_copies(self) -> list[Path]:
        return [each for each in folder_of(self.out).glob("*") if each.is_file()]

    def _read(self) -> None:
        try:
            record = json.loads(self.file.read_bytes())
            changed = [key for key, value in self._conditions.items() if record["conditions"].get(key) != value]
            self.trials = [Trial(each.pop("values"), CandidateLaps(**each)) for each in record["trials"]]
            self._written = record["written"]
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ValueError(f"{self.file} is not as tune wrote it. Choose another out=, or remove it.") from None
        if changed:
            raise ValueError(
                f"{self.file} holds a search with another {' and '.join(changed)}. Choose another out= for this one."
            )
