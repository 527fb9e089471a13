"""The source of `driver`, a policy and its briefing, joined into one file."""

import ast
import base64
import dataclasses
import json
import pprint
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl import driver
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.features import feature
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.policy_data import needs_onnx
from torcs_rl.exporting.own_sources import imported_packages, own_sources

FIRST_WORDS = '"""A TORCS driver, exported by torcs_rl.'
_HEAD = (
    FIRST_WORDS
    + ''' It needs Python 3.10 or later, and NumPy.

    pip install {packages}
    python driver.py --port 3001

The code is torcs_rl's own driver package. The track, the car and the policy are at the end.
Licence: GPL-2.0-or-later. The figures of track and car come from TORCS.
"""
'''
)

_TAIL = """

# ---- This policy


def array(kind, shape, text):
    return np.frombuffer(base64.b64decode(text), kind).reshape(shape)


{own_code}OBSERVATION = {observation}

ACTION = {action}

BRIEFING = {briefing}

PICTURE_SIZE = {picture_size}

POLICY = {policy}

if __name__ == "__main__":
    sys.exit(main(Cockpit(OBSERVATION, ACTION, BRIEFING, PICTURE_SIZE), POLICY))
"""


_TRIAL = (
    "import runpy, sys; file = runpy.run_path(sys.argv[1]); "
    "print(file['Cockpit'](file['OBSERVATION'], file['ACTION'], file['BRIEFING']).fingerprint())"
)


def standalone_driver(cockpit: Cockpit, policy: AnyPolicy) -> str:
    sources = _own_code(cockpit)
    imports, bodies = {"import base64"}, dict[str, str]()
    for name in ["race_day", *["onnx_policy"] * needs_onnx(policy), *["own_code"] * bool(sources)]:
        _add_module(name, imports, bodies)
    tail = _TAIL.format(
        own_code=_sources_literal(sources),
        observation=_literal(cockpit.observation),
        action=_literal(cockpit.action),
        briefing=_literal(cockpit.briefing),
        picture_size=_literal(cockpit.picture_size),
        policy=_literal(policy),
    )
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    head = _HEAD.format(packages=" ".join(third_party_imports(cockpit, policy)))
    text = "\n".join([head, *ordered, ""]) + "".join(bodies.values()) + tail
    if sources:
        _try_alone(text, cockpit)
    return text


def _add_module(name: str, imports: set[str], bodies: dict[str, str]) -> None:
    """One of `driver`, after those that it imports."""
    source = Path(driver.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    tree = ast.parse(source)
    head = [node for node in tree.body if re.match(r"import |from |__all__ =", ast.unparse(node))]
    for line in map(ast.unparse, head):
        if (own := re.match(r"from torcs_rl\.driver\.(\w+)", line)) and own[1] not in bodies:
            _add_module(own[1], imports, bodies)
        elif not own and "import" in line:
            imports.add(line)
    body = "\n".join(source.splitlines()[head[-1].end_lineno :]).strip()
    bodies[name] = f"\n\n# ---- {ast.get_docstring(tree)}\n\n{body}\n"


def third_party_imports(cockpit: Cockpit, policy: AnyPolicy) -> list[str]:
    own = imported_packages(_own_code(cockpit)) - sys.stdlib_module_names - {"torcs_rl", "numpy"}
    return ["numpy", *["onnxruntime"] * needs_onnx(policy), *sorted(own)]


def _own_code(cockpit: Cockpit) -> dict[str, str]:
    used = [
        feature.functions[entry.get("use", name)]
        for name, entry in cockpit.inputs.features.items()
        if entry is not None
    ]
    used.append(action_mapping.functions[cockpit.outputs.mapping])
    return own_sources(each for each in used if not each.__module__.startswith(driver.__name__))


def _try_alone(text: str, cockpit: Cockpit) -> None:
    """In an empty folder, as on race day, it must see and act as the policy does here."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "driver.py").write_text(text, encoding="utf-8")
        command = [sys.executable, "-X", "utf8", "-c", _TRIAL, "driver.py"]
        result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    advice = "It must work from its source alone: put any data into the terms file itself."
    if result.returncode:
        raise ValueError(f"Your own code fails in the exported file: {result.stderr.splitlines()[-1]}. {advice}")
    theirs, ours = json.loads(result.stdout.splitlines()[-1]), cockpit.fingerprint()
    if len(theirs) != len(ours) or not np.allclose(theirs, ours, atol=1e-4):
        raise ValueError(f"Your own code gives other results in the exported file. {advice}")


def _sources_literal(sources: dict[str, str]) -> str:
    entries = (
        f"    {name!r}: (\n" + "".join(f"        {line!r}\n" for line in source.splitlines(keepends=True)) + "    ),\n"
        for name, source in sources.items()
    )
    return f"OWN_CODE = {{\n{''.join(entries)}}}\nrun_own_code(OWN_CODE, globals())\n\n" if sources else ""


def _constructor(instance: Any) -> str:
    fields = (
        f"    {field.name}={_literal(getattr(instance, field.name))},\n" for field in dataclasses.fields(instance)
    )
    return f"{type(instance).__name__}(\n{''.join(fields)})"


def _literal(value: Any) -> str:
    """Whatever a checkpoint holds comes out as data, never as code."""
    if dataclasses.is_dataclass(value):
        return _constructor(value)
    if isinstance(value, np.ndarray):
        lines = textwrap.wrap(base64.b64encode(value.tobytes()).decode(), 100)
        return f'array({value.dtype.str!r}, {value.shape!r}, """\n' + "\n".join(lines) + '""")'
    if isinstance(value, list) and all(isinstance(item, np.ndarray) for item in value):
        return f"[{', '.join(map(_literal, value))}]"
    try:
        return pprint.pformat(json.loads(json.dumps(value, allow_nan=False)), width=110, sort_dicts=False, compact=True)
    except (TypeError, ValueError) as error:
        raise ValueError(f"The checkpoint's settings are not plain data: {error}.") from None
