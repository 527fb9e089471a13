"""The direction of imports, as in docs/architecture.md."""

import ast

import pytest
from helpers import ROOT

BELOW_ENV = {"world", "driver", "sim", "task", "drawing"}
MAY_IMPORT = {
    "world": set(),
    "driver": set(),
    "agents": set(),
    "sim": {"world", "driver"},
    "task": {"world", "driver"},
    "drawing": {"world"},
    "standalone": {"driver"},
    "env": BELOW_ENV,
    "evaluation": BELOW_ENV,
    "training": BELOW_ENV | {"env", "evaluation", "agents"},
    "analysis": BELOW_ENV | {"env", "evaluation", "training"},
}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    source = ROOT / "src/torcs_rl"
    files = [*source.glob(f"{package}/**/*.py"), *source.glob(f"{package}.py")]
    nodes = [
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    names = [
        f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".") for node in nodes for alias in node.names
    ]
    assert names
    assert {name[1] for name in names if name[0] == "torcs_rl"} <= MAY_IMPORT[package] | {package}
    assert not {name[0] for name in names} & {"hydra", "omegaconf"}
