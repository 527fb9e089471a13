"""Changes "distance to start" in a track file, and leaves every other byte as it is."""

import re

_GRID = re.compile(rb"""<section\s+name\s*=\s*["']Starting Grid["'][^>]*>""")
_DISTANCE = re.compile(rb"""<attnum\b[^>]*\bname\s*=\s*["']distance to start["'][^>]*?(/?)>""")


def with_distance_to_start(file: bytes, distance: float) -> bytes:
    entry = b'<attnum name="distance to start" unit="m" val="%.10g"' % distance
    newline = b"\r\n" if b"\r\n" in file else b"\n"
    code = re.sub(rb"<!--.*?-->", lambda comment: b" " * len(comment[0]), file, flags=re.DOTALL)
    grid = _GRID.search(code)
    section = b'<section name="Starting Grid">%s    %s/>%s  </section>' % (newline, entry, newline)
    if grid is None:
        end = code.rfind(b"</params")
        if end < 0:
            raise ValueError("The track file is not saved as UTF-8 or ANSI. Save it as UTF-8 and try again.")
        return file[:end] + b"  " + section + newline + file[end:]
    if grid[0].endswith(b"/>"):
        return file[: grid.start()] + section + file[grid.end() :]
    old = _DISTANCE.search(code, grid.end(), code.find(b"</section", grid.end()))
    if old is None:
        return file[: grid.end()] + newline + b"    " + entry + b"/>" + file[grid.end() :]
    return file[: old.start()] + entry + old[1] + b">" + file[old.end() :]
