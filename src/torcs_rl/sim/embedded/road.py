"""Where a point is on the track, and how high the ground is there."""

import numpy as np

from torcs_rl.sim.embedded.maths import atan2, cos, rotate, sin
from torcs_rl.sim.embedded.road_tables import ROAD_STRIP, STRIPS, Patch, patch_at
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import Lanes, sqrt, where


@inlined
def place_on(patch: Patch, x: Lanes, y: Lanes) -> tuple[Lanes, Lanes]:
    """(along, offset) of a world point: polar coordinates about the turn's centre, in a form that needs none."""
    ahead, left = rotate(x - patch.x, y - patch.y, patch.cos, -patch.sin)
    k = patch.curvature
    sine, cosine = k * ahead, 1.0 - k * left
    offset = (2.0 * left - k * (ahead * ahead + left * left)) / (1.0 + sqrt(sine * sine + cosine * cosine))
    return atan2(sine, cosine) / k, offset


@inlined
def smooth_height(patch: Patch, along: Lanes, offset: Lanes) -> Lanes:
    across = offset - patch.edge - patch.edge_slope * along
    banking = patch.banking + patch.banking_slope * along
    kerb = patch.kerb_rise * (patch.kerb_ramp + patch.kerb_ramp_slope * across)
    return patch.z + patch.z_slope * along + across * sin(banking) / cos(banking) + kerb


@inlined
def bump_height(patch: Patch, along: Lanes, offset: Lanes) -> Lanes:
    """Rough ground is an egg crate. A kerb has ribs, which grow towards its outer edge."""
    across = offset - patch.edge - patch.edge_slope * along
    ramp = patch.kerb_ramp + patch.kerb_ramp_slope * across
    profile = where(patch.kerb_ramp_slope != 0.0, ramp, sin(patch.bump_wavenumber * across))
    return patch.bump_height * profile * sin(patch.bump_wavenumber_along * (along + patch.half_length))


@routine
def ground_height(patch: Patch, along: float, offset: float) -> float:
    return smooth_height(patch, along, offset) + bump_height(patch, along, offset)


@routine
def find_segment(patches: np.ndarray, segment: int, x: float, y: float) -> tuple[int, float, float]:
    """(segment, along, offset) of a point, walking from a segment near it. The walk never turns back."""
    count = len(patches) // STRIPS
    direction, along, offset = 0, 0.0, 0.0
    for _ in range(count):
        road = patch_at(patches, segment * STRIPS + ROAD_STRIP)
        along, offset = place_on(road, x, y)
        step = 1 if along > road.half_length else -1 if along < -road.half_length else 0
        if step == 0 or step == -direction:
            break
        direction = step
        segment = (segment + step + count) % count
    return segment, along, offset


@routine
def find_patch(patches: np.ndarray, segment: int, offset: float) -> Patch:
    row = segment * STRIPS + ROAD_STRIP
    while offset < patch_at(patches, row).min_offset and row % STRIPS > 0:
        row -= 1
    while offset > patch_at(patches, row).max_offset and row % STRIPS < STRIPS - 1:
        row += 1
    return patch_at(patches, row)
