"""Makes a track from a seed. The ranges cover those of TORCS's own tracks, and go beyond them in grip and tightness.

Papers compare on these tracks by name, so a seed's track must never change. A test holds their digests.
"""

import math

import numpy as np

from torcs_rl.world.layouts import Layout, LayoutStyle, draw_layout
from torcs_rl.world.stable_random import StableRandom
from torcs_rl.world.track import LEFT, RIGHT, BorderStyle, Grid, Surface, Track, Verge

GENERATED = "generated-"  # and the seed

_OVAL_SHARE = 0.08
_STEEPEST = 0.22
_GRASS = Surface(0.5, 0.03, 0.015, 2 * math.pi / 4, 10.0, 0.5)
_SAND = Surface(0.6, 0.1, 0.015, 2 * math.pi / 4, 10.0, 0.5)
_CONCRETE = Surface(0.9, 0.004, 0.0005, 2 * math.pi / 0.5, 10.0, 0.5)
_BARRIER = Surface(0.0, 0.001, 0.0, 2 * math.pi, 10.0, 0.5)


def generate_track(seed: int) -> Track:
    rng = StableRandom(name := f"{GENERATED}{seed}")
    is_oval = rng.happens(_OVAL_SHARE)
    style = _oval_style(rng) if is_oval else _road_style(rng)
    layout = draw_layout(style, rng)
    places = np.cumsum([0, *layout.lengths])  # of the segments' ends
    middle = np.zeros(len(places)) if is_oval or rng.happens(0.1) else _heights(places, rng)
    rise = _banking(layout, places, is_oval, rng) * style.width / 2
    edges = np.column_stack([middle - rise, middle + rise])
    surfaces = _road_surfaces(places, rng)
    return Track(
        name=name,
        width=style.width,
        grid=Grid(25.0, rng.sign() / 3, 0.2),
        lengths=layout.lengths,
        curvatures=layout.curvatures,
        edge_heights=np.stack([edges[:-1], edges[1:]], axis=2) - edges.min(),
        surfaces=surfaces,
        verges=_verges(layout, places, style.width, surfaces[0], rng),
        pit_side=np.zeros(len(layout.lengths)),
    )


def _oval_style(rng: StableRandom) -> LayoutStyle:
    return LayoutStyle(
        rng.uniform(1500, 5000), round(rng.uniform(12, 30)), rng.choice((3, 4, 4)), rng.uniform(150, 500), 0, 0, 8.0
    )


def _road_style(rng: StableRandom) -> LayoutStyle:
    length = rng.uniform(2000, 6500)
    return LayoutStyle(
        length=length,
        width=rng.choice((8, 9, 9, 10, 10, 10, 11, 11, 12, 12, 12, 13, 14, 15, 15, 16, 18)),
        corners=int(np.clip(length / rng.log_uniform(130, 450), 6, 32)),
        radius=rng.log_uniform(50, 320),
        hairpins=rng.choice((0, 0, 1, 1, 2)),
        chicanes=rng.choice((0, 0, 1, 1, 2, 3)),
        step=rng.choice((4.0, 6.0, 8.0, 8.0, 10.0)),
    )


def _waves(places: np.ndarray, shortest_m: float, rng: StableRandom) -> np.ndarray:
    """A smooth curve that repeats each lap, with a standard deviation of about 1."""
    cycles = np.rint([rng.log_uniform(1, max(places[-1] / shortest_m, 1)) for _ in range(6)])
    phases = np.outer(places / places[-1], 2 * np.pi * cycles) + rng.uniforms(0, 2 * np.pi, len(cycles))
    return np.sin(phases).sum(axis=1) / math.sqrt(len(cycles) / 2)


def _away_from_the_grid(places: np.ndarray, rng: StableRandom) -> np.ndarray:
    """The metres past a random place, the shorter way round."""
    length = places[-1]
    return (places - rng.uniform(80, length - 180) + length / 2) % length - length / 2


def _heights(places: np.ndarray, rng: StableRandom) -> np.ndarray:
    """Of the centre line: long hills, and then ramps, crests and dips."""
    slopes = rng.uniform(0, 0.045) * _waves(places, 300, rng)
    sharpest = rng.log_uniform(0.002, 0.012)  # 1/m, of the vertical curvature
    for _ in range(int(places[-1] / 1000 * rng.uniform(0.5, 4))):
        reach = rng.log_uniform(8, 40)
        past = _away_from_the_grid(places, rng) / reach
        shape = np.exp(-(past**2) / 2) * (past if rng.happens(0.5) else 1.65)  # each with a steepest change of 1
        slopes += shape * rng.sign() * min(sharpest * rng.uniform(0.2, 1) * reach, 0.1)
    lengths, slopes = np.diff(places), (slopes[:-1] + slopes[1:]) / 2
    slopes -= slopes @ lengths / places[-1]
    return np.cumsum([0, *(slopes * lengths)]) * min(1, _STEEPEST / np.abs(slopes).max())


def _banking(layout: Layout, places: np.ndarray, is_oval: bool, rng: StableRandom) -> np.ndarray:
    """Rise over run, towards the left. Most banked turns lean inwards."""
    most = rng.uniform(0, 0.3) if is_oval else rng.choice((0.0, 0.04, 0.08, 0.12, 0.19))
    ways = np.sign(layout.curvatures)
    turns = np.cumsum(np.diff(ways, prepend=0) != 0)
    shares = np.maximum(rng.uniforms(-0.5, 1, turns[-1] + 1), 1 if is_oval else -0.3)
    wanted = -ways * most * shares[turns]
    ramp_m, middles = rng.uniform(35, 70) if is_oval else rng.log_uniform(8, 25), places[:-1] + layout.lengths / 2
    smoothed = []
    for some in np.array_split(places, len(places) // 32):  # which stay in the CPU's cache
        gaps = np.abs(some[:, None] - middles)
        ramps = np.minimum(gaps, places[-1] - gaps) / ramp_m
        weights = layout.lengths * np.exp(-(ramps**2) / 2, out=np.zeros_like(ramps), where=ramps < 10)
        smoothed.append(weights @ wanted / weights.sum(axis=1))
    return np.concatenate(smoothed)


def _road_surfaces(places: np.ndarray, rng: StableRandom) -> list[Surface]:
    low, high = rng.choice([(0.75, 1.0), (1.25, 1.6), (1.5, 2.1), *[(1.0, 1.25)] * 7])
    road = Surface(round(rng.uniform(low, high), 2), rng.choice((0.001, 0.001, 0.004, 0.015, 0.02)), 0, 1, 10.0, 0.5)
    surfaces = [road] * (len(places) - 1)
    for _ in range(rng.choice((0, 0, 0, 1, 2, 4))):
        height, wavelength = rng.choice([(0, 1), (0.0025, 1), (0.005, 1), (0.0075, 0.7), (0.015, 0.7), (0.01, 4)])
        friction = round(road.friction * rng.uniform(0.8, 1.08), 2)
        patch = road._replace(friction=friction, bump_height=height, bump_wavenumber=2 * math.pi / wavelength)
        for index in np.flatnonzero(np.abs(_away_from_the_grid(places, rng)[:-1]) < rng.log_uniform(20, 300)):
            surfaces[index] = patch
    return surfaces


def _closing_in_gently(widths: np.ndarray, places: np.ndarray) -> np.ndarray:
    """The largest widths, within those, that change by 0.3 m for each metre at most."""
    rise, laps = 0.3 * np.add.outer([-places[-1], 0, places[-1]], places[:-1]).ravel(), np.tile(widths, 3)
    after, before = np.minimum.accumulate(laps - rise) + rise, np.minimum.accumulate((laps + rise)[::-1])[::-1] - rise
    return np.minimum(np.split(np.minimum(after, before), 3)[1], widths)


def _verges(
    layout: Layout, places: np.ndarray, width: float, road: Surface, rng: StableRandom
) -> list[tuple[Verge, Verge]]:
    """A border, which in turns may be a kerb, and run-off up to the barrier."""
    border, kerb_height = rng.choice((0.5, 1.0, 1.0, 1.5)), rng.choice((0.0, 0.05, 0.05, 0.1, 0.15))
    kerb = road._replace(friction=road.friction * 0.92, bump_height=rng.choice((0, 0.01, 0.02)), bump_wavenumber=21.0)
    flat, runoff = rng.choice((road, _CONCRETE, _GRASS)), rng.choice((_GRASS, _GRASS, _SAND, _CONCRETE))
    usual, is_banked, sides = rng.log_uniform(0.3, 16), rng.happens(0.5), []
    for side in (RIGHT, LEFT):
        spare = layout.room[:, side] - width / 2 - 0.3
        borders = np.minimum(border, spare - 0.1)
        most = np.minimum(spare - borders, np.roll(spare - borders, 1))  # at each segment's start
        wanted = np.minimum(usual * np.exp(0.4 * _waves(places, 250, rng)[:-1]), most)
        starts = _closing_in_gently(wanted, places)
        has_kerb = (np.abs(layout.curvatures) > 1 / 250) & (kerb_height > 0)
        kinds = [(kerb_height, BorderStyle.KERB, kerb) if each else (0.0, BorderStyle.FLAT, flat) for each in has_kerb]
        columns = zip(borders.tolist(), kinds, starts.tolist(), np.roll(starts, -1).tolist(), strict=True)
        sides.append([Verge(own, *kind, start, end, runoff, _BARRIER, is_banked) for own, kind, start, end in columns])
    return list(zip(sides[RIGHT], sides[LEFT], strict=True))
