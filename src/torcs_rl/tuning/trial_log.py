"""The tuned script, and beside it every trial so far, from which a search goes on."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.snakeoil.constants import Value
from torcs_rl.snakeoil.script import Script
from torcs_rl.tuning.candidates import CandidateLaps
from torcs_rl.utils.files import replacing


class Trial(NamedTuple):
    values: dict[str, Value]
    result: CandidateLaps


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


class TrialLog:
    """`conditions` are all that a score depends on. Trials under other conditions are never mixed in, nor lost."""

    def __init__(self, out: Path, conditions: dict[str, Any]) -> None:
        self.out, self.file = out, out.with_suffix(".trials.json")
        self._conditions = json.loads(json.dumps(conditions))
        self.trials: list[Trial] = []
        self._written: list[str] = []  # digests of the last copies at `out`
        if self.file.exists():
            self._read()
        if out.exists() and digest(out.read_bytes()) not in self._written:
            raise FileExistsError(f"{out} exists, and is not as tune wrote it. Choose another out=, or move it away.")

    def save(self, best: Script) -> None:
        contents = best.text.encode(best.encoding)
        # The list comes first and knows the old copy too, so that a kill between the two files does no harm.
        self._written = [*([digest(self.out.read_bytes())] if self.out.exists() else []), digest(contents)]
        trials = [{"values": each.values} | each.result._asdict() for each in self.trials]
        record = {"conditions": self._conditions, "written": self._written, "trials": trials}
        self.out.parent.mkdir(parents=True, exist_ok=True)
        for path, data in ((self.file, json.dumps(record).encode()), (self.out, contents)):
            with replacing(path) as file:
                file.write(data)

    def _read(self) -> None:
        try:
            record = json.loads(self.file.read_bytes())
            changed = [key for key, value in self._conditions.items() if record["conditions"][key] != value]
            self.trials = [Trial(each.pop("values"), CandidateLaps(**each)) for each in record["trials"]]
            self._written = record["written"]
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{self.file} is not as tune wrote it. Choose another out=, or remove it.") from None
        if changed:
            raise ValueError(
                f"{self.file} holds a search with another {' and '.join(changed)}. Choose another out= for this one."
            )
