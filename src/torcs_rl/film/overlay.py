"""What every frame shows on top of its picture: the title, the clock, the instruments and a map."""

import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import matplotlib as mpl
import numpy as np
from matplotlib.ft2font import FT2Font
from PIL import Image, ImageDraw, ImageFont

from torcs_rl.world.track import Track

WIDTH, HEIGHT, RATE = 1280, 720, 25
_FONT = Path(mpl.get_data_path(), "fonts/ttf/DejaVuSans-Bold.ttf")
_MARGIN, _MAP = 20, 190  # pixels
_PANEL, _WHITE, _GREY = (12, 16, 22, 175), (255, 255, 255), (190, 198, 206)
_RED, _GREEN, _AMBER = (235, 64, 52), (52, 199, 89), (255, 196, 0)

Colour = tuple[int, ...]


class Instruments(NamedTuple):
    """Named as in telemetry."""

    time: float
    speedX: float
    gear: float
    accel: float
    brake: float
    steer: float
    damage: float


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size)


class Overlay:
    """`note` says where the picture comes from."""

    def __init__(self, title: str, note: str, track: Track) -> None:
        self._title, self._note = " ".join(title.split()), note
        glyphs = FT2Font(str(_FONT)).get_charmap()
        if missing := "".join(dict.fromkeys(each for each in self._title if ord(each) not in glyphs)):
            warnings.warn(f"the video's font lacks {missing}, so the title has boxes in their place.", stacklevel=1)
        room = WIDTH - 520
        self._title_font = font(next((size for size in range(34, 9, -2) if font(size).getlength(title) < room), 10))
        x, y, _ = track.pose(np.linspace(0, track.length, 300))
        self._middle = complex(x.min() + x.max(), y.min() + y.max()) / 2
        self._scale = (_MAP - 24) / max(np.ptp(x), np.ptp(y))
        self._road = [self._on_map(*point) for point in zip(x, y, strict=True)]

    def draw(
        self, frame: Image.Image, now: Instruments, dots: Sequence[tuple[float, float, Colour]], remark: str = ""
    ) -> None:
        """`dots` are cars on the map, the last on top."""
        pen = ImageDraw.Draw(frame, "RGBA")
        if self._title:
            _label(pen, (_MARGIN + 14, _MARGIN + 28), self._title, self._title_font, "lm")
        _label(pen, (WIDTH - _MARGIN - 14, HEIGHT - _MARGIN - 14), self._note, font(16), "rm", _AMBER)
        minutes, seconds = divmod(round(max(now.time, 0), 3), 60)
        _label(pen, (WIDTH - _MARGIN - 14, _MARGIN + 28), f"{minutes:.0f}:{seconds:06.3f}", font(36), "rm")
        if remark:
            _label(pen, (WIDTH - _MARGIN - 14, _MARGIN + 78), remark, font(18), "rm", _GREY)
        self._draw_instruments(pen, now)
        left, top = WIDTH - _MARGIN - _MAP, HEIGHT - _MARGIN - _MAP - 44
        pen.rounded_rectangle((left, top, left + _MAP, top + _MAP), 8, _PANEL)
        pen.line(self._road, _GREY, 3, "curve")
        for x, y, colour in dots:
            pen.circle(self._on_map(x, y), 6, colour[:3], "black")

    def _on_map(self, x: float, y: float) -> tuple[float, float]:
        point = (complex(x, y) - self._middle) * self._scale
        return WIDTH - _MARGIN - _MAP / 2 + point.real, HEIGHT - _MARGIN - _MAP / 2 - 44 - point.imag

    def _draw_instruments(self, pen: ImageDraw.ImageDraw, now: Instruments) -> None:
        left, top = _MARGIN, HEIGHT - _MARGIN - 150
        pen.rounded_rectangle((left, top, left + 320, top + 150), 8, _PANEL)
        pen.text((left + 130, top + 56), f"{abs(now.speedX):.0f}", _WHITE, font(52), "rs")
        pen.text((left + 136, top + 56), "km/h", _GREY, font(16), "ls")
        pen.text((left + 256, top + 56), "gear", _GREY, font(16), "rs")
        pen.text(
            (left + 304, top + 56), {-1: "R", 0: "N"}.get(int(now.gear), f"{now.gear:.0f}"), _AMBER, font(52), "rs"
        )
        low, high = sorted((0.5, 0.5 - np.clip(now.steer, -1, 1) / 2))
        bars = {"throttle": (0, now.accel, _GREEN), "brake": (0, now.brake, _RED), "steering": (low, high, _WHITE)}
        for row, (name, (start, end, colour)) in enumerate(bars.items()):
            y = top + 76 + 19 * row
            pen.text((left + 14, y), name, _GREY, font(14), "lm")
            pen.rectangle((left + 96, y - 6, left + 304, y + 6), (255, 255, 255, 45))
            if end > start:
                pen.rectangle((left + 96 + 208 * start, y - 6, left + 96 + 208 * min(end, 1), y + 6), colour)
        pen.text((left + 14, top + 134), "damage", _GREY, font(14), "lm")
        pen.text((left + 96, top + 134), f"{now.damage:.0f}", _RED if now.damage else _WHITE, font(16), "lm")


def _label(
    pen: ImageDraw.ImageDraw,
    at: tuple[int, int],
    text: str,
    face: ImageFont.FreeTypeFont,
    anchor: str,
    colour: Colour = _WHITE,
) -> None:
    left, _, right, _ = pen.textbbox(at, text, face, anchor)
    pen.rounded_rectangle((left - 14, at[1] - 0.8 * face.size, right + 14, at[1] + 0.8 * face.size), 8, _PANEL)
    pen.text(at, text, colour, face, anchor)
