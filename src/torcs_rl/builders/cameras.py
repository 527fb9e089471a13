"""Builds the cars' camera and the views of videos, and finds their scenery."""

import sys
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import EvaluateConfig, Place, RaceConfig
from torcs_rl.sim.rendering.car_camera import CarCamera, eye_of
from torcs_rl.sim.rendering.plain_scenery import plain_scene
from torcs_rl.sim.rendering.scene import Scene
from torcs_rl.sim.rendering.torcs_scenery import ADVICE, has_model, torcs_scene
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.sim.settings import CameraSettings, TorcsSettings
from torcs_rl.sim.torcs.camera import find_screen
from torcs_rl.sim.torcs.kit_window import find_keyboard
from torcs_rl.sim.torcs.program import Program, find_compiler
from torcs_rl.world.install import find_install
from torcs_rl.world.library import has_file, is_path
from torcs_rl.world.params import Section

_SMALL_PICTURE, _FEW_TEXELS, _MANY_TEXELS = 128, 256, 1024  # of a side


def check_scenery(
    config: EvaluateConfig | RaceConfig, camera: CameraSettings | None, is_filmed_by_torcs: bool = False
) -> None:
    refuse_both_sceneries(config.camera)
    is_drawn = (camera and config.sim.name == "embedded") or (config.video and not is_filmed_by_torcs)
    if config.camera.scenery and not is_drawn:
        warnings.warn("camera.scenery has no effect here: our renderer draws no picture.", stacklevel=1)


def refuse_both_sceneries(camera: CameraSettings) -> None:
    if camera.scenery == "both":
        raise ValueError("camera.scenery=both is for train. Choose plain or torcs.")


def build_camera(config: Place, world: World, settings: CameraSettings) -> CarCamera:
    scenes, texels = list[Scene](), _FEW_TEXELS if max(settings.size) <= _SMALL_PICTURE else _MANY_TEXELS
    if settings.scenery != "plain":
        scenes += filter(None, [_torcs_scene(config, world, texels, is_needed=bool(settings.scenery))])
    if settings.scenery == "both" or not scenes:
        scenes.append(plain_scene(world.track, world.car))
    return CarCamera(scenes, eye_of(world.files.cars[world.version] if world.files else None), settings.jitter)


def build_view(config: Place, world: World, settings: CameraSettings, size: Sequence[int], view: str) -> TrackView:
    return TrackView(world.track, build_camera(config, world, replace(settings, size=size)), size, view)


def _torcs_scene(config: Place, world: World, texels: int, is_needed: bool) -> Scene | None:
    """A model is looked for beside the track's own file, and else under the track's name in the install."""
    install, track = find_install(config.torcs_home), config.track or ""
    data_dir, is_own_file = install.data_dir if install else None, is_path(track) and has_file(track)
    installed = install.tracks.get(world.track.name) if install else None
    files = [file for file in (Path(track) if is_own_file else None, installed) if file and file.is_file()]
    with_models = [file for file in files if has_model(file, data_dir)]
    if not (with_models or is_needed):
        return None
    if not (track_file := next(iter(with_models or files), None)):
        where = f"{install.home} has no" if install else "There is no TORCS in a usual place or in torcs_home=, for the"
        raise FileNotFoundError(f"{where} scenery file {world.track.name}.acc. {ADVICE}")
    car_file = install.cars.get(world.car_name) if install else None
    try:
        return torcs_scene(world.track, world.car, track_file, car_file, data_dir, texels)
    except ValueError as error:
        if is_needed:
            raise
        warnings.warn(f"{error} Going on with that.", stacklevel=1)
        return None


def can_show(program: Program, names: Sequence[str | Section]) -> bool:
    """Whether that TORCS can show this track and this car."""
    return names[0] in list(program.install.tracks) and names[1] in list(program.install.cars)


def find_torcs_screen(program: Program) -> None:
    if sys.platform != "win32":
        find_screen()
        (find_keyboard if program.is_kit else find_compiler)()


def check_torcs_camera(settings: TorcsSettings, program: Program, names: Sequence[str | Section]) -> None:
    if settings.window:
        raise ValueError("The camera needs TORCS's window for itself, so leave sim.window out. video= shows the lap.")
    if not can_show(program, names):
        raise ValueError(
            "TORCS can draw only its own tracks and cars. With a camera, use one of those by name, or sim=embedded."
        )
    find_torcs_screen(program)
