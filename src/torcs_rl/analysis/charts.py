"""Charts as data, which web/charts.js hands to Plotly."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from torcs_rl.analysis.page import as_attribute, numbers

Series = dict[str, Any]  # a trace of Plotly's

# Each is dark enough for white text.
_COLOURS = (
    *("#1f77b4", "#d96b00", "#2a8f2a", "#d62728", "#8a5cb8", "#8c564b", "#c9449f", "#666666"),
    *("#8a8a00", "#0b97a6", "#16307a", "#7a1030", "#0f5c45", "#a8791b", "#4b1d85", "#111111"),
)
_DASHES = ("solid", "dash", "dot")


def style_of(index: int) -> dict[str, str]:
    """Neighbours in a long list also differ by their dashes, so that colour is not the only key."""
    return {"colour": _COLOURS[index % len(_COLOURS)], "dash": _DASHES[index // 6 % len(_DASHES)]}


def line(name: str, x: Any, y: Any, colour: str, dash: str = "solid", **more: Any) -> Series:
    """A short one has markers, or a single point would not show. One with no `name` stays out of the legend."""
    mode = "lines+markers" if len(x) <= 40 else "lines"
    style = {"line": {"color": colour, "dash": dash, "width": 1.6}, "marker": {"color": colour, "size": 5}}
    return {"name": name, "x": numbers(x), "y": numbers(y), "mode": mode, **style} | more


def dots(name: str, x: Any, y: Any, colour: str, symbol: str = "circle", size: int = 6, **more: Any) -> Series:
    return line(name, x, y, colour, mode="markers", marker={"color": colour, "symbol": symbol, "size": size}) | more


def card(title: str, series: Sequence[Series], x_title: str = "step", note: str = "", is_map: bool = False) -> str:
    """Empty if there is nothing to draw."""
    shown = [each for each in series if any(value is not None for value in each["y"])]
    if not shown:
        return ""
    named = {each["name"]: each["line"] for each in shown if each["name"]}
    kinds = {"solid": "solid", "dash": "dashed", "dot": "dotted"}
    keys = "".join(
        f'<li><i style="border-top-style:{kinds[style["dash"]]};border-color:{style["color"]}"></i>{escape(name)}</li>'
        for name, style in named.items()
    )
    data = as_attribute({"series": shown, "xTitle": x_title, "isMap": is_map})
    return (
        f'<figure><figcaption>{escape(title)}</figcaption><p class="note">{escape(note)}</p>'
        f'<div class="{"tall" * is_map}" data-chart="{data}"></div><ul class="keys">{keys}</ul></figure>'
    )


def cards(charts: Iterable[str], if_empty: str = "There is nothing to draw yet.") -> str:
    drawn = "".join(charts)
    return f'<div class="cards">{drawn}</div>' if drawn else f'<p class="note">{if_empty}</p>'
