"""The rules of docs/architecture.md."""

import ast
import re
import subprocess
import sys

import pytest
from helpers import ROOT

SOURCE = ROOT / "src/torcs_rl"
BELOW_ENV = {"world", "driver", "sim", "task", "drawing"}
BELOW_TRAINING = BELOW_ENV | {"env", "evaluation", "agents", "revisited", "schema", "races"}
MAY_IMPORT = {
    "world": set(),
    "driver": set(),
    "agents": set(),
    "sim": {"world", "driver"},
    "task": {"world", "driver"},
    "drawing": {"world"},
    "snakeoil": {"driver"},
    "standalone": {"driver", "own_sources"},
    "env": BELOW_ENV | {"infos"},
    "evaluation": BELOW_ENV,
    "races": BELOW_ENV | {"env", "evaluation", "infos", "snakeoil"},
    "revisited": {"env"},
    "schema": {"driver", "sim", "agents", "revisited"},
    "building": BELOW_TRAINING - {"agents"} | {"terms"},
    "training": BELOW_TRAINING | {"building", "snakeoil", "extras", "files"},
    "tuning": BELOW_ENV | {"snakeoil", "training", "files"},
    "analysis": BELOW_ENV | {"env", "evaluation", "races", "training", "schema", "building", "snakeoil", "files"},
    "film": BELOW_ENV | {"analysis", "schema", "building", "extras"},
}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    files = [*SOURCE.glob(f"{package}/**/*.py"), *SOURCE.glob(f"{package}.py")]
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


def test_the_env_needs_no_torch():
    code = (
        "import gymnasium, sys, torcs_rl.terms; gymnasium.make('torcs_rl:Torcs-v0'); sys.exit('torch' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_only_sim_torcs_uses_what_windows_lacks():
    posix = r"\.fork\b|symlink|\.SIG(?!INT|TERM)|killpg|getuid|setsid|process_group=|fcntl|termios|/tmp|/dev/"
    users = {file.parent for file in SOURCE.rglob("*.py") if re.search(posix, file.read_text(encoding="utf-8"))}
    assert users == {SOURCE / "sim/torcs"}


def test_every_text_file_is_opened_with_an_encoding():
    calls = [
        ast.unparse(node)
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and re.search(r"\b(open|read_text|write_text)$", ast.unparse(node.func))
    ]
    assert calls
    # RunFolder.write_text always writes UTF-8.
    assert [call for call in calls if not re.search(r"encoding=|'[rw]b'|(folder|self)\.write_text", call)] == []
