"""A stand-in for the league's kit, whose `wtorcs.exe` is this file. It serves the embedded simulator's 1.3.4.

Like the real one, it reads everything from its own folder, and writes there.
"""

import os
import re
import sys
from contextlib import closing
from pathlib import Path

LAUNCH = f"import runpy; runpy.run_path({__file__!r}, run_name='__main__')\n"


def make_kit(folder, monkeypatch, release="1.3.4"):
    root = Path(__file__).parents[1]
    files = {
        "client.dll": b"\0\x001.5.7\0\0" + release.encode() + b"\0\0\x001.2.5\0",  # with libpng's and zlib's versions
        "drivers/scr_server/scr_server.dll": b"",
        "categories/ow1.xml": b"<params/>",
        **{f"config/{name}.xml": b"<params/>" for name in ("raceengine", "screen", "graph")},
        "cars/car1-ow1/car1-ow1.xml": (root / "cars/1.3.4/car1-ow1.xml").read_bytes(),
        "tracks/road/corkscrew/corkscrew.xml": (root / "tracks/corkscrew.xml").read_bytes(),
    }
    kit = Path(folder).absolute()
    for name, contents in files.items():
        (kit / name).parent.mkdir(parents=True, exist_ok=True)
        (kit / name).write_bytes(contents)
    if os.name == "nt":
        from pip._vendor.distlib.scripts import ScriptMaker

        maker = ScriptMaker(None, str(kit))
        maker.variants, maker.script_template = {""}, LAUNCH.replace("%", "%%")
        maker.make("wtorcs = unused:unused")
        return kit
    (kit / "wtorcs.exe").write_text(LAUNCH)
    tools = kit.with_name("mock wine")
    tools.mkdir()
    for name, script in {"wine": f'exec "{sys.executable}" "$@"', "wineserver": ":"}.items():
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tools}{os.pathsep}{os.environ['PATH']}")
    return kit


def set_number(file, name, value):
    """In the first entry of that name."""
    pattern, text = f'(<attnum name="{name}"[^>]* val=")[^"]*', Path(file).read_text(encoding="utf-8")
    text, count = re.subn(pattern, rf"\g<1>{value}", text, count=1)
    assert count
    Path(file).write_text(text, encoding="utf-8")


def race():
    import numpy as np

    from torcs_rl.sim.base import Spawns
    from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
    from torcs_rl.sim.server import DEFAULT_RAY_ANGLES, ScrServer
    from torcs_rl.world.car import read_car
    from torcs_rl.world.params import read_params
    from torcs_rl.world.physics import TORCS_1_3_4
    from torcs_rl.world.track_file import read_track

    assert int(sys.argv[sys.argv.index("-t") + 1]) >= 10**7
    assert all(Path(name).is_file() for name in ("client.dll", "drivers/scr_server/scr_server.dll"))
    Path("results.xml").write_text("")
    description = read_params(Path(sys.argv[sys.argv.index("-r") + 1]))
    slot, name = int(description["Drivers"]["1"].number("idx")), description["Tracks"]["1"].text("name")
    track = read_track(read_params(Path(f"tracks/road/{name}/{name}.xml")))
    name = read_params(Path("drivers/scr_server/scr_server.xml"))["Robots"]["index"][str(slot)].text("car name")
    car = read_car(read_params(Path(f"cars/{name}/{name}.xml")), TORCS_1_3_4)
    grid = Spawns(
        np.array([track.length - track.grid.distance_to_start]), np.array([track.grid.track_pos]), np.zeros(1)
    )
    EmbeddedSimulator(track, car, 1, DEFAULT_RAY_ANGLES)  # compile before listening
    with closing(ScrServer(3001 + slot)) as server:
        server.run(lambda angles: EmbeddedSimulator(track, car, 1, angles, torcs_clock=True), grid, None)


if __name__ == "__main__":
    race()
