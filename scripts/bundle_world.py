"""Write tracks/ and cars/ from a TORCS install, keeping only the figures that torcs_rl reads.

python scripts/bundle_world.py [TORCS_HOME]
"""

import sys
from xml.etree.ElementTree import Comment, Element

from torcs_rl.world.car import read_car
from torcs_rl.world.library import BUNDLED, car_params, track_params
from torcs_rl.world.params import Section
from torcs_rl.world.track_file import read_track

TRACKS = {"corkscrew": "Gabor Kmetyko and Andrew Sumner, adapted by Bernhard Wymann"}
CARS = {"car1-ow1": "SpeedyChonChon and Bernhard Wymann", "car1-trb1": "Bernhard Wymann"}


def only_used(element: Element, used: set[Element]) -> Element:
    kept = Element(element.tag, {key: element.attrib[key] for key in ("name", "unit", "val") if key in element.attrib})
    children = (only_used(child, used) for child in element if child in used or child.tag == "section")
    kept.extend(child for child in children if child.tag != "section" or len(child))
    return kept


def write(params: Section, folder: str, name: str, authors: str) -> None:
    root = only_used(params.element, params.used)
    root.set("name", name)
    credit = f" Figures from TORCS 1.3.7's {name}, by {authors}. GPL-2.0-or-later.\n"
    root.insert(0, Comment(f"{credit}       Written by scripts/bundle_world.py. "))
    (BUNDLED / folder / f"{name}.xml").write_text(Section(root, params.file).to_xml(), encoding="utf-8")


def main(torcs_home: str = "/usr") -> None:
    for name, authors in TRACKS.items():
        params = track_params(name, torcs_home)
        read_track(params)
        write(params, "tracks", name, authors)
    for name, authors in CARS.items():
        params = car_params(name, torcs_home)
        read_car(params)
        write(params, "cars", name, authors)


if __name__ == "__main__":
    main(*sys.argv[1:])
