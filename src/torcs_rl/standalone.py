"""The source of `driver`, a policy and its briefing, joined into one file."""

import ast
import base64
import dataclasses
import json
import pprint
import textwrap
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl import driver
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.features import feature
from torcs_rl.driver.policy import Policy

# Each needs only those before it.
_MODULES = [
    "signals",
    "registry",
    "briefing",
    "features",
    "actions",
    "cockpit",
    "gearbox",
    "policy",
    "pilot",
    "scr",
    "scrutineer",
    "race",
]

_HEAD = '''"""A TORCS driver, exported by torcs_rl. It needs Python 3.10 or later, and NumPy.

    python driver.py --port 3001

The code is torcs_rl's own driver package. The track, the car and the policy are at the end.
Licence: GPL-2.0-or-later. The figures of track and car come from TORCS.
"""
'''

_TAIL = """

# ---- This policy


def array(kind, shape, text):
    return np.frombuffer(base64.b64decode(text), kind).reshape(shape)


OBSERVATION = {observation}

ACTION = {action}

BRIEFING = {briefing}

POLICY = {policy}

if __name__ == "__main__":
    sys.exit(main(Cockpit(OBSERVATION, ACTION, BRIEFING), POLICY))
"""


def standalone_driver(cockpit: Cockpit, policy: Policy) -> str:
    _refuse_own_code(cockpit)
    imports, bodies = {"import base64"}, []
    for name in _MODULES:
        source = Path(driver.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
        tree = ast.parse(source)
        statements = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        imports |= {line for line in map(ast.unparse, statements) if "torcs_rl" not in line}
        body = "\n".join(source.splitlines()[statements[-1].end_lineno :]).strip()
        bodies.append(f"\n\n# ---- {ast.get_docstring(tree)}\n\n{body}\n")
    tail = _TAIL.format(
        observation=_literal(cockpit.observation),
        action=_literal(cockpit.action),
        briefing=_constructor(cockpit.briefing),
        policy=_constructor(policy),
    )
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    return "\n".join([_HEAD, *ordered, ""]) + "".join(bodies) + tail


def _refuse_own_code(cockpit: Cockpit) -> None:
    used = [
        feature.functions[entry.get("use", name)]
        for name, entry in cockpit.observation["features"].items()
        if entry is not None
    ]
    for function in [*used, action_mapping.functions[cockpit.action["mapping"]]]:
        if not function.__module__.startswith(driver.__name__):
            raise ValueError(
                f'This policy uses "{function.__name__}" from your own terms file, which export cannot ship. '
                "Move the function into driver/features.py or driver/actions.py, or race with evaluate sim=scr."
            )


def _constructor(instance: Any) -> str:
    fields = (
        f"    {field.name}={_literal(getattr(instance, field.name))},\n" for field in dataclasses.fields(instance)
    )
    return f"{type(instance).__name__}(\n{''.join(fields)})"


def _literal(value: Any) -> str:
    """Whatever a checkpoint holds comes out as data, never as code."""
    if isinstance(value, np.ndarray):
        lines = textwrap.wrap(base64.b64encode(value.tobytes()).decode(), 100)
        return f'array({value.dtype.str!r}, {value.shape!r}, """\n' + "\n".join(lines) + '""")'
    if isinstance(value, list) and all(isinstance(item, np.ndarray) for item in value):
        return f"[{', '.join(map(_literal, value))}]"
    try:
        return pprint.pformat(json.loads(json.dumps(value, allow_nan=False)), width=110, sort_dicts=False, compact=True)
    except (TypeError, ValueError) as error:
        raise ValueError(f"The checkpoint's settings are not plain data: {error}.") from None
