"""The tuned script, and beside it every trial so far, from which a search goes on."""

import hashlib
import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.snakeoil.constants import Value
from torcs_rl.snakeoil.script import Script
from torcs_rl.tuning.candidates import CandidateLaps
from torcs_rl.tuning.tuned_copy import folder_of, tuned_files
from torcs_rl.utils.outputs import RECORD, check_output, record_as_ours, write_output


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
        self.screening_laps: float | None = None  # settled once, so that the trials can be played back
        if self.file.exists():
            self._read()
        for file in (out, self.file, *self._other_copies()):
            check_output(file)

    def save(self, best: Script) -> None:
        files = tuned_files(best, self.out, self._uses_other_files)
        trials = [{"values": each.values} | each.result._asdict() for each in self.trials]
        write_output(
            self.file,
            json.dumps({"conditions": self._conditions, "screening_laps": self.screening_laps, "trials": trials}),
        )
        for path, contents in files.items():
            write_output(path, contents)
        for path in (each for each in self._other_copies() if each not in files):
            check_output(path)
            path.unlink()

    def _other_copies(self) -> list[Path]:
        return [each for each in folder_of(self.out).glob("*") if each.is_file() and each.name != RECORD]

    def _read(self) -> None:
        try:
            record = json.loads(self.file.read_bytes())
            changed = [key for key, value in self._conditions.items() if record["conditions"].get(key) != value]
            self.trials = [Trial(each.pop("values"), CandidateLaps(**each)) for each in record["trials"]]
            self.screening_laps = record.get("screening_laps", sys.maxsize)
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ValueError(f"{self.file} is not as tune wrote it. Choose another out=, or remove it.") from None
        if changed:
            raise ValueError(
                f"{self.file} holds a search with another {' and '.join(changed)}. Choose another out= for this one."
            )
        if "written" in record:  # an earlier release kept the digests of its copies here
            copies = [each for each in (self.out, *self._other_copies()) if each.is_file()]
            for file in (self.file, *(each for each in copies if digest(each.read_bytes()) in record["written"])):
                record_as_ours(file, file)
