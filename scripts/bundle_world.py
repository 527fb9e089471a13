"""Write tracks/ and cars/ from a TORCS install, keeping only the figures that torcs_rl reads.

python scripts/bundle_world.py [TORCS_HOME]

Each version of TORCS writes its own cars.
"""

import sys
from pathlib import Path
from xml.etree.ElementTree import Comment, Element

from torcs_rl.sim.rendering.car_camera import eye_of
from torcs_rl.world.car import read_car
from torcs_rl.world.library import BUNDLED, bundled_car_file, car_params, find_install, track_params
from torcs_rl.world.params import Section
from torcs_rl.world.physics import DEFAULT_VERSION, PHYSICS
from torcs_rl.world.track_file import read_track

TRACKS = {"corkscrew": "Gabor Kmetyko and Andrew Sumner, adapted by Bernhard Wymann"}
CARS = {"car1-ow1": "SpeedyChonChon and Bernhard Wymann", "car1-trb1": "Bernhard Wymann"}


def only_used(element: Element, used: set[Element]) -> Element:
    kept = Element(element.tag, {key: element.attrib[key] for key in ("name", "unit", "val") if key in element.attrib})
    children = (only_used(child, used) for child in element if child in used or child.tag == "section")
    kept.extend(child for child in children if child.tag != "section" or len(child))
    return kept


def write(params: Section, file: Path, authors: str, version: str) -> None:
    root = only_used(params.element, params.used)
    root.set("name", file.stem)
    credit = f" Figures from TORCS {version}'s {file.stem}, by {authors}. GPL-2.0-or-later.\n"
    root.insert(0, Comment(f"{credit}       Written by scripts/bundle_world.py. "))
    file.parent.mkdir(exist_ok=True)
    file.write_text(Section(root, params.file).to_xml(), encoding="utf-8")


def main(torcs_home: str = "/usr") -> None:
    install = find_install(torcs_home)
    if install is None or install.release not in PHYSICS:
        sys.exit(f"{torcs_home} is not TORCS {' or '.join(PHYSICS)}.")
    version = install.version
    for name, authors in TRACKS.items() if version == DEFAULT_VERSION else ():  # Corkscrew is the same in both
        params = track_params(name, torcs_home)
        read_track(params)
        write(params, BUNDLED / f"tracks/{name}.xml", authors, version)
    for name, authors in CARS.items():
        params = car_params(name, torcs_home)
        read_car(params, PHYSICS[version])
        eye_of(params)
        write(params, bundled_car_file(name, version), authors, version)


if __name__ == "__main__":
    main(*sys.argv[1:])
