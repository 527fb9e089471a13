"""Reads a TORCS track file, format 3 or 4, and cuts its pieces into segments as TORCS does."""

import hashlib
import math
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from torcs_rl.world.params import Section
from torcs_rl.world.track import LEFT, RIGHT, BorderStyle, Grid, Surface, Track, Verge

USUAL_GRID_M = 25.0  # before the line, where a file does not say
MAX_SEGMENTS = 20_000

_SMALLEST_M, _LARGEST_M = 1e-4, 1e5
_TURN_SIGNS = {"str": 0, "lft": 1, "rgt": -1}
_BORDER_STYLES = {"plan": BorderStyle.FLAT, "curb": BorderStyle.KERB}


class _Dialect:
    """Format 3 keeps in flat keys ("lside width") what format 4 keeps in sections ("Left Side")."""

    def __init__(self, params: Section) -> None:
        version = params["Header"].number("version")
        if version > 4:
            raise ValueError(f"{params.file} has track format {version:g}. TORCS 1.3.7 has formats 3 and 4.")
        self.flat = version < 4
        self.main = params["Main Track"]
        pieces = self.main["segments" if self.flat else "Track Segments"]
        self.pieces = [piece for piece in pieces if piece.text("type")]
        self._surfaces = params["Surfaces"]["List"] if self.flat else params["Surfaces"]
        self.surface = cache(self._surface)

    def _surface(self, name: str) -> Surface:
        section = self._surfaces[name]
        wavelength = section.number("roughness wavelength", 1.0)
        return Surface(
            friction=section.number("friction", 0.8),
            rolling_resistance=section.number("rolling resistance", 0.001),
            bump_height=section.number("roughness") / 2,
            bump_wavenumber=2 * math.pi / wavelength if wavelength else 0.0,
            damage=section.number("dammage", 10.0),
            rebound=section.number("rebound", 1.0 if self.flat else 0.5),
        )

    def defines(self, surface: str) -> bool:
        return self._surfaces.has(surface)

    def verge_key(self, owner: Section, side: int, part: str, key: str) -> tuple[Section, str]:
        if self.flat:
            owner = self.main if part == "Barrier" else owner  # one barrier for the whole track
            return owner, f"{'rl'[side]}{part.lower()} {key.removeprefix('banking ')}"
        return owner[f"{('Right', 'Left')[side]} {part}"], key

    def pit(self, key: str, default: str = "") -> str:
        return self.main.text(f"pit {key}", default) if self.flat else self.main["Pits"].text(key, default)

    @property
    def has_pits(self) -> bool:
        names = {piece.name for piece in self.pieces}
        complete = all(self.pit(key) in names for key in ("entry", "exit", "start", "end"))
        return complete and (not self.flat or self.pit("type") == "track side")


class _Plan(NamedTuple):
    """One piece of the file seen from above, cut into segments."""

    nominal_length: float
    lengths: np.ndarray
    curvatures: np.ndarray


@dataclass(frozen=True)
class _Contents:
    """Equal for two readings of a file that has not changed."""

    digest: bytes
    params: Section = field(compare=False)


def read_track(params: Section) -> Track:
    """The same contents give the same object, so that all simulators of a track share its tables."""
    text = repr([params.file, *((each.tag, each.attrib, len(each)) for each in params.element.iter())])
    track, complaints = _track_and_warnings(_Contents(hashlib.sha256(text.encode()).digest(), params))
    for complaint in complaints:
        warnings.warn(complaint, stacklevel=1)
    return track


@lru_cache(maxsize=128)  # an export reads about 80
def _track_and_warnings(contents: _Contents) -> tuple[Track, list[str]]:
    with warnings.catch_warnings(record=True, action="always") as caught:
        track = parse_track(contents.params)
    return track, [str(each.message) for each in caught]


def parse_track(params: Section) -> Track:
    file = _Dialect(params)
    width = file.main.number("width", 15.0)
    if not file.pieces or not _SMALLEST_M < width < _LARGEST_M:
        raise ValueError(f'{params.file} is not a track: it needs a "Main Track" with a width and segments.')
    plans = list(_plans(file))
    counts = [len(plan.lengths) for plan in plans]
    curvatures = np.concatenate([plan.curvatures for plan in plans])
    lengths = np.concatenate([plan.lengths for plan in plans])
    if not curvatures.any():
        raise ValueError(f"{params.file} has no turn, so it is not a circuit.")
    track = Track(
        name=params.file.stem,
        width=width,
        grid=_grid(params, curvatures, float(lengths.sum())),
        lengths=lengths,
        curvatures=curvatures,
        edge_heights=np.concatenate(list(_edge_heights(file, plans, width))),
        surfaces=list(_road_surfaces(file, counts)),
        verges=list(zip(_verges(file, counts, RIGHT), _verges(file, counts, LEFT), strict=True)),
        pit_side=_pit_side(file, counts),
    )
    turns = lengths * curvatures
    gap = abs((lengths * np.sinc(turns / (2 * np.pi)) * np.exp(1j * (track.headings + turns / 2))).sum())
    if gap > width:
        warnings.warn(
            f"{params.file} ends {gap:.0f} m from where it starts, so no car gets over the line.", stacklevel=1
        )
    return track


def _plans(file: _Dialect) -> Iterator[_Plan]:
    total = 0
    for piece in file.pieces:
        where = f'{piece.file}: segment "{piece.name}"'
        if piece.text("type") not in _TURN_SIGNS:
            raise ValueError(f'{where} has the type "{piece.text("type")}", not str, lft or rgt.')
        sign = _TURN_SIGNS[piece.text("type")]
        if sign:
            radius, arc = piece.number("radius"), piece.number("arc")
            end_radius = piece.number("end radius", radius)
            length = (radius + end_radius) / 2 * arc if radius > _SMALLEST_M and end_radius >= 0 else 0.0
            if 0 <= end_radius < _SMALLEST_M:
                warnings.warn(
                    f'{where} has an "end radius" of 0, which is how TORCS reads an empty one too. '
                    "That can shrink the turn to a point. Remove the entry for an even turn.",
                    stacklevel=1,
                )
                end_radius = _SMALLEST_M
        else:
            length = piece.number("lg")
        if not _SMALLEST_M < length < _LARGEST_M:
            raise ValueError(f"{where} needs a length, or a radius and an arc, between 0.1 mm and 100 km.")
        count = _segment_count(piece, length, file.main.number("profil steps length"))
        total += count
        if total > MAX_SEGMENTS:
            raise ValueError(f"{where} takes the track past the limit of {MAX_SEGMENTS} segments.")
        if not sign:
            yield _Plan(length, np.full(count, length / count), np.zeros(count))
            continue
        # A spiral is a row of arcs of equal length that together turn by the given angle.
        radii = np.linspace(radius, end_radius, count)
        each = arc / (1 / radii).sum() if count > 1 else length
        yield _Plan(length, np.full(count, each), sign / radii)


def _segment_count(piece: Section, length: float, default_step: float) -> int:
    if piece.text("profil", "spline") != "spline":
        return 1
    count = int(piece.number("profil steps", 1))
    step = piece.number("profil steps length", default_step)
    if count == 1 and step > 0:
        # In single precision, as TORCS rounds when the step divides the length.
        count = int(np.float32(min(length / step, MAX_SEGMENTS))) + 1
    return max(count, 1)


def _edge_heights(file: _Dialect, plans: list[_Plan], width: float) -> Iterator[np.ndarray]:
    """Each edge follows a cubic through each piece. Heights, slopes and the grade carry over to the next."""
    end, end_slope = np.zeros(2), np.zeros(2)
    grade: float | None = None

    def per_edge(piece: Section, key: str, default: np.ndarray) -> np.ndarray:
        if piece.has(key):
            return np.full(2, piece.number(key))
        return np.array([piece.number(f"{key} right", default[RIGHT]), piece.number(f"{key} left", default[LEFT])])

    def banked(piece: Section, key: str, middle: float, edges: np.ndarray) -> np.ndarray:
        rise = math.tan(piece.number(key, math.atan2(edges[LEFT] - edges[RIGHT], width))) * width / 2
        return np.array([middle - rise, middle + rise])

    for piece, plan in zip(file.pieces, plans, strict=True):
        start, end = per_edge(piece, "z start", end), per_edge(piece, "z end", end)
        if piece.has("grade"):
            grade = piece.number("grade")
        end_middle = end.mean()
        if grade is not None and not piece.has("z end"):
            end_middle = start.mean() + plan.nominal_length * grade
        start = banked(piece, "banking start", start.mean(), start)
        end = banked(piece, "banking end", end_middle, end)
        if piece.text("profil", "spline") == "spline":
            start_slope = per_edge(piece, "profil start tangent", end_slope)
            end_slope = per_edge(piece, "profil end tangent", end_slope)
        else:
            start_slope = end_slope = (end - start) / plan.nominal_length
        t = np.linspace(0, 1, len(plan.lengths) + 1)[:, None]
        bulge = plan.nominal_length * t * (1 - t) * ((1 - t) * start_slope - t * end_slope)
        heights = start + (end - start) * t * t * (3 - 2 * t) + bulge
        if not np.all(np.abs(heights) < _LARGEST_M):
            raise ValueError(f'{piece.file}: the heights, grade or banking of segment "{piece.name}" pass 100 km.')
        yield np.stack([heights[:-1], heights[1:]], axis=2)


def _road_surfaces(file: _Dialect, counts: list[int]) -> Iterator[Surface]:
    name, undefined = file.main.text("surface", "asphalt"), dict[str, None]()
    for piece, count in zip(file.pieces, counts, strict=True):
        name = piece.text("surface", name)
        undefined |= {} if file.defines(name) else {name: None}
        yield from [file.surface(name)] * count
    for name in undefined:
        warnings.warn(
            f'{file.main.file}: the road\'s surface "{name}" is not in "Surfaces". As in TORCS, its friction is 0.8.',
            stacklevel=1,
        )


def _verges(file: _Dialect, counts: list[int], side: int) -> Iterator[Verge]:
    """What a piece leaves unsaid is as in the piece before, or at first as in the main section."""

    def number(owner: Section, part: str, key: str, default: float) -> float:
        section, name = file.verge_key(owner, side, part, key)
        return section.number(name, default)

    def text(owner: Section, part: str, key: str, default: str) -> str:
        section, name = file.verge_key(owner, side, part, key)
        return section.text(name, default)

    banked = text(file.main, "Side", "banking type", "level") != "level"
    materials = {"Border": "grass", "Side": "grass", "Barrier": "barrier"}
    style, border_width, border_height = "plan", 0.0, 0.0
    end_width = number(file.main, "Side", "width", 0.0)
    for owner, count in zip([file.main, *file.pieces], [0, *counts], strict=True):
        materials = {part: text(owner, part, "surface", name) for part, name in materials.items()}
        style = text(owner, "Border", "style", style)
        border_width = max(number(owner, "Border", "width", border_width), 0.0)
        border_height = number(owner, "Border", "height", 0.0 if file.flat else border_height)
        if owner is file.main:
            continue
        start_width = number(owner, "Side", "start width", end_width)
        end_width = start_width if file.flat else number(owner, "Side", "width", start_width)
        end_width = number(owner, "Side", "end width", end_width)
        widths = np.abs(np.linspace(start_width, end_width, count + 1)).tolist()
        surfaces = {part: file.surface(name) for part, name in materials.items()}
        for index in range(count):
            yield Verge(
                border_width=border_width,
                border_height=border_height,
                border_style=_BORDER_STYLES.get(style, BorderStyle.WALL),
                border_surface=surfaces["Border"],
                runoff_start_width=widths[index],
                runoff_end_width=widths[index + 1],
                runoff_surface=surfaces["Side"],
                barrier_surface=surfaces["Barrier"],
                banked=banked,
            )


def _pit_side(file: _Dialect, counts: list[int]) -> np.ndarray:
    if not file.has_pits:
        return np.zeros(sum(counts))
    names = [piece.name for piece in file.pieces]
    entry, leave = names.index(file.pit("entry")), names.index(file.pit("exit"))
    beside_pits = (np.arange(len(names)) - entry) % len(names) <= (leave - entry) % len(names)
    return np.repeat(beside_pits, counts) * (-1.0 if file.pit("side", "right") == "right" else 1.0)


def pit_stretch(params: Section) -> tuple[float, float] | None:
    """Where on the lap the pits themselves start, and their length, in m."""
    if not (file := _Dialect(params)).has_pits:
        return None
    names, ends = [piece.name for piece in file.pieces], np.cumsum([0, *(plan.lengths.sum() for plan in _plans(file))])
    start, end = ends[names.index(file.pit("start"))], ends[names.index(file.pit("end")) + 1]
    return float(start), float((end - start) % ends[-1])


def _grid(params: Section, curvatures: np.ndarray, length: float) -> Grid:
    """What the track leaves unsaid is as in TORCS's Quick Race."""
    section = params["Starting Grid"]
    inside_of_first_turn = "left" if curvatures[curvatures != 0][0] > 0 else "right"
    sign = 1 if section.text("pole position side", inside_of_first_turn) == "left" else -1
    rows = max(int(section.number("rows", 2)), 1)
    distance = section.number("distance to start", USUAL_GRID_M)
    if not 0 <= distance <= length:
        raise ValueError(
            f'{params.file}: "distance to start" is {distance:g} m. It must be between 0 and {length:.0f}.'
        )
    gaps = section.number("distance between columns", 20.0), section.number("offset within a column", 10.0)
    return Grid(distance, sign * (1 - 2 / (rows + 1)), section.number("initial height", 0.2), rows, *gaps)
