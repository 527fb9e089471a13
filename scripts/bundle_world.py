"""Write tracks/ and cars/ from a TORCS install, keeping only the figures that torcs_rl reads.

python scripts/bundle_world.py [TORCS_HOME]

Each version of TORCS writes its own cars. Run it on 1.3.7 first: another version writes only the tracks that differ.
"""

import re
import sys
from pathlib import Path
from xml.etree.ElementTree import Comment, Element

from torcs_rl.sim.rendering.car_camera import eye_of
from torcs_rl.world.car import read_car
from torcs_rl.world.library import bundled_file, car_params, find_install, load_track, track_params
from torcs_rl.world.params import Section
from torcs_rl.world.physics import DEFAULT_VERSION, PHYSICS
from torcs_rl.world.track_file import parse_track
from torcs_rl.world.track_sets import STOCK_TRACKS

# As each track's file and its readme name them.
_BY_AUTHORS = {
    "Eric Espié": "dirt-4 dirt-5 dirt-6 mixed-1 mixed-2 e-track-5 a-speedway b-speedway c-speedway d-speedway "
    "e-speedway f-speedway g-speedway",
    "Eric Espié and Bernhard Wymann": "dirt-2 michigan e-track-1 e-track-2 e-track-3 e-track-4 eroad spring wheel-1",
    "Eric Espié and Eckhard M. Jäger": "dirt-1",
    "Eric Espié, Andrew Sumner and Bernhard Wymann": "e-track-6",
    "Eric Espié, Christophe Guionneau and Bernhard Wymann": "alpine-1 g-track-3",
    "Christophe Guionneau and Bernhard Wymann": "g-track-1",
    "Christophe Guionneau and Eric Espié": "g-track-2",
    "Torben Thellefsen, Eric Espié and Bernhard Wymann": "aalborg",
    "Danny Schellhammer": "alpine-2",
    "Milestone, Andrew Sumner and Eckhard M. Jäger": "brondehach",
    "Gabor Kmetyko and Andrew Sumner, adapted by Bernhard Wymann": "corkscrew",
    "Sean Stafford, William F. Butler and Andrew Sumner": "forza",
    "Christos Dimitrakakis and Bernhard Wymann": "ole-road-1",
    "Tor Arne Hustvedt, Andrew Sumner and Bernhard Wymann": "ruudskogen",
    "Andrew Sumner": "dirt-3",
    "Andrew Sumner and Bernhard Wymann": "street-1 wheel-2",
}
TRACKS = {track: authors for authors, tracks in _BY_AUTHORS.items() for track in tracks.split()}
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
    notice = re.search(r"copyright\s*: (\(C\) \d.*)", params.file.read_text("utf-8", "replace").replace("\ufffd", "é"))
    credit += f"       Its file's notice: {notice[1].strip()}\n" if notice else ""
    root.insert(0, Comment(f"{credit}       Written by scripts/bundle_world.py. "))
    file.parent.mkdir(exist_ok=True)
    file.write_text(Section(root, params.file).to_xml(), encoding="utf-8")


def main(torcs_home: str = "/usr") -> None:
    install = find_install(torcs_home)
    if install is None or install.release not in PHYSICS:
        sys.exit(f"{torcs_home} is not TORCS {' or '.join(PHYSICS)}.")
    version = install.version
    for name in STOCK_TRACKS:
        params = track_params(name, torcs_home)
        track = parse_track(params)
        params["Header"].text("name")  # in TORCS's menu
        if version == DEFAULT_VERSION or not track.same_as(load_track(name)):
            write(params, bundled_file("track", name, version), TRACKS[name], version)
    for name, authors in CARS.items():
        params = car_params(name, torcs_home)
        read_car(params, PHYSICS[version])
        eye_of(params)
        write(params, bundled_file("car", name, version), authors, version)


if __name__ == "__main__":
    main(*sys.argv[1:])
