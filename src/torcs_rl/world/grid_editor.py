"""Changes "distance to start" in a track file, and leaves every other byte as it is."""

import re
from xml.parsers import expat

_TAG = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*>""")
_GRID = ("params", ("section", "Starting Grid"))
_DISTANCE = (*_GRID, ("attnum", "distance to start"))


def with_distance_to_start(file: bytes, distance: float) -> bytes:
    if b"</params" not in file:
        raise ValueError("The track file is not saved as UTF-8 or ANSI. Save it as UTF-8 and try again.")
    entry = b'<attnum name="distance to start" unit="m" val="%.10g"' % distance
    newline = b"\r\n" if b"\r\n" in file else b"\n"
    section = b'<section name="Starting Grid">%s    %s/>%s  </section>' % (newline, entry, newline)
    tags, end = _first_tags(file)
    grid, old = tags.get(_GRID), tags.get(_DISTANCE)
    if old:
        return file[: old.start()] + entry + (b"/>" if old[0].endswith(b"/>") else b">") + file[old.end() :]
    if grid is None:
        return file[:end] + b"  " + section + newline + file[end:]
    if grid[0].endswith(b"/>"):
        return file[: grid.start()] + section + file[grid.end() :]
    return file[: grid.end()] + newline + b"    " + entry + b"/>" + file[grid.end() :]


def _first_tags(file: bytes) -> tuple[dict[tuple, re.Match | None], int]:
    """The opening tag of each element by its path, and where the last tag of all starts. TORCS too reads the first."""
    parser = expat.ParserCreate("ISO-8859-1")
    tags: dict[tuple, re.Match | None] = {}
    path: list[object] = []
    ends = []

    def opens(tag: str, attributes: dict[str, str]) -> None:
        path.append((tag, attributes.get("name")) if path else tag)
        tags.setdefault(tuple(path), _TAG.match(file, parser.CurrentByteIndex))

    def closes(_tag: str) -> None:
        path.pop()
        ends.append(parser.CurrentByteIndex)

    parser.StartElementHandler, parser.EndElementHandler = opens, closes
    parser.Parse(file, True)
    return tags, ends[-1]
