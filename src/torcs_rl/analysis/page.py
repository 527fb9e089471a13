"""The frame of a report's page, and its tables and pictures. It needs no other file."""

import base64
import io
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from itertools import chain, repeat
from string import Template
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

_PARTS = ("report.html", "replay.js")
_STYLE: Any = {
    "text.parse_math": False,  # a $ in a name stays a $
    "axes.titlesize": 10,
    "axes.grid": True,
    "grid.alpha": 0.25,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "font.size": 9,
}


def page(title: str, sections: Iterable[str]) -> str:
    """`sections` is a generator, so that its charts are drawn in our style."""
    with mpl.rc_context(_STYLE):
        body = "\n".join(sections)
    frame, script = (files(__package__).joinpath(name).read_text(encoding="utf-8") for name in _PARTS)
    return Template(frame).substitute(title=escape(title), body=body, script=script)


def table(header: list[str], rows: Iterable[list[str]], attributes: Iterable[str] = ()) -> str:
    """`attributes` are HTML, for each row."""

    def line(cells: list[str], extra: str = "", tag: str = "td") -> str:
        return f"<tr{extra}>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    return f"<table>{line(header, tag='th')}{''.join(map(line, rows, chain(attributes, repeat(''))))}</table>"


def chart(title: str, figure: Figure | None, note: str = "") -> str:
    if figure is None:
        return ""
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110, metadata={"Software": None})
    source = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    return f'<h2>{escape(title)}</h2><p>{escape(note)}</p><img alt="{escape(title)}" src="{source}">'
