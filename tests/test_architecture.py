"""The rules of docs/architecture.md."""

import ast
import re
import runpy
import subprocess
import sys
from collections import Counter

import pytest
from helpers import ROOT

from torcs_rl.config.schema import SCHEMAS

SOURCE = ROOT / "src/torcs_rl"
LIVE = list(SOURCE.rglob("*.py"))
TOP_LEVEL = {*SCHEMAS, "__init__", "__main__", "api", "legacy", "sb3", "terms"}
LAYERS = [
    {"utils", "world", "driver"},
    {"agents"},
    {"sim", "task", "checkpoints", "exporting"},
    {"snakeoil", "training"},
    {"envs"},
    {"config", "foreign"},
    {"builders"},
    {"evaluation"},
    {"runs", "tuning", "analysis", "film"},
    TOP_LEVEL,
]
LAYER_OF = {package: index for index, layer in enumerate(LAYERS) for package in layer}


def imports_of(*files):
    """Each as its dotted parts, with the imported name last."""
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    return [
        f"{getattr(node, 'module', '')}.{each.name}".strip(".").split(".") for node in imports for each in node.names
    ]


def test_the_top_level_holds_the_commands_and_the_public_modules():
    assert {file.stem for file in SOURCE.glob("*.py")} == TOP_LEVEL
    assert {file.parent.name for file in SOURCE.glob("*/__init__.py")} == LAYER_OF.keys() - TOP_LEVEL


@pytest.mark.parametrize("package", sorted(LAYER_OF.keys() - TOP_LEVEL))
def test_a_package_imports_only_from_lower_layers(package):
    names = imports_of(*SOURCE.glob(f"{package}/**/*.py"))
    assert names
    others = {name[1] for name in names if name[0] == "torcs_rl"} - {package}
    assert [other for other in others if LAYER_OF[other] >= LAYER_OF[package]] == []
    assert package == "config" or not {name[0] for name in names} & {"hydra", "omegaconf"}


def test_the_trainer_knows_nothing_of_racing():
    ours = {".".join(name[1:-1]) for name in imports_of(*SOURCE.glob("training/*.py")) if name[0] == "torcs_rl"}
    general = ("agents.", "checkpoints.", "training.", "utils.", "driver.policy")
    assert [name for name in ours if not name.startswith(general)] == []


def test_one_function_builds_every_simulator():
    pattern = r"(?<!class )\b(Embedded|Race|Scr|Torcs)Simulator\("
    assert [file.name for file in LIVE if re.search(pattern, file.read_text(encoding="utf-8"))] == ["simulators.py"]


def test_one_module_splits_overrides():
    pattern = r"""(partition|split)\("="|startswith\(\(?f?"[\w{}]+="""
    assert [file.name for file in LIVE if re.search(pattern, file.read_text(encoding="utf-8"))] == ["overrides.py"]


def test_a_name_has_one_meaning():
    classes = Counter(
        name for file in LIVE for name in re.findall(r"(?m)^class ([A-Z]\w*)", file.read_text(encoding="utf-8"))
    )
    assert [name for name, count in classes.items() if count > 1] == []
    modules = Counter(file.stem for file in LIVE)
    assert {name for name, count in modules.items() if count > 1} == {
        "__init__",
        "base",
        "scr",
        "settings",
        "simulator",
    }


def test_the_api_page_is_up_to_date():
    page = runpy.run_path(str(ROOT / "scripts/write_api_page.py"))["api_page"]()
    assert page == (ROOT / "docs/api.md").read_text(encoding="utf-8"), "run scripts/write_api_page.py"
    meanings = re.findall(r"(?m)^- `.*?`: (.*)", page)
    assert len(meanings) > 100
    assert [each for each in meanings if not re.fullmatch(r"[A-Z`].*\.", each)] == [], "write a whole sentence"


def test_the_env_needs_no_torch():
    code = (
        "import gymnasium, sys, torcs_rl.terms; gymnasium.make('torcs_rl:Torcs-v0'); sys.exit('torch' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_only_sim_torcs_uses_what_windows_lacks():
    posix = r"\.fork\b|symlink\w*\(|\.SIG(?!INT|TERM)|killpg|getuid|setsid|process_group=|fcntl|termios|/tmp|/dev/"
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
    assert [
        call for call in calls if not re.search(r"encoding=|'[rwa]b'|^(os|Image)\.|(folder|self)\.write_text", call)
    ] == []
