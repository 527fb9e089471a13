"""The frame of a report's page, and its tables. The page needs no other file."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from itertools import chain, repeat
from string import Template
from typing import Any

import numpy as np

from torcs_rl.utils.extras import require

_SCRIPTS = ("charts.js", "touch.js", "viewer.js", "comparison.js", "laps.js", "races.js", "start.js")
_WORDS = {
    "Clean": "A lap with no damage that is not void.",
    "Void": "The car touched a barrier or cut a corner, so by TORCS's rules the lap does not count.",
    "Off the road": "The car's centre is beyond the edge of the asphalt. That alone breaks no rule.",
    "Turn": "It counts from its braking zone to the next turn's, so a slow exit shows in its own row.",
    "Braking point": "The place where the main braking for a turn begins, in metres from the line.",
    "Apex": "Here, the slowest point of a turn.",
    "Gap": "The seconds by which a car passes a place later than another car did.",
    "trackPos": "The place across the road: 0 is the middle, 1 the left edge and -1 the right edge.",
    "Pass": "A car gets ahead of another, and stays ahead for a second.",
    "Contact": "Two cars touch. Each has its own damage. From behind means that the first one's nose hits the other.",
    "Penalty": "The seconds that TORCS adds for cut corners.",
    "Step": "One decision of one car.",
    "Episode": "One try in training. It ends with a lap, or with a failure such as off_track.",
    "Return": "The sum of an episode's rewards.",
    "Evaluation": "A test of the policy during training, from the grid.",
    "Perturbed laps": "An evaluation's laps with late answers and small noise. They show how safe a policy is.",
    "Score": "The mean time of the clean laps, plus a cost for the laps that were not clean. Lower is better.",
    "both": "The run trains for two versions of TORCS at once: 1.3.7, and the league's kit, 1.3.4.",
    "Embedded simulator": "Our own fast copy of TORCS's physics. Only real TORCS confirms a time.",
    "Seed": "The number from which a run's random choices follow.",
}


def page(title: str, sections: Iterable[str]) -> str:
    require("report", "A report")

    def own(name: str) -> str:
        return files(__package__).joinpath("web", name).read_text(encoding="utf-8")

    plotly = files("plotly").joinpath("package_data", "plotly.min.js").read_text(encoding="utf-8")
    script = ";\n".join([plotly, *map(own, _SCRIPTS)])
    parts = {"title": escape(title), "body": "\n".join(sections), "style": own("style.css"), "script": script}
    return Template(own("frame.html")).substitute(parts)


def heading(text: str, level: int = 2) -> str:
    return f"<h{level}>{escape(text)}</h{level}>"


def paragraph(text: str, is_note: bool = False) -> str:
    return f"<p{' class=note' * is_note}>{escape(text)}</p>"


def command(text: str) -> str:
    """One click selects all of it."""
    return f'<pre class="command">{escape(text)}</pre>'


def table(header: list[str], rows: Iterable[Sequence[Any]], attributes: Iterable[str] = (), kind: str = "") -> str:
    """`attributes` are HTML, for each row. A table that is too wide scrolls by itself."""

    def line(cells: Sequence[Any], extra: str = "", tag: str = "td") -> str:
        return f"<tr{extra}>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    body = "".join(map(line, rows, chain(attributes, repeat(""))))
    inner = f"<thead>{line(header, tag='th')}</thead><tbody>{body}</tbody><tfoot></tfoot>"
    return f'<div class="wide {kind}"><table>{inner}</table></div>'


def options(labels: Iterable[tuple[Any, str]], chosen: Any) -> str:
    return "".join(
        f'<option value="{escape(str(key))}"{" selected" * (key == chosen)}>{escape(text)}</option>'
        for key, text in labels
    )


def explained(*words: str) -> str:
    entries = "".join(f"<dt>{word}</dt><dd>{escape(_WORDS[word])}</dd>" for word in dict.fromkeys(words))
    return f"{heading('The words on this page')}<dl>{entries}</dl>"


def as_attribute(data: Any) -> str:
    """For the page's scripts."""
    return escape(json.dumps(data, separators=(",", ":"), allow_nan=False))


def numbers(values: Any, decimals: int | None = None) -> list[float | None]:
    """As JSON has them. By default each keeps six digits."""
    values = np.asarray(values, float)
    rounded = [float(f"{each:.6g}") for each in values] if decimals is None else values.round(decimals).tolist()
    return [(int(each) if each.is_integer() else each) if np.isfinite(each) else None for each in rounded]
