"""The folder that a team hands in."""

import io
import math
import re
from collections.abc import Collection
from pathlib import Path

from PIL import Image, ImageOps

from torcs_rl.driver.roster import Roster
from torcs_rl.exporting.coverage import coverage, track_count
from torcs_rl.exporting.standalone import data_of, library_source, own_code_of, third_party_imports
from torcs_rl.utils.extras import pip_name
from torcs_rl.world.library import BUNDLED

MAIN_FILE = "torcs_jm_par.py"
ENTRY_FILES = (MAIN_FILE, "torcs_driver.py", "driver_data.npz", "requirements.txt", "README.md", "COPYING")
_TEMPLATES = Path(__file__).with_name("templates")
_LIBRARY_HEAD = '"""The driver package of torcs_rl, joined into one module. Licence: GPL-2.0-or-later."""\n'
_LARGEST_LIVERY = 2048  # pixels along a side


def entry_files(roster: Roster, bundled: Collection[str], livery: bytes | None) -> dict[str, bytes]:
    """By name. `bundled` are the names of the policies that come with torcs_rl. The livery is for every car."""
    cars = dict.fromkeys(each.scope.car for each in roster.members)
    liveries = {f"{car}.rgb": livery for car in cars} if livery else {}
    contents = (
        (_TEMPLATES / f"{MAIN_FILE}.txt").read_bytes(),
        (_LIBRARY_HEAD + library_source(roster, [])).encode(),
        data_of(roster),
        "".join(f"{pip_name(name)}\n" for name in third_party_imports(roster)).encode(),
        _readme(roster, bundled, liveries).encode(),
        (BUNDLED / "LICENSE").read_bytes(),
    )
    return dict(zip(ENTRY_FILES, contents, strict=True)) | liveries


def livery_of(picture: Path) -> bytes:
    """As TORCS needs it: an SGI file, whose sides are powers of two."""
    try:
        with Image.open(picture) as opened:
            image = ImageOps.exif_transpose(opened)
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError(f"livery={picture} is no picture that can be read: {error}") from None
    if image.mode.startswith("I"):  # 16 bits of grey, which a conversion would cut off at white
        image = image.convert("I").point(lambda value: value / 256)
    width, height = (min(2 ** round(math.log2(side)), _LARGEST_LIVERY) for side in image.size)
    image.convert("RGBA").resize((width, height)).save(file := io.BytesIO(), "SGI")
    return file.getvalue()


def _readme(roster: Roster, bundled: Collection[str], liveries: Collection[str]) -> str:
    policies = [
        _row(each.name, each.scope.car, where or "Nowhere", "torcs_rl" if each.name in bundled else "The team")
        for each, where in zip(roster.members, coverage(roster), strict=True)
    ]
    paints = [_row(name, "The livery. It goes into drivers/scr_server/0 of TORCS", "The team") for name in liveries]
    return (
        (_TEMPLATES / "README.md.txt")
        .read_text(encoding="utf-8")
        .format(
            own_code=". The `OWN_CODE` at its end is the team's" * bool(own_code_of(roster)),
            tracks=track_count(roster),
            liveries="".join(f"{row}\n" for row in paints),
            policies="\n".join(policies),
        )
    )


def _row(*cells: str) -> str:
    """A user's names stay text."""
    escaped = (re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", " ".join(cell.split())) for cell in cells)
    return f"| {' | '.join(escaped)} |"
