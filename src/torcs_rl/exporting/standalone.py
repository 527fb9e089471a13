"""The source of `driver` and a roster, as one file."""

import base64
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from torcs_rl import driver
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.features import feature
from torcs_rl.driver.policy_data import needs_onnx, read_policy
from torcs_rl.driver.roster import Roster
from torcs_rl.exporting.joining import joined_modules
from torcs_rl.exporting.own_sources import imported_packages, own_sources

_HEAD = '''"""A TORCS driver, exported by torcs_rl. It needs Python 3.10 or later, and NumPy.

    pip install {packages}
    python driver.py --port 3001

It finds out the track and the car by itself. The code is torcs_rl's own driver package. The maps and the policies are
at the end. Licence: GPL-2.0-or-later. The figures of tracks and cars come from TORCS.
"""
'''
_ONE_THREAD = """
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads would take the cores of TORCS and other drivers

"""
_TAIL = '''

# ---- The maps and the policies

ROSTER = Roster.from_bytes(base64.b64decode("""
{data}"""))

if __name__ == "__main__":
    sys.exit(main(lambda: Entrant(ROSTER)))
'''
_TRIAL = """
import json, pathlib, library
roster = library.Roster.from_bytes(pathlib.Path("roster").read_bytes())
cockpits = [library.Cockpit(each.observation, each.action, roster.briefing(each)) for each in roster.members]
print(json.dumps([number for cockpit in cockpits for number in cockpit.fingerprint()]))
"""


def standalone_driver(roster: Roster) -> str:
    head = _HEAD.format(packages=" ".join(third_party_imports(roster)))
    return (
        head
        + library_source(roster, ["import base64"])
        + _TAIL.format(data=base64.encodebytes(data_of(roster)).decode())
    )


def data_of(roster: Roster) -> bytes:
    try:
        return roster.to_bytes()
    except (TypeError, ValueError) as error:
        raise ValueError(f"The checkpoint's settings are not plain data: {error}.") from None


def library_source(roster: Roster, more_imports: list[str]) -> str:
    """All the code that this roster needs, the user's own features too."""
    sources, left_out = own_code_of(roster), [] if _has_onnx(roster) else ["onnx_policy"]
    text = _ONE_THREAD + joined_modules(["entrant", *["own_code"] * bool(sources)], more_imports, left_out)
    if sources:
        text += f"\n\n# ---- The team's own features and action mapping\n\n{_sources_literal(sources)}"
        _try_alone(text, roster)
    return text


def third_party_imports(roster: Roster) -> list[str]:
    own = imported_packages(own_code_of(roster)) - sys.stdlib_module_names - {"torcs_rl", "numpy"}
    return ["numpy", *["onnxruntime"] * _has_onnx(roster), *sorted(own)]


def _has_onnx(roster: Roster) -> bool:
    return any(needs_onnx(read_policy(each.policy)) for each in roster.members)


def own_code_of(roster: Roster) -> dict[str, str]:
    used = [action_mapping.functions[member.action["mapping"]] for member in roster.members]
    for member in roster.members:
        features = member.observation["features"].items()
        used += [feature.functions[entry.get("use", name)] for name, entry in features if entry is not None]
    return own_sources(each for each in used if not each.__module__.startswith(driver.__name__))


def _try_alone(library: str, roster: Roster) -> None:
    """In an empty folder, as on race day, each policy must see and act as it does here."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "library.py").write_text(library, encoding="utf-8")
        Path(folder, "roster").write_bytes(data_of(roster))
        command = [sys.executable, "-X", "utf8", "-c", _TRIAL]
        result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    advice = "It must work from its source alone: put any data into the terms file itself."
    if result.returncode:
        raise ValueError(f"Your own code fails in the exported file: {result.stderr.splitlines()[-1]}. {advice}")
    theirs, ours = json.loads(result.stdout.splitlines()[-1]), list[float]()
    for each in roster.members:
        ours += Cockpit(each.observation, each.action, roster.briefing(each)).fingerprint()
    if len(theirs) != len(ours) or not np.allclose(theirs, ours, atol=1e-4):
        raise ValueError(f"Your own code gives other results in the exported file. {advice}")


def _sources_literal(sources: dict[str, str]) -> str:
    entries = (
        f"    {name!r}: (\n" + "".join(f"        {line!r}\n" for line in source.splitlines(keepends=True)) + "    ),\n"
        for name, source in sources.items()
    )
    return f"OWN_CODE = {{\n{''.join(entries)}}}\nrun_own_code(OWN_CODE, globals())\n"
