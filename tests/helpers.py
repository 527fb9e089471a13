import copy
import csv
import json
import runpy
import socket
import subprocess
import sys
import textwrap
import threading
import time
from contextlib import ExitStack, contextmanager
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import gymnasium
import numpy as np

from torcs_rl import export
from torcs_rl.agents.base import Transition
from torcs_rl.builders.cockpits import build_task
from torcs_rl.builders.drivers import load_pilot
from torcs_rl.builders.rivals import Opponents
from torcs_rl.builders.worlds import build_world, read_files
from torcs_rl.config.compose import read_config
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.run_configs import settle_run
from torcs_rl.config.schema import ExportConfig, TrainConfig
from torcs_rl.driver.pilot import Pilot
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.runs.build_training import build_training
from torcs_rl.sim.base import Spawns
from torcs_rl.world import library

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parents[1]
RAYS = [-45, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45]
BUNDLED_POLICY = "checkpoint=corkscrew-car1-ow1"
# For a run whose evaluations are not the point. They take half of a tiny run's time.
ONE_LAP = ["eval_laps=0", "physics=1.3.7"]
STARTER = ROOT / "examples/starter.py"
RECORDINGS = dict(np.load(DATA / "recordings.npz"))
KIT_RECORDINGS = dict(np.load(DATA / "recordings-1.3.4.npz"))
RECORDED_EVERY = 12  # ticks

load_track, load_car = cache(library.load_track), cache(library.load_car)


def sensors_with(**values):
    sensors = Sensors(1)
    for name, value in values.items():
        getattr(sensors, name)[:] = value
    return sensors


def transition(observation, reward, following, action=0.0, **flags):
    observation = np.float32(observation).reshape(-1, 1)
    count = len(observation)
    flags = {"terminated": False, "truncated": False, "void": False, "keep": True} | flags
    return Transition(
        observation,
        np.broadcast_to(np.float32(action), (count, 1)),
        np.broadcast_to(reward, count),
        np.float32(following).reshape(-1, 1),
        **{name: np.broadcast_to(value, count) for name, value in flags.items()},
    )


@cache
def _first_env(cars, **keys):
    name = "torcs_rl:Torcs-v0"
    return gymnasium.make_vec(name, cars, **keys) if cars else gymnasium.make(name, **keys)


def unused_env(cars=None, **keys):
    """As `gymnasium.make` gives it, or with `cars` as `make_vec` does. A copy takes a fraction of the time."""
    return copy.deepcopy(_first_env(cars, **keys))


def training_of(*overrides):
    """The env and the evaluator of a run."""
    config = settle_run(Overrides(overrides), None).config
    return build_training(config, read_files(config), Opponents(config.seats), ExitStack())


def on_grid(track, count=1):
    return Spawns(
        np.full(count, track.length - track.grid.distance_to_start),
        np.full(count, track.grid.track_pos),
        np.zeros(count),
    )


def replay(simulator, track, controls):
    rows = [simulator.reset(np.arange(1), on_grid(track)).rows]
    rows += [simulator.advance(Controls(row[None].copy())).rows for row in controls[:-1]]
    return Sensors(np.concatenate(rows))


def assert_sensors_agree(ours, recorded):
    close = np.abs(ours.track - recorded.track) <= np.maximum(0.1, 0.005 * recorded.track)
    assert close.mean() >= 0.99
    assert np.abs(ours.trackPos - recorded.trackPos).max() <= 0.002
    assert np.abs(ours.angle - recorded.angle).max() <= 0.002
    assert np.abs(ours.distFromStart - recorded.distFromStart).max() <= 0.05


def command(name, *arguments):
    return [sys.executable, "-m", f"torcs_rl.{name}", *map(str, arguments)]


@contextmanager
def running(arguments, **options):
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def udp():
    link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    link.bind(("127.0.0.1", 0))
    link.settimeout(10)
    return link


def greet(server, *datagrams):
    def answer():
        server.connect(server.recvfrom(1000)[1])
        for datagram in (b"***identified***\0", *datagrams):
            server.send(datagram)

    thread = threading.Thread(target=answer)
    thread.start()
    return thread


@contextmanager
def serving(*arguments, is_patient=True):
    """A patient server waits for every answer, so that a busy machine changes no lap."""
    port = free_port()
    with running(command("serve", f"port={port}", *["wait_s=null"] * is_patient, *arguments)) as process:
        first_line = process.stdout.readline()
        assert first_line.startswith("serving"), first_line
        yield port, process


def wait_until(condition, timeout_s=120):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def assert_export_drives_as_evaluate_does(*overrides):
    """Returns the exported file's first policy, as a member of its roster."""
    export.main(overrides)
    file = runpy.run_path("driver.py")
    exported = entrant_of(file)
    config = read_config(ExportConfig, overrides)
    config, (world, cockpit, policy) = load_pilot(config, config.checkpoint)
    own, venue, steering = Pilot(cockpit, policy), build_venue(config, world.by_version()[0], cockpit.ray_angles), set()
    now = venue.start()
    for _ in range(150):  # the countdown, and two seconds
        controls = own.answer(now)
        assert np.array_equal(exported.answer(file["Sensors"](now.rows, now.camera)).rows, controls.rows)
        steering.add(controls.steer[0])
        now = venue.simulator.advance(controls)
    assert len(steering) > 3
    return file["ROSTER"].members[0]


def entrant_of(file):
    """From the names of an exported file."""
    return file["Entrant"](file["ROSTER"])


def read_rows(file):
    with Path(file).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def logged_step(folder):
    file = Path(folder, "episodes.csv")
    lines = (file.read_text() if file.exists() else "").split("\n")[1:-1]
    return int(lines[-1].split(",")[0]) if lines else 0


def read_json(file):
    return json.loads(Path(file).read_bytes())


def write(file, text):
    Path(file).write_bytes(textwrap.dedent(text).lstrip("\n").encode())
    return file


class Page(HTMLParser):
    """`text` has no scripts, and `tables` has the rows of the tables of each kind."""

    def __init__(self, file):
        super().__init__()
        self.tags, self.text, self.tables, self._is_in_cell = [], "", {}, False
        self.feed(Path(file).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "table":
            self._rows = self.tables.setdefault(self.tags[-2][1]["class"].removeprefix("wide "), [])
        if tag == "td":
            self._rows += [[]] * (self.tags[-2][0] == "tr")
            self._rows[-1].append("")
        self._is_in_cell = tag == "td"

    def handle_endtag(self, tag):
        self._is_in_cell = False

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.text += data
        if self._is_in_cell:
            self._rows[-1][-1] += data

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]


def resave(file, delimiter=",", decimal="."):
    """As a spreadsheet saves a CSV file."""

    def spelt(text):
        try:
            return f"{float(text):.10G}".replace(".", decimal)
        except ValueError:
            return text.upper() if text in ("True", "False") else text

    with Path(file).open(encoding="utf-8", newline="") as lines:
        rows = [list(map(spelt, row)) for row in csv.reader(lines)]
    with Path(file).open("w", encoding="utf-8-sig", newline="") as lines:
        csv.writer(lines, delimiter=delimiter).writerows(rows)


SCR_CLIENT = """
    import re, socket, sys

    ALIGN = 3.0

    def race(control, rays=range(-45, 50, 5), port=3001):
        link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        if "--port" not in sys.argv:
            link.bind(("127.0.0.1", 4000))
        server = ("localhost", int(sys.argv[-1]) if "--port" in sys.argv else port)
        link.sendto(f"SCR(init {' '.join(map(str, rays))})".encode(), server)
        while b"shutdown" not in (state := link.recv(4096)):
            if sensors := {key.decode(): float(text) for key, text in re.findall(rb"\\((\\w+) ([^ )]+)", state)}:
                if answer := control(sensors):
                    link.sendto("".join(f"({key} {value:.3f})" for key, value in answer.items()).encode(), server)

    def cruise(sensors, kmh, until_s=1e9):
        steer, error = ALIGN * sensors["angle"] - 0.5 * sensors["trackPos"], kmh - sensors["speedX"]
        return dict(steer=steer, accel=min(error / 9, 0.4), brake=-error / 30, meta=sensors["curLapTime"] > until_s)
"""


def write_program(file, text):
    """A whole SCR client. Beside it goes the client.py that it imports."""
    write(Path(file).with_name("client.py"), SCR_CLIENT)
    return write(file, f"from client import cruise, race\n{textwrap.dedent(text)}")


def task_with(*overrides):
    """Of one car."""
    config = read_config(TrainConfig, overrides)
    return build_task(config, build_world(config), 1)
