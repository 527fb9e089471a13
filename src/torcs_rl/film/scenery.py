"""Our own view: the track and the cars as flat polygons in perspective, painted from far to near."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from torcs_rl.film.overlay import HEIGHT, WIDTH, Colour
from torcs_rl.world.car import Car
from torcs_rl.world.track import LEFT, RIGHT, SIDE_SIGN, BorderStyle, Track

_SLICE_M, _SIGHT_M = 3.0, 330.0
_BEHIND_M, _ABOVE_M, _AIM_M = 9.0, 3.6, 14.0  # the camera's place, and how far ahead of the car it looks
_FOCAL, _NEAREST_M = 0.72 * WIDTH, 1.0
_BARRIER_M = 0.9
_SKY, _LAND = (150, 195, 235), (96, 134, 84)
# Each has two shades, for alternate slices.
_ASPHALT, _KERB = ((82, 85, 91), (86, 89, 95)), ((205, 50, 45), (238, 238, 238))
_PAVED, _GRASS = ((128, 130, 133), (132, 134, 137)), ((108, 152, 88), (113, 158, 92))
_SAND, _BARRIER = ((196, 178, 132), (201, 183, 137)), ((188, 192, 198), (168, 172, 180))
_LINE, _TYRE = (235, 235, 235), (28, 28, 30)
# A car's boxes: from the tail, to the nose, from the right, to the left, in lengths and widths; from and to a height.
_WHEELS = [(x - 0.07, x + 0.07, y - 0.1, y + 0.1, 0, 0.64) for x in (-0.33, 0.3) for y in (-0.46, 0.46)]
_BODY = [
    (0.4, 0.5, -0.48, 0.48, 0.08, 0.18),
    (0.1, 0.46, -0.11, 0.11, 0.15, 0.45),
    (-0.42, 0.12, -0.33, 0.33, 0.1, 0.5),
    (-0.3, -0.02, -0.1, 0.1, 0.5, 0.9),
    (-0.5, -0.42, -0.36, 0.36, 0.8, 0.95),
]
_FACES = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [1, 5, 7, 3]])  # back, front, sides, top
_SHADES = (0.72, 0.72, 0.58, 0.58, 1.0)


class Figure(NamedTuple):
    """A car to draw. A colour with a fourth number is seen through."""

    place: float  # m along the lap
    track_pos: float
    yaw: float
    colour: Colour


class Scenery:
    def __init__(self, track: Track, car: Car) -> None:
        self._track, self._size = track, np.array([car.length, car.width, 1.0])
        self._count = 2 * int(track.length / _SLICE_M / 2)
        slices = [list(self._slice(index)) for index in range(self._count)]
        self._quads = [np.array([corners for corners, _ in each]) for each in slices]
        self._colours = [[colour for _, colour in each] for each in slices]

    def frame(self, cars: Sequence[Figure], heading: float) -> Image.Image:
        """From behind the first car, looking along `heading`."""
        track, own = self._track, cars[0]
        forward = np.array([np.cos(heading), np.sin(heading), 0])
        centre = self._point(own.place, own.track_pos * track.width / 2)
        eye, aim = centre - _BEHIND_M * forward, centre + _AIM_M * forward
        eye[2] = max(centre[2], self._point(own.place - _BEHIND_M, 0)[2]) + _ABOVE_M
        aim[2] = self._point(own.place + _AIM_M, 0)[2]
        ahead = (aim - eye) / np.linalg.norm(aim - eye)
        right = np.array([forward[1], -forward[0], 0])
        axes = np.array([right, np.cross(ahead, right), ahead]).T

        frame = Image.new("RGB", (WIDTH, HEIGHT), _SKY)
        pen = ImageDraw.Draw(frame, "RGBA")
        horizon = HEIGHT / 2 + _FOCAL * ahead[2] / np.hypot(*ahead[:2])
        pen.rectangle((0, min(horizon, HEIGHT), WIDTH, HEIGHT), _LAND)
        first = int((own.place - 4 * _BEHIND_M) / track.length * self._count)
        shown = [index % self._count for index in range(first, first + int(_SIGHT_M / _SLICE_M))]
        seen = [(self._quads[index] - eye) @ axes for index in shown]
        things = [(quads[0, :, 2].max(), quads, self._colours[index]) for index, quads in zip(shown, seen, strict=True)]
        for car in cars:
            if (car.place - own.place + 2 * _BEHIND_M) % track.length < _SIGHT_M - 4 * _BEHIND_M:
                quads, colours = self._car(car, eye)
                quads = (quads - eye) @ axes
                things.append((quads[..., 2].min() - 2 * _SLICE_M, quads, colours))  # after the road that it stands on
        for _, quads, colours in sorted(things, key=lambda thing: -thing[0]):
            _paint(pen, quads, colours)
        return frame

    def _point(self, place: float, offset: float, height: float = 0.0) -> np.ndarray:
        track, place = self._track, place % self._track.length
        segment = int(track.segment_at(place))
        starts, ends = track.edge_heights[segment].T
        edges = starts + (ends - starts) * (place - track.starts[segment]) / track.lengths[segment]
        x, y, _ = track.pose(place, offset)
        return np.array([x, y, np.interp(offset, SIDE_SIGN * track.width / 2, edges) + height])

    def _slice(self, index: int) -> Iterator[tuple[list[np.ndarray], Colour]]:
        """The road comes first."""
        track, half, shade = self._track, self._track.width / 2, index % 2
        near, far = np.array([index, index + 1.02]) * track.length / self._count  # with no crack between two
        segment = int(track.segment_at((near + far) / 2 % track.length))

        def strip(inner: float, outer: float, height: float = 0.0) -> list[np.ndarray]:
            corners = ((near, inner, 0.0), (far, inner, 0.0), (far, outer, height), (near, outer, height))
            return [self._point(*corner) for corner in corners]

        yield strip(-half, half), _ASPHALT[shade] if index else _LINE
        for side in (RIGHT, LEFT):
            verge, sign = track.verges[segment][side], SIDE_SIGN[side]
            border, barrier = half + verge.border_width, track.barrier_offsets[segment, side].mean()
            friction, drag = verge.runoff_surface[:2]
            runoff = _PAVED if friction >= 0.95 else _SAND if drag > 0.04 else _GRASS
            yield strip(sign * border, sign * barrier), runoff[shade]
            yield (
                strip(sign * half, sign * border),
                (_KERB if verge.border_style == BorderStyle.KERB else _PAVED)[shade],
            )
            yield strip(sign * (half - 0.2), sign * half), _LINE
            yield strip(sign * barrier, sign * barrier, _BARRIER_M), _BARRIER[shade]
            if verge.has_wall:
                yield strip(sign * half, sign * half, verge.border_height), _BARRIER[shade]

    def _car(self, car: Figure, eye: np.ndarray) -> tuple[np.ndarray, list[Colour]]:
        offset = car.track_pos * self._track.width / 2
        tail, nose = (self._point(car.place + way, offset) for way in (-2, 2))
        cosine, sine = np.cos(car.yaw), np.sin(car.yaw)
        turn = np.array([[cosine, sine, (nose[2] - tail[2]) / 4], [-sine, cosine, 0], [0, 0, 1]])
        bounds = np.reshape(_WHEELS + _BODY, (-1, 3, 2))
        boxes = np.array([np.stack(np.meshgrid(*box, indexing="ij"), -1).reshape(8, 3) for box in bounds])
        boxes = (boxes * self._size) @ turn + self._point(car.place, offset)
        quads, colours = [], []
        for index in np.argsort(-np.linalg.norm(boxes.mean(axis=1) - eye, axis=1)):
            paint = _TYRE if index < len(_WHEELS) else car.colour[:3]
            for face, shade in zip(boxes[index][_FACES], _SHADES, strict=True):
                if (face.mean(axis=0) - boxes[index].mean(axis=0)) @ (eye - face.mean(axis=0)) > 0:
                    quads.append(face)
                    colours.append((*(int(shade * part) for part in paint), *car.colour[3:]))
        return np.array(quads), colours


def _paint(pen: ImageDraw.ImageDraw, quads: np.ndarray, colours: Sequence[Colour]) -> None:
    """`quads` are (quad, corner, right|down|ahead) from the camera."""
    depths = quads[..., 2]
    pixels = _pixels(quads).reshape(len(quads), -1).tolist()
    for index, (nearest, furthest) in enumerate(zip(depths.min(1).tolist(), depths.max(1).tolist(), strict=True)):
        if nearest >= _NEAREST_M:
            pen.polygon(pixels[index], colours[index])
        elif furthest > _NEAREST_M:
            pen.polygon(_pixels(_before_the_lens(quads[index])).ravel().tolist(), colours[index])


def _pixels(points: np.ndarray) -> np.ndarray:
    return points[..., :2] / np.maximum(points[..., 2:], _NEAREST_M) * _FOCAL + (WIDTH / 2, HEIGHT / 2)


def _before_the_lens(corners: np.ndarray) -> np.ndarray:
    kept = []
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        kept += [start] * bool(start[2] >= _NEAREST_M)
        if (start[2] >= _NEAREST_M) != (end[2] >= _NEAREST_M):
            kept.append(start + (end - start) * (_NEAREST_M - start[2]) / (end[2] - start[2]))
    return np.array(kept)
