"""The renderer: its speed, and its pictures beside TORCS's own."""

import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from torcs_rl.analysis.run_data import read_run
from torcs_rl.builders.cameras import build_camera
from torcs_rl.builders.drivers import load_driver
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.driver.signals import Sensors
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.settings import CameraSettings
from torcs_rl.sim.watched import watched

_POLICY = "corkscrew-car1-ow1"
_PAIRS, _ZOOM = 8, 2


def _lap(camera: CameraSettings, *overrides: str):
    """The config, the world and every tick's sensors, from the green light."""
    config, driver = load_driver(read_config(EvaluateConfig, overrides), _POLICY)
    world, ticks = replace(driver.world.by_version()[-1], camera=camera), list[Sensors]()
    venue = build_venue(config, world, driver.ray_angles)
    with closing(venue.simulator):
        judge_lap(
            replace(venue, simulator=watched(venue.simulator, lambda _, now: ticks.append(now))), driver.new_driver()
        )
    return config, world, [each for each in ticks if each.curLapTime[0] > 0]


def _states(ticks: list[Sensors]) -> np.ndarray:
    return np.concatenate([each.camera.args[0] for each in ticks])


def camera_speed(size: str = "64") -> None:
    """Pictures for each CPU second along a lap of Corkscrew, in batches of 64: the best of five rounds."""
    for scenery in ("torcs", "plain"):
        config, world, ticks = _lap(settings := CameraSettings((int(size),) * 2, scenery))
        camera, states, rates = build_camera(config, world, settings), _states(ticks)[::3][:960], []
        for _ in range(6):  # the first may compile
            start = time.process_time()
            for cars in np.arange(len(states)).reshape(-1, 64):
                camera.pictures(states, 1, cars, settings.size)
            rates.append(len(states) / (time.process_time() - start))
        print(f"{scenery}: {max(rates):.0f} pictures of {size} x {size} for each CPU second")


def camera_pairs(out: str, *overrides: str) -> None:
    """TORCS's pictures of a lap, and ours at the same poses. TORCS's are the top row of the image `out`."""
    settings = CameraSettings(scenery="torcs")
    _, world, real = _lap(settings, "sim=torcs", *overrides)
    config, _, embedded = _lap(settings, f"physics={world.version}", *overrides)
    theirs = np.concatenate([each.pictures(settings.size) for each in real[::8]])
    ours = build_camera(config, world, settings).pictures(
        _poses(real, embedded, world.track)[::8], 1, np.arange(len(theirs)), settings.size
    )
    errors = np.abs(ours.astype(int) - theirs).mean(axis=(1, 2, 3))
    apart = np.abs(theirs.astype(int) - np.roll(theirs, len(theirs) // 2, axis=0)).mean()
    print(f"{len(errors)} pairs differ by {errors.mean():.1f} of 255 on average, and by {errors.max():.1f} at most")
    print(f"TORCS's own pictures, half a lap apart, differ by {apart:.1f}")
    shown = np.linspace(0, len(theirs), _PAIRS, endpoint=False).astype(int) + len(theirs) // _PAIRS // 2
    sheet = np.vstack([np.hstack(each[shown]) for each in (theirs, ours)])
    Image.fromarray(sheet.repeat(_ZOOM, axis=0).repeat(_ZOOM, axis=1)).save(out)


def _poses(real: list[Sensors], embedded: list[Sensors], track) -> np.ndarray:
    """SCR tells no height, roll or pitch, so those are the embedded car's there. A picture is half a tick old."""
    now, own = (Sensors(np.concatenate([each.rows for each in ticks])) for ticks in (real, embedded))
    states = np.column_stack([np.interp(now.distRaced, own.distRaced, column) for column in _states(embedded).T])
    x, y, direction = track.pose(now.distFromStart, now.trackPos * track.width / 2)
    states[:, 0], states[:, 1], states[:, 5] = x, y, np.unwrap(direction - now.angle)
    return (states + np.vstack([states[:1], states[:-1]])) / 2


def plot_distances(out: str, *runs: str) -> None:
    """The mean distance of an episode against steps, for each LABEL=RUN_DIR."""
    axes = (figure := Figure((6, 3), layout="constrained")).add_subplot(xlabel="Steps", ylabel="Mean episode, m")
    for label, folder in (each.split("=", 1) for each in runs):
        axes.plot(*read_run(Path(folder)).metrics["episode/distance"], label=label)
    axes.legend()
    figure.savefig(out, dpi=100)
