"""The report of laps or races on many tracks. It opens with the weakest, and holds each track's own page."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

import numpy as np

from torcs_rl.analysis.championship import Cells, Form, weakest_first
from torcs_rl.analysis.page import explained, heading, options, page, paragraph, table

_NAMED = 3  # tracks, in the verdict


def championship_page(
    forms: Mapping[str, Sequence[Form]], cells: Cells, views: Mapping[str, str], note: str, words: Sequence[str]
) -> str:
    """`forms` are by driver, and `views` has each track's own sections."""
    links = {track: f"track-{number}" for number, track in enumerate(views, 1)}

    def sections() -> Iterator[str]:
        yield '<section data-view="">'
        if len(forms) > 1:
            choices = options(enumerate(forms), 0)
            yield f'<label>Driver <select class="shown-driver" autocomplete="off">{choices}</select></label>'
        for number, (driver, own) in enumerate(forms.items()):
            yield f'<div data-driver="{number}"{" hidden" * bool(number)}>{"".join(_weakest(driver, own, links))}</div>'
        yield paragraph(note, is_note=True) + heading("All results") + table(*cells) + "</section>"
        for track, view in views.items():
            yield f'<section data-view="{links[track]}" hidden><p><a href="#">All tracks</a></p>{heading(track)}'
            yield f"{view}</section>"
        yield explained(*words)

    return page(f"A championship on {len(views)} track{'s' * (len(views) > 1)}", sections())


def _weakest(driver: str, forms: Sequence[Form], links: Mapping[str, str]) -> Iterator[str]:
    forms = weakest_first(forms)
    yield f'<p class="verdict">{escape(_verdict(driver, forms))}</p>'
    yield paragraph("The weakest track comes first. A click or a tap on a row opens that track.", is_note=True)
    rows = [[each.track, _percent(each.gap), each.trouble or "-", each.result, each.reference] for each in forms]
    targets = [f' data-link="{links[each.track]}"' for each in forms]
    yield table(["track", "gap", "what went wrong", "result", "reference"], rows, targets, "weakest")


def _verdict(driver: str, forms: Sequence[Form]) -> str:
    failed = [each.track for each in forms if each.gap == np.inf]
    timed = [each for each in forms if np.isfinite(each.gap)]
    sentences = []
    if failed:
        more = f" and {len(failed) - _NAMED} more" * (len(failed) > _NAMED)
        sentences.append(f"{driver} fails to finish on {', '.join(failed[:_NAMED])}{more}.")
    if timed:
        subject = "Where it finishes, it" if failed else driver
        sentences.append(f"{subject} is weakest on {timed[0].track}, with a gap of {_percent(timed[0].gap)}.")
        sentences.append(f"Its median gap is {_percent(float(np.median([each.gap for each in timed])))}.")
    return " ".join(sentences) or f"{driver} finishes on every track. There is no reference, so there are no gaps."


def _percent(gap: float) -> str:
    return "-" if np.isnan(gap) else "no finish" if np.isinf(gap) else f"{gap:+.1%}"
