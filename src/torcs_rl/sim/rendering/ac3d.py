"""Reads a model in AC3D's text format, with TORCS's additions: normals, strips, and layers of textures."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

_POLYGON, _STRIP, _KIND, _TWO_SIDED = 0, 4, 0x0F, 0x20
_Z_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])  # for rows. The file has y up


class Material(NamedTuple):
    colour: np.ndarray  # RGB, from 0 to 1
    emission: np.ndarray
    transparency: float


class ModelPart(NamedTuple):
    """Triangles that look alike. The arrays are (triangle, corner, ...), with z up."""

    points: np.ndarray
    normals: np.ndarray
    uvs: np.ndarray  # of the texture, and of the shadow
    texture: str  # a file's name, or empty
    shadow: str
    material: Material
    is_two_sided: bool


@dataclass
class _Object:
    to_world: np.ndarray  # 4 x 4, for rows
    own: np.ndarray = field(default_factory=lambda: np.eye(4))
    textures: dict[str, str] = field(default_factory=dict)  # by layer
    repeat: list[float] = field(default_factory=lambda: [1.0, 1.0])
    shift: list[float] = field(default_factory=lambda: [0.0, 0.0])
    vertices: np.ndarray = field(default_factory=lambda: np.zeros((0, 3)))
    corners: dict[tuple[int, int], list[list[str]]] = field(default_factory=dict)  # by flags and material


def read_model(file: Path) -> list[ModelPart]:
    data = file.read_bytes()
    lines = iter((gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data).decode("latin-1").splitlines())
    if not next(lines, "").startswith("AC3D"):
        raise ValueError("it is no AC3D model")
    try:
        parts = list(_parts(lines, [], np.eye(4)))
    except (IndexError, RuntimeError) as error:  # as a generator reports that the lines have run out
        raise ValueError("it is cut short or damaged") from error
    if not parts or not all(np.isfinite(part.points.sum() + part.uvs.sum()) for part in parts):
        raise ValueError("it has no surfaces that can be drawn")
    return parts


def _parts(lines: Iterator[str], materials: list[Material], to_world: np.ndarray) -> Iterator[ModelPart]:
    """Of the next object and its children."""
    current, flags, material = _Object(to_world), 0, 0
    line = next(lines, None)
    while line is not None:  # TORCS's own files announce more children than they have
        key, *words = line.split() or [""]
        if key == "MATERIAL":
            colour, emission = (np.array(words[words.index(each, 1) + 1 :][:3], float) for each in ("rgb", "emis"))
            materials.append(Material(colour, emission, float(words[-1])))
        elif key == "texture" and '"' in line and '"(null)"' not in line:
            _, name, layer = line.split('"')
            current.textures[layer.strip() or "base"] = name
        elif key in ("texrep", "texoff"):
            (current.repeat if key == "texrep" else current.shift)[:] = map(float, words)
        elif key == "loc":
            current.own[3, :3] = np.array(words, float)
        elif key == "rot":
            current.own[:3, :3] = np.array(words, float).reshape(3, 3)
        elif key == "data":
            next(lines)
        elif key == "numvert" and int(words[0]):
            current.vertices = np.array([next(lines).split() for _ in range(int(words[0]))], float)
        elif key == "SURF":
            flags = int(words[0], 0)
        elif key == "mat":
            material = int(words[0])
        elif key == "refs":
            refs = [[*next(lines).split(), "0", "0"][:5] for _ in range(int(words[0]))]
            current.corners.setdefault((flags, material), []).extend(refs[i] for i in _triangles(flags, len(refs)))
        elif key == "kids":
            yield from _parts_of(current, materials)
            for _ in range(int(words[0])):
                yield from _parts(lines, materials, current.own @ to_world)
            return
        line = next(lines)


def _triangles(flags: int, count: int) -> list[int]:
    """Their corners, anticlockwise. A line has none."""
    if flags & _KIND == _STRIP:
        return [each for i in range(count - 2) for each in (i + i % 2, i + 1 - i % 2, i + 2)]
    return [each for i in range(1, count - 1) for each in (0, i, i + 1)] if flags & _KIND == _POLYGON else []


def _parts_of(source: _Object, materials: list[Material]) -> Iterator[ModelPart]:
    to_world = source.own @ source.to_world
    turn, shift = to_world[:3, :3] @ _Z_UP, to_world[3, :3] @ _Z_UP
    for (flags, material), rows in source.corners.items():
        if not rows:
            continue
        refs = np.array(rows, float).reshape(-1, 3, 5)
        vertices = source.vertices[refs[..., 0].astype(int)]
        points = vertices[..., :3] @ turn + shift
        if vertices.shape[2] == 6:
            normals = vertices[..., 3:] @ turn
        else:
            normals = np.cross(points[:, 1:2] - points[:, :1], points[:, 2:] - points[:, :1]).repeat(3, axis=1)
        refs[..., 1:3] = refs[..., 1:3] * source.repeat + source.shift
        names = source.textures.get("base", ""), source.textures.get("tiled", "")
        yield ModelPart(points, normals, refs[..., 1:], *names, materials[material], bool(flags & _TWO_SIDED))
