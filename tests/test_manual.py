"""Every command in the manual can be pasted into PowerShell, cmd and bash."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

from torcs_rl.config.schema import SCHEMAS

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
STARTS = re.compile(rf"(python|pip|benchmark|{'|'.join(SCHEMAS)}) ")
# Each line goes through PowerShell's parser, and then to a program that shows the words that it gets.
IN_POWERSHELL = """
foreach ($line in Get-Content commands.txt -Encoding utf8) {
    $errors = $null
    [void][System.Management.Automation.Language.Parser]::ParseInput("show $line", [ref]$null, [ref]$errors)
    if ($errors) { "[]" } else { Invoke-Expression "& `$env:PYTHON -S show.py $line" }
}
"""


def commands():
    """Those in blocks, and those within a sentence."""
    found = []
    for text in (page.read_text(encoding="utf-8") for page in PAGES):
        blocks = re.findall(r"(?ms)^ *```(\w*)\n(.*?)^ *```", text)
        found += [line.strip() for language, block in blocks if not language for line in block.splitlines()]
        found += [" ".join(each.split()) for each in re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", text))]
    return list(dict.fromkeys(filter(STARTS.match, found)))


def words_of(line):
    """As cmd gives them to Python: only double quotes count."""
    return [word.replace('"', "") for word in re.findall(r'(?:"[^"]*"|[^\s"])+', line)]


def test_cmd_and_bash_read_the_same_words():
    assert len(commands()) > 100
    bare = {line: re.sub(r'"[^"$`%!]*"', "", line) for line in commands()}
    assert [line for line, rest in bare.items() if re.search(r"""[&|<>^%$;#(){}*?'"\\]| \[""", rest)] == []
    assert [line for line in commands() if shlex.split(line) != words_of(line)] == []


@pytest.fixture
def powershell():
    return shutil.which("pwsh") or pytest.skip("PowerShell is not installed. conda-forge has it.")


def test_powershell_reads_the_same_words(powershell, monkeypatch):
    monkeypatch.setenv("PYTHON", sys.executable)
    lines = [*commands(), "train +observation.features.NAME={}"]  # the last shows that this test can fail
    Path("commands.txt").write_text("\n".join(lines), encoding="utf-8")
    Path("show.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    Path("check.ps1").write_text(IN_POWERSHELL)
    shown = subprocess.check_output([powershell, "-NoProfile", "-File", "check.ps1"], text=True).splitlines()
    assert [line for line, own in zip(lines, shown, strict=True) if json.loads(own) != words_of(line)] == lines[-1:]


def test_every_link_leads_to_a_page_and_a_heading():
    broken = []
    for page in PAGES:
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")) if heading else []
            anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
            broken += [f"{page.name}: {file}#{heading}"] * (heading not in anchors if heading else not target.exists())
    assert broken == []
