"""Writes a track as a TORCS file of format 4, with a piece for each segment."""

import math
from pathlib import Path
from typing import Any

from torcs_rl.world.params import Section, params_from
from torcs_rl.world.track import LEFT, RIGHT, BorderStyle, Surface, Track, Verge

_STYLES = {BorderStyle.FLAT: "plan", BorderStyle.KERB: "curb", BorderStyle.WALL: "wall"}
_SIDES = {RIGHT: "Right", LEFT: "Left"}
# Of TORCS's own data/textures, for its tool trackgen.
_TEXTURES = {
    "road": "tr-asphalt-both.rgb",
    "kerb": "tr-curb-l.rgb",
    "verge": "tr-grass6.rgb",
    "barrier": "tr-barrier.rgb",
}


def track_as_params(track: Track) -> Section:
    """It has no pits and no scenery. `read_track` gives the same track again, but for rounding."""
    surfaces: dict[tuple[str, Surface], str] = {}

    def name_of(use: str, surface: Surface) -> str:
        return surfaces.setdefault((use, surface), f"{use}-{len(surfaces) + 1}")

    def parts_of(verge: Verge, side: str) -> dict[str, Any]:
        border = name_of("kerb" if verge.border_style == BorderStyle.KERB else "verge", verge.border_surface)
        return {
            f"{side} Border": {"width": verge.border_width, "height": verge.border_height}
            | {"style": _STYLES[verge.border_style], "surface": border},
            f"{side} Side": {"start width": verge.runoff_start_width, "end width": verge.runoff_end_width}
            | {"surface": name_of("verge", verge.runoff_surface)},
            f"{side} Barrier": {"style": "wall", "width": 0.2, "height": 0.8}
            | {"surface": name_of("barrier", verge.barrier_surface)},
        }

    pieces, before = {}, dict[str, Any]()
    for index, verges in enumerate(track.verges):
        parts = {"surface": name_of("road", track.surfaces[index])}
        parts |= parts_of(verges[RIGHT], "Right") | parts_of(verges[LEFT], "Left")
        # What a piece leaves unsaid is as in the piece before.
        new = {key: part for key, part in parts.items() if part != before.get(key) or key.endswith("Side")}
        pieces[f"s{index + 1}"], before = _shape(track, index) | new, parts
    banking = {
        f"{name} Side": {"banking type": "tangent" if track.verges[0][side].banked else "level"}
        for side, name in _SIDES.items()
    }
    grid = track.grid
    contents = {
        "Header": {
            "name": track.name,
            "category": "road",
            "version": 4,
            "author": "torcs_rl",
            "description": track.name,
        },
        "Surfaces": {name: _surface(*key) for key, name in surfaces.items()},
        "Starting Grid": {
            "rows": grid.abreast,
            "pole position side": "left" if grid.track_pos > 0 else "right",
            "distance to start": grid.distance_to_start,
            "distance between columns": grid.row_gap,
            "offset within a column": grid.stagger,
            "initial height": grid.drop_height,
        },
        "Main Track": {"width": track.width, **banking, "Track Segments": pieces},
    }
    return params_from(Path(f"{track.name}.xml"), contents)


def with_scenery(params: Section) -> Section:
    """It names the model that TORCS's window needs, and that TORCS's trackgen makes from the file."""
    graphic = params.add("Graphic")
    graphic.put("3d description", f"{params.name}.ac")
    graphic.put("background image", "background.png")
    graphic.add("Terrain Generation").put("track step", 20.0)  # m. Without one, trackgen crashes
    return params


def _shape(track: Track, index: int) -> dict[str, Any]:
    length, curvature = float(track.lengths[index]), float(track.curvatures[index])
    plan: dict[str, Any] = {"type": "str", "lg": length}
    if curvature:
        plan = {"type": "lft" if curvature > 0 else "rgt", "radius": 1 / abs(curvature), "arc": length * abs(curvature)}
    heights = {
        f"z {end} {name.lower()}": float(track.edge_heights[index, side, column])
        for column, end in enumerate(("start", "end"))
        for side, name in _SIDES.items()
    }
    return plan | {"profil": "linear"} | heights


def _surface(use: str, surface: Surface) -> dict[str, Any]:
    return {
        "friction": surface.friction,
        "rolling resistance": surface.rolling_resistance,
        "roughness": 2 * surface.bump_height,
        "roughness wavelength": 2 * math.pi / surface.bump_wavenumber if surface.bump_wavenumber else 0.0,
        "dammage": surface.damage,
        "rebound": surface.rebound,
        "texture name": _TEXTURES[use],
        "texture type": "continuous",
        "texture size": 4.0 if use == "kerb" else 20.0,
    }
