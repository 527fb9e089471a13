"""`camera.scenery=torcs`: a track's own model and textures, and the car's, from an install or the kit."""

import io
import struct
import zlib
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, UnidentifiedImageError

from torcs_rl.sim.rendering.ac3d import ModelPart, read_model
from torcs_rl.sim.rendering.car_models import box_car, wheels_of
from torcs_rl.sim.rendering.ground import points_at
from torcs_rl.sim.rendering.scene import (
    Mesh,
    Scene,
    Texture,
    build_scene,
    coloured_quads,
    joined,
    with_car,
    with_land_lowered,
    with_landmark,
)
from torcs_rl.sim.rendering.triangles import CUT_OUT, NO_TEXTURE, ONE_SIDED
from torcs_rl.world.car import Car
from torcs_rl.world.params import Section, read_params
from torcs_rl.world.track import Track
from torcs_rl.world.track_file import pit_stretch

ADVICE = "camera.scenery=plain needs no such file."
_CUT_OUT_NAMES = ("tree", "trans-", "arbor")  # TORCS knows by these words which textures have holes
_SGI_OF_TWO_PLANES = b"\x01\xda\x00\x02"
_LARGEST_SIDE = 2048
_SCREEN_GAMMA, _PNG_GAMMA = 2.0, 0.45455  # TORCS corrects a PNG file by these, which darkens it a little
_SKY_LIGHT = 0.2  # OpenGL's ambient light, beside the sun's own
_PIT_WALL_M, _PIT_WALL, _PIT_SLICE_M = 4.8, (14, 14, 14), 15.0
_PROBES, _FITS_WITHIN_M = 24, 0.4


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, SyntaxError, EOFError, zlib.error) as error:  # Pillow's SyntaxError is of a PNG
        reason = "it is no picture" if isinstance(error, UnidentifiedImageError) else " ".join(str(error).split())
        reason = reason.rstrip(".") if file.exists() else "it is missing"
        raise ValueError(f"Cannot read the scenery file {file}: {reason}. {ADVICE}") from None


def has_model(track_file: Path, data_dir: Path | None) -> bool:
    return _model_of(_graphic(track_file, data_dir)).is_file()


def _model_of(graphic: Section) -> Path:
    return _find(graphic.text("3d description") or f"{graphic.file.stem}.acc", [graphic.file.parent])


def _graphic(track_file: Path, data_dir: Path | None) -> Section:
    with _reading(track_file):
        return read_params(track_file, data_dir)["Graphic"]


def torcs_scene(
    track: Track, car: Car, track_file: Path, car_file: Path | None, data_dir: Path | None, texels: int
) -> Scene:
    """Textures that have mipmaps are cut to so many `texels` a side. Without its file, the car is of boxes."""
    changes = tuple((file, file.stat().st_mtime_ns) for file in track_file.parent.iterdir() if file.is_file())
    scene = _loaded_scene(track_file, car_file, data_dir, texels, changes)
    with _reading(_model_of(_graphic(track_file, data_dir))):
        lift = _lift(scene.mesh.points[: scene.ends[-1]], track)
    scene = with_car(with_land_lowered(scene, lift), wheels_of(car) if car_file else box_car(car))
    pits = pit_stretch(read_params(track_file, data_dir))
    return with_landmark(scene, _pit_wall(track, *pits)) if pits and pits[1] and track.pit_side.any() else scene


def _pit_wall(track: Track, start: float, length: float) -> Mesh:
    """It is not in the model. TORCS adds it before the pit building, with a team's logo for each pit."""
    places, sign = start + np.linspace(0, length, 2 + int(length / _PIT_SLICE_M)), np.sign(track.pit_side.sum())
    barriers = track.barrier_offsets[track.segment_at(places % track.length), int(sign > 0)].min(axis=1)
    feet, up = points_at(track, places, sign * (barriers - 0.05)), np.array([0, 0, _PIT_WALL_M])
    return coloured_quads(np.stack([feet[:-1], feet[1:], feet[1:] + up, feet[:-1] + up], axis=1), _PIT_WALL)


@lru_cache(maxsize=2)  # a run has several simulators, and loading takes seconds
def _loaded_scene(
    track_file: Path, car_file: Path | None, data_dir: Path | None, texels: int, _changes: Hashable
) -> Scene:
    model, textures = _model_of(graphic := _graphic(track_file, data_dir)), _Textures(texels)
    shared = [data_dir / "data/textures", data_dir / "data/img"] if data_dir else []
    with _reading(model):
        parts = read_model(model)
    land = joined([_mesh(part, graphic, textures, [model.parent, *shared]) for part in parts])
    body = _car_body(car_file, graphic, textures, shared) if car_file else None
    sky = _image(_find(graphic.text("background image", "background.png"), [model.parent, *shared[::-1]]))
    panorama = _panorama(sky, int(graphic.number("background type")), texels)
    fog = 0.8 * 255 * _colour(graphic, "background", (0, 0, 0.1))
    scene = build_scene(land, textures.loaded, panorama, fog, max(graphic.number("fov factor", 1.0), 0.1))
    return with_car(scene, body) if body else scene


class _Textures:
    def __init__(self, texels: int) -> None:
        self._texels, self._numbers, self.loaded = texels, dict[tuple[Path, str], int](), list[Texture]()

    def number_of(self, name: str, folders: Sequence[Path]) -> int:
        if not name:
            return NO_TEXTURE
        if (folders[0], name) not in self._numbers:
            file = _find(name, folders)
            has_mipmaps = not (file.stem.endswith("_n") or "shadow" in file.stem)  # TORCS's rule
            image, most = _image(file), self._texels if has_mipmaps else _LARGEST_SIDE
            shrink = max(max(image.size) / most, 1)
            width, height = (2 ** max(round(np.log2(side / shrink)), 0) for side in image.size)
            bands = [band.resize((width, height), Image.Resampling.BOX) for band in image.split()]
            self._numbers[folders[0], name] = len(self.loaded)
            self.loaded.append(Texture(Image.merge("RGBA", bands), has_mipmaps))
        return self._numbers[folders[0], name]


def _find(name: str, folders: Sequence[Path]) -> Path:
    files = [folder / name.replace("\\", "/").rpartition("/")[2] for folder in folders]
    return next((file for file in files if file.is_file()), files[0])


def _image(file: Path) -> Image.Image:
    with _reading(file):
        image = _opened(file)
        exponent = 1 / (_SCREEN_GAMMA * (image.info.get("gamma") or _PNG_GAMMA)) if image.format == "PNG" else 1
        levels = np.rint(255 * np.linspace(0, 1, 256) ** exponent).astype(int).tolist()
        return image.convert("RGBA").point(3 * levels + list(range(256)))


def _opened(file: Path) -> Image.Image:
    """Pillow lacks SGI's grey with alpha. Its two planes read as one grey picture of twice the height."""
    data = file.read_bytes()
    if data[:2] + data[10:12] != _SGI_OF_TWO_PLANES:
        return Image.open(io.BytesIO(data))
    width, height = struct.unpack(">2H", data[6:10])
    planes = Image.open(io.BytesIO(data[:4] + struct.pack(">4H", 2, width, 2 * height % 2**16, 1) + data[12:]))
    return Image.merge("LA", [planes.crop((0, top, width, top + height)) for top in (height, 0)])


def _colour(graphic: Section, name: str, usual: Sequence[float]) -> np.ndarray:
    return np.array([graphic.number(f"{name} color {band}", each) for band, each in zip("RGB", usual, strict=True)])


def _mesh(part: ModelPart, graphic: Section, textures: _Textures, folders: Sequence[Path]) -> Mesh:
    """Lit once and for all by the track's sun."""
    sun = np.array([graphic.number(f"light position {axis}", 200.0 * (axis == "z")) for axis in "xyz"])
    facing = part.normals @ sun / np.maximum(np.linalg.norm(part.normals, axis=2) * np.linalg.norm(sun), 1e-12)
    ambient, diffuse = _colour(graphic, "ambient", [0.2] * 3), _colour(graphic, "diffuse", [0.8] * 3)
    light = part.material.emission + part.material.colour * (_SKY_LIGHT + ambient + diffuse * facing.clip(0)[..., None])
    uvs = part.uvs - np.floor(part.uvs[:, :1])  # large ones would lose digits
    has_holes = part.material.transparency > 0.01 or any(word in part.texture for word in _CUT_OUT_NAMES)
    numbers = [textures.number_of(name, folders) for name in (part.texture, part.shadow)]
    material = np.array([*numbers, CUT_OUT * has_holes + ONE_SIDED * (not part.is_two_sided)], np.int32)
    corners = np.concatenate([uvs, light.clip(0, 1)], axis=2, dtype=np.float32)
    return Mesh(part.points.astype(np.float32), corners, np.tile(material, (len(corners), 1)))


def _car_body(car_file: Path, graphic: Section, textures: _Textures, shared: Sequence[Path]) -> Mesh:
    with _reading(car_file):
        finest = read_params(car_file)["Graphic Objects"]["Ranges"]["1"].text("car")
    with _reading(model := _find(finest or f"{car_file.stem}.acc", [car_file.parent])):
        parts = read_model(model)
    # Lit from above, as it turns. Its further layers are reflections.
    upward = [part._replace(shadow="", normals=np.broadcast_to((0, 0, 1.0), part.normals.shape)) for part in parts]
    mesh = joined([_mesh(part, graphic, textures, [model.parent, *shared]) for part in upward])
    slopes = np.concatenate([part.normals[..., 2] / np.linalg.norm(part.normals, axis=2).clip(1e-12) for part in parts])
    mesh.corners[..., -3:] = 0.75 + 0.25 * slopes[..., None]
    return mesh


def _lift(triangles: np.ndarray, track: Track) -> float:
    """TORCS raises a track until its lowest point is at 0. The model tells by how much, if it fits the track."""
    lifts, guess, lows, highs = [], -track.edge_heights.min(), triangles.min(axis=1), triangles.max(axis=1)
    for probe in points_at(track, (np.arange(_PROBES) + 0.5) / _PROBES * track.length, 0.1):
        x, y, z = np.moveaxis(triangles[((lows <= probe) & (probe <= highs))[:, :2].all(axis=1)] - probe, 2, 0)
        areas = np.roll(x, -1, 1) * np.roll(y, -2, 1) - np.roll(x, -2, 1) * np.roll(y, -1, 1)  # opposite each corner
        covers = (areas > 0).all(axis=1) | (areas < 0).all(axis=1)
        heights = (areas * z)[covers].sum(axis=1) / areas[covers].sum(axis=1)
        lifts.append(min(heights, key=lambda height: abs(height - guess), default=np.inf))
    lift = float(np.median(lifts))
    if np.isinf(lift) or np.mean(np.abs(np.array(lifts) - lift) < _FITS_WITHIN_M) < 0.75:
        raise ValueError(f"its road is not where that of {track.name} is")
    return lift


def _panorama(image: Image.Image, kind: int, texels: int) -> np.ndarray:
    """Type 4 goes once round, clockwise. The others start lower down, and go four times; type 2 has two rows."""
    height, width = min(2 * texels, 512), min(8 * texels, 4096)

    def rows_up(part: Image.Image, columns: int, rows: int) -> np.ndarray:
        return np.asarray(part.convert("RGB").resize((columns, rows), Image.Resampling.BILINEAR))[::-1]

    if kind == 4:
        return np.ascontiguousarray(rows_up(image, width, height)[:, ::-1])
    halves = [image.crop((0, top, image.width, top + image.height // 2)) for top in (image.height // 2, 0)]
    quarters = [rows_up(each, width // 4, height * 3 // 4) for each in (halves * 2 if kind == 2 else [image] * 4)]
    return np.pad(np.hstack(quarters), ((height // 4, 0), (0, 0), (0, 0)), mode="edge")
