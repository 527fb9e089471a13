import gzip
import shutil
from dataclasses import replace
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import load_car, load_track, write
from PIL import Image

from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import RaceConfig
from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS
from torcs_rl.driver.signals import Controls
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.rendering.ac3d import read_model
from torcs_rl.sim.rendering.ground import points_at
from torcs_rl.sim.rendering.plain_scenery import plain_scene
from torcs_rl.sim.rendering.renderer import render
from torcs_rl.sim.rendering.scene import Texture, build_scene, coloured_quads, joined
from torcs_rl.sim.rendering.triangles import CUT_OUT, ONE_SIDED
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.sim.settings import CameraSettings

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def wall(ahead, colour, left=1.0, right=-1.0, low=-1.0, high=1.0):
    """Its front faces the origin."""
    corners = [(ahead, left, low), (ahead, right, low), (ahead, right, high), (ahead, left, high)]
    return coloured_quads(np.array([corners]), colour)


def picture_of(*meshes, textures=(), pose=(0, 0, 0, 0, 0, 0)):
    """40 x 40, and 90 degrees wide, so the focal length is 20 pixels."""
    scene = build_scene(joined(meshes), textures, np.zeros((4, 4, 3), np.uint8), BLUE)
    return render(scene, (40, 40), np.array([pose], float), field_deg=90)[0]


def box_of(picture, colour):
    rows, columns = np.nonzero((picture == colour).all(axis=2))
    assert len(rows) == (np.ptp(rows) + 1) * (np.ptp(columns) + 1)  # with no crack between its triangles
    return rows.min(), rows.max(), columns.min(), columns.max()


def test_a_wall_is_where_perspective_puts_it():
    assert box_of(picture_of(wall(10, RED, left=5, right=1, low=0, high=3)), RED) == (14, 19, 10, 17)


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_wall_hides_the_further(order):
    picture = picture_of(*[wall(5, RED), wall(10, GREEN, 6, -6)][::order])
    assert box_of(picture, RED) == (16, 23, 16, 23)
    assert tuple(picture[20, 10]) == GREEN


def test_the_camera_pitches_rolls_and_yaws_as_the_car_does():
    def middle(**turn):
        pose = [0, 0, 0, turn.get("roll", 0), turn.get("pitch", 0), turn.get("yaw", 0)]
        return np.mean(np.nonzero(picture_of(wall(10, RED, 6, 4), pose=pose)[..., 0]), axis=1)

    row, column = middle()
    assert middle(pitch=0.2)[0] < row - 3  # the nose goes down
    assert middle(roll=0.4)[0] > row + 3  # the left side goes up
    assert middle(yaw=0.2)[1] > column + 3


def test_ground_that_reaches_behind_the_eye_is_drawn_up_to_the_horizon_and_fades_into_fog():
    ground = coloured_quads(np.array([[(-900, -900, -14), (900, -900, -14), (900, 900, -14), (-900, 900, -14)]]), RED)
    picture = picture_of(ground)
    assert box_of(picture, BLACK) == (0, 19, 0, 39)
    assert box_of(picture, RED) == (21, 39, 0, 39)
    assert picture[20, 20] == pytest.approx((34, 0, 221), abs=1)  # at 560 m, in fog from 300 to 600


def test_a_one_sided_wall_is_not_seen_from_behind():
    (mesh := wall(10, RED)).materials[:, 2] = ONE_SIDED
    assert picture_of(mesh).any()
    assert not picture_of(mesh, pose=(20, 0, 0, 0, 0, np.pi)).any()


def test_a_texture_stands_upright_and_its_holes_show_what_is_behind():
    texels = np.array([[(*RED, 255), (*GREEN, 255)], [(*BLUE, 255), (*RED, 0)]], np.uint8).repeat(8, 0).repeat(8, 1)
    (mesh := wall(1, (255, 255, 255))).materials[:] = 0, -1, CUT_OUT
    mesh.corners[..., :2] = (1 + mesh.points[..., 1:] * (-1, 1)) / 2
    picture = picture_of(mesh, wall(5, (9, 9, 9), 9, -9, -9, 9), textures=[Texture(Image.fromarray(texels), True)])
    assert picture[10::20, 10::20].reshape(4, 3).tolist() == [[*RED], [*GREEN], [*BLUE], [9, 9, 9]]


def test_a_far_texture_is_the_mean_of_its_texels():
    stripes = np.tile(np.array([[(0, 0, 0, 255), (200, 200, 200, 255)]], np.uint8), (64, 32, 1))
    (mesh := wall(4, (255, 255, 255))).materials[:, 0] = 0
    mesh.corners[..., :2] = mesh.points[..., 1:] * 0.37
    assert box_of(picture_of(mesh, textures=[Texture(Image.fromarray(stripes), True)]), (100,) * 3) == (15, 24, 15, 24)


@pytest.mark.parametrize("name", ["corkscrew", "generated-3", "generated-1000004~1"])
def test_plain_scenery_has_asphalt_under_the_car_all_round_the_lap(name):
    track = load_track(name)
    places = np.linspace(20, track.length - 20, 50)
    poses = np.column_stack([points_at(track, places), 0 * places, 0 * places + 1.2, track.pose(places)[2]])
    middles = render(plain_scene(track, load_car("car1-ow1")), (9, 9), poses + np.array([0, 0, 1, 0, 0, 0]))[:, 4, 4]
    assert np.abs(middles - np.array([84, 87, 93])).max() <= 2


def test_a_car_sees_the_one_ahead_until_that_leaves_the_race():
    world = replace(build_world(config := read_config(RaceConfig)), camera=CameraSettings(scenery="plain"))
    race = build_simulator(config, world, 2, DEFAULT_RAY_ANGLES, False, field=2)
    together = race.reset(np.arange(2), Spawns(np.array([100.0, 108.0]), np.zeros(2), np.ones(2))).pictures((64, 64))
    race.remove(np.array([1]))
    alone = race.advance(Controls(2)).pictures((64, 64))
    blue = [np.sum((each[..., 2] > 100) & (each[..., 0] < 35)) for each in (together[0], together[1], alone[0])]
    assert blue[0] > 10
    assert blue[1:] == [0, 0]


MODEL = """
    AC3Db
    MATERIAL "rgb" rgb 1 0.5 1  amb 1 1 1  emis 0.1 0.2 0.3  spec 0 0 0  shi 0  trans 0
    OBJECT world
    loc 10 0 0
    kids 2
    OBJECT poly
    loc 0 1 0
    texture "a road.png" base
    texture empty_texture_no_mapping tiled
    texrep 2 1
    numvert 4
    0 0 0
    1 0 0
    0 0 -1
    1 0 -1
    numsurf 1
    SURF 0x14
    mat 0
    refs 4
    0 0 0
    1 1 0
    2 0 1
    3 1 1
    kids 0
"""


@pytest.mark.parametrize("saved", [bytes, gzip.compress, lambda text: text.replace(b"\n", b"\r\n")])
def test_a_model_is_read_with_z_up_and_its_strips_facing_one_way(saved):
    Path("m.ac").write_bytes(saved(Path(write("m.ac", MODEL)).read_bytes()))
    (part,) = read_model(Path("m.ac"))
    assert part.points.tolist() == [[[10, 0, 1], [11, 0, 1], [10, 1, 1]], [[10, 1, 1], [11, 0, 1], [11, 1, 1]]]
    assert (part.normals == (0, 0, 1)).all()
    assert (part.texture, part.shadow, part.uvs[1, 2, :2].tolist()) == ("a road.png", "", [2, 1])
    assert part.material.emission.tolist() == [0.1, 0.2, 0.3]


def test_a_track_with_no_model_names_the_file_and_suggests_plain():
    with pytest.raises(FileNotFoundError, match=r"^[^\n]*generated-3\.acc[^\n]*scenery=plain[^\n]*$"):
        gymnasium.make("torcs_rl:Torcs-v0", track="generated-3", observation="camera", camera={"scenery": "torcs"})


@pytest.mark.parametrize(
    ("file", "spoil"),
    [
        ("g-track-1.acc", Path.unlink),
        ("g-track-1.acc", lambda file: file.write_bytes(file.read_bytes()[:9000])),
        ("g-track-1.acc", lambda file: write(file, MODEL.replace('texture "a road.png" base', ""))),
        ("background.png", lambda file: file.write_bytes(file.read_bytes()[:900])),
    ],
)
def test_a_broken_scenery_file_is_named_in_one_line(torcs, file, spoil):
    shutil.copytree(torcs.install.tracks["g-track-1"].parent, "own")
    spoil(Path("own", file))
    Path("own/g-track-1.xml").rename("own/mine.xml")
    with pytest.raises(ValueError, match=rf"^[^\n]*own.{file}[^\n]*scenery=plain[^\n]*$"):
        gymnasium.make("torcs_rl:Torcs-v0", track="own/mine.xml", observation="camera", camera={"scenery": "torcs"})


def test_our_picture_of_the_grid_is_that_of_torcs(torcs):
    pictures = []
    for sim, scenery in (("torcs", None), ("embedded", "torcs"), ("embedded", "plain")):
        config = read_config(RaceConfig, [f"sim={sim}"])
        venue = build_venue(config, replace(build_world(config), camera=CameraSettings(scenery=scenery)), [0] * 19)
        try:
            venue.start()
            pictures.append(venue.simulator.advance(Controls(np.float32([COUNTDOWN_CONTROLS])), 30).pictures((64, 64)))
        finally:
            venue.simulator.close()
    real, ours, plain = np.array(pictures, int)
    assert np.abs(ours - real).mean() < 6 < 20 < np.abs(plain - real).mean()


@pytest.mark.parametrize("name", ["dirt-1", "g-track-3"])
def test_tracks_with_odd_textures_are_drawn(torcs, name):
    env = gymnasium.make("torcs_rl:Torcs-v0", track=name, observation="camera", camera={"scenery": "torcs"})
    assert len(np.unique(env.reset(seed=0)[0]["image"].reshape(-1, 3), axis=0)) > 300
