"""Triangles and textures, in the tables that the rasteriser reads."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from torcs_rl.sim.rendering.triangles import CUT_OUT, FLAGS, LEVELS, LIGHT, NO_TEXTURE
from torcs_rl.utils.lanes import LANES

_CELL_M = 40.0  # triangles are culled by the cell that they lie in
_FAR_M = 600.0  # in TORCS's road view, times the track's "fov factor"
_MOST_LEVELS = 13


class Mesh(NamedTuple):
    points: np.ndarray  # (triangle, corner, x | y | z)
    corners: np.ndarray  # (triangle, corner, the rasteriser's columns)
    materials: np.ndarray  # (triangle, texture | shadow texture | flags)

    def of(self, triangles: np.ndarray) -> "Mesh":
        return Mesh(*(table[triangles] for table in self))


class Texture(NamedTuple):
    image: Image.Image  # RGBA, with sides that are powers of two
    has_mipmaps: bool


class Scene(NamedTuple):
    """The car's triangles come after the last cell's."""

    coordinates: np.ndarray  # (x | y | z of each corner in turn, triangle), with `LANES` spare columns
    corners: np.ndarray
    materials: np.ndarray
    spheres: np.ndarray  # (cell, x | y | z | radius)
    ends: np.ndarray  # of each cell's triangles
    texels: np.ndarray  # RGBA in 32 bits: every level of every texture, from the bottom row up
    textures: np.ndarray  # (texture, log2 of width | log2 of height | last level | where each level starts)
    fog: np.ndarray  # RGB, from 0 to 255
    far: float  # m. Fog begins at half of it, and nothing beyond it is drawn

    @property
    def mesh(self) -> Mesh:
        return Mesh(self.coordinates[:, :-LANES].T.reshape(-1, 3, 3), self.corners, self.materials)


def joined(meshes: Sequence[Mesh]) -> Mesh:
    return Mesh(*map(np.concatenate, zip(*meshes, strict=True)))


def coloured(triangles: np.ndarray, colours: ArrayLike) -> Mesh:
    """With no texture. `colours` are RGB from 0 to 255: one for all triangles, or one for each."""
    corners = np.zeros((len(triangles), 3, LIGHT + 3), np.float32)
    corners[..., LIGHT:], material = (
        np.reshape(colours, (-1, 1, 3)) / 255,
        np.array([NO_TEXTURE, NO_TEXTURE, 0], np.int32),
    )
    return Mesh(triangles.astype(np.float32), corners, np.tile(material, (len(triangles), 1)))


def coloured_quads(quads: np.ndarray, colours: ArrayLike) -> Mesh:
    return joined([coloured(quads[:, half], colours) for half in ([0, 1, 2], [0, 2, 3])])


def build_scene(
    land: Mesh, textures: Sequence[Texture], panorama: np.ndarray, fog: ArrayLike, reach: float = 1.0
) -> Scene:
    """`panorama` is an RGB picture, with slopes from -1 to 1 down its rows, and bearings from 0 to 2π along them."""
    points = land.points
    is_large = np.ptp(points, axis=1).max(axis=1) > _CELL_M / 2
    is_cut_out = land.materials[:, FLAGS] & CUT_OUT > 0  # these go last, where most of them are already hidden
    keys = np.column_stack([is_cut_out, is_large, points.mean(axis=1)[:, :2] // _CELL_M])
    order = np.lexsort(keys.T[::-1])
    points, starts = points[order], np.flatnonzero(np.diff(keys[order], axis=0, prepend=np.nan).any(axis=1))
    low, high = np.minimum.reduceat(points.min(axis=1), starts), np.maximum.reduceat(points.max(axis=1), starts)
    spheres = np.column_stack([(low + high) / 2, np.linalg.norm(high - low, axis=1) / 2])
    ends, sky = np.append(starts[1:], len(points)), Texture(Image.fromarray(panorama[::-1]).convert("RGBA"), False)
    return Scene(
        *_tables(land.of(order)),
        spheres,
        ends,
        *_texture_tables([*textures, sky]),
        np.asarray(fog, float),
        _FAR_M * reach,
    )


def with_car(scene: Scene, part: Mesh) -> Scene:
    """A copy, in which every car has that further part."""
    return _with_mesh(scene, joined([scene.mesh, part]))


def with_landmark(scene: Scene, mesh: Mesh) -> Scene:
    """A copy, with that as a first cell, which is never culled."""
    ends, spheres = np.append(0, scene.ends) + len(mesh.points), np.vstack([(0, 0, 0, np.inf), scene.spheres])
    return _with_mesh(scene, joined([mesh, scene.mesh]))._replace(ends=ends, spheres=spheres)


def with_land_lowered(scene: Scene, metres: float) -> Scene:
    coordinates = scene.coordinates.copy()
    coordinates[2::3, : scene.ends[-1]] -= metres
    return scene._replace(coordinates=coordinates, spheres=scene.spheres - (0, 0, metres, 0))


def _with_mesh(scene: Scene, mesh: Mesh) -> Scene:
    coordinates, corners, materials = _tables(mesh)
    return scene._replace(coordinates=coordinates, corners=corners, materials=materials)


def _tables(mesh: Mesh) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    coordinates = np.pad(mesh.points.reshape(-1, 9).T, ((0, 0), (0, LANES)))
    return np.ascontiguousarray(coordinates, np.float32), mesh.corners, mesh.materials


def _texture_tables(textures: Sequence[Texture]) -> tuple[np.ndarray, np.ndarray]:
    table, parts, start = (
        np.zeros((len(textures), LEVELS + _MOST_LEVELS), np.int64),
        [np.full(1, 0xFFFFFFFF, np.uint32)],
        1,
    )
    for row, (image, has_mipmaps) in zip(table, textures, strict=True):
        row[:2] = np.log2(image.size)
        row[2] = last = row[:2].max() * has_mipmaps
        bands = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).split()  # or Pillow would weigh colours by alpha
        for level in range(last + 1):
            bands = tuple(band.reduce(2) for band in bands) if level else bands
            parts.append(_texels(Image.merge("RGBA", bands)).ravel())
            row[LEVELS + level], start = start, start + len(parts[-1])
    return np.concatenate(parts), table


def _texels(image: Image.Image) -> np.ndarray:
    return np.array(image).view("<u4")[..., 0]
