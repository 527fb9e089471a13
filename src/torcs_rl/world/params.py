"""TORCS's parameter files: nested sections of numbers with units, and of strings."""

import copy
import math
import re
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

MAX_FILE_BYTES = 8_000_000  # with all that it includes; TORCS's largest track takes a twentieth of this
_LARGEST_NUMBER = 1e15  # products of such stay within single precision
_ANY_BYTE = "ISO-8859-1"  # TORCS's own files claim UTF-8, yet have Latin-1 in their comments
_NAMED = ("section", "attnum", "attstr")

# TORCS's own factors. It takes any unit that it does not know as SI, and "lbs" as a mass even in a spring rate.
_TO_SI = {
    name: factor
    for names, factor in {
        "feet ft": 0.304801,
        "deg": math.pi / 180,
        "h hour hours": 3600.0,
        "day days": 86400.0,
        "km kPa": 1000.0,
        "mm": 0.001,
        "cm percent %": 0.01,
        "in inch inches": 0.0254,
        "lbs lb": 0.45359237,
        "lbf": 0.45359237 * 9.80665,
        "slug slugs": 14.59484546,
        "MPa": 1e6,
        "PSI psi": 6894.76,
        "rpm RPM": 0.104719755,
        "mph MPH": 0.44704,
    }.items()
    for name in names.split()
}


def si_factor(unit: str) -> float:
    """The factor that turns a unit such as `kg.m2` or `lbs/in/s` into SI."""
    factor = 1.0
    for position, product in enumerate(unit.split("/")):
        for name in product.split("."):
            power = 2 if name.endswith("2") else 1
            factor *= _TO_SI.get(name.removesuffix("2"), 1.0) ** (-power if position else power)
    return factor


class Section:
    """A section of a parameter file. One that the file lacks reads as empty."""

    def __init__(self, element: Element, file: Path, used: set[Element] | None = None) -> None:
        self.element = element
        self.file = file
        self.used = set() if used is None else used  # the entries read so far, in the whole file

    @property
    def name(self) -> str:
        return self.element.get("name", "")

    def __getitem__(self, name: str) -> "Section":
        found = self._find("section", name)
        return Section(Element("section", name=name) if found is None else found, self.file, self.used)

    def __iter__(self) -> Iterator["Section"]:
        return (Section(child, self.file, self.used) for child in self.element.findall("section"))

    def has(self, name: str) -> bool:
        return any(child.get("name") == name for child in self.element)

    def text(self, name: str, default: str = "") -> str:
        entry = self._find("attstr", name)
        if entry is None:
            return default
        self.used.add(entry)
        return entry.get("val") or default

    def number(self, name: str, default: float = 0.0) -> float:
        """The value in SI units."""
        entry = self._find("attnum", name)
        if entry is None:
            return default
        self.used.add(entry)
        return self._value(entry, "val")

    def put(self, name: str, value: float | str) -> None:
        """Set a string, or a number in SI units."""
        self._replace(_entry(name, value))

    def add(self, name: str) -> "Section":
        """The subsection of that name, made if need be."""
        if self._find("section", name) is None:
            ElementTree.SubElement(self.element, "section", name=name)
        return self[name]

    def overlay(self, other: "Section") -> None:
        """Take over another file's entries, holding its numbers to the ranges that this one allows."""
        for section in other:
            self.add(section.name).overlay(section)
        for entry in reversed(other.element.findall("attstr") + other.element.findall("attnum")):
            name = entry.get("name", "")
            allowed = self._find("attnum", name)
            self._replace(copy.copy(entry))
            if entry.tag == "attnum" and allowed is not None:
                value, (least, most) = other._value(entry, "val"), self._range(allowed)
                # As in TORCS, a number is raised no further than its own range allows.
                held = min(least, other._range(entry)[1]) if value < least else min(value, most)
                if held != value:
                    self.put(name, held)

    def to_xml(self) -> str:
        root = copy.deepcopy(self.element)
        ElementTree.indent(root)
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'

    def _find(self, tag: str, name: str) -> Element | None:
        # Where a name stands twice, TORCS reads the first.
        return next((child for child in self.element if child.tag == tag and child.get("name") == name), None)

    def _replace(self, entry: Element) -> None:
        while (old := self._find(entry.tag, entry.get("name", ""))) is not None:
            self.element.remove(old)
        self.element.insert(0, entry)

    def _range(self, entry: Element) -> tuple[float, float]:
        bounds = [self._value(entry, key) for key in ("val", "min", "max") if key in entry.attrib]
        return min(bounds), max(bounds)

    def _value(self, entry: Element, key: str) -> float:
        written = entry.get(key, "no number")
        if not written:  # as a track editor leaves it
            return 0.0
        if re.fullmatch("0x[0-9a-fA-F]{1,12}", written):
            return int(written, 16) * si_factor(entry.get("unit", ""))
        # Like TORCS, overlook a stray letter after the number; but "1,5" is not what its writer meant by 1.
        number = re.fullmatch(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)[a-zA-Z\s]*", written)
        if number is None or abs(float(number[1])) > _LARGEST_NUMBER:
            raise ValueError(
                f'{self.file}: "{entry.get("name")}" in section "{self.name}" is "{written}". '
                "Write a number of at most 15 digits before a decimal point, such as 12.5."
            )
        return float(number[1]) * si_factor(entry.get("unit", ""))


def _entry(name: str, value: Any) -> Element:
    if not isinstance(value, Mapping):
        return Element("attstr" if isinstance(value, str) else "attnum", name=name, val=str(value))
    section = Element("section", name=name)
    section.extend(_entry(*item) for item in value.items())
    return section


def params_from(file: Path, contents: Mapping[str, Any]) -> Section:
    """A dictionary is a section, and numbers are in SI units."""
    root = _entry(file.stem, contents)
    root.tag = "params"
    return Section(root, file)


def read_params(file: Path, data_dir: Path | None = None) -> Section:
    """Read a file and the XML files that it includes, which must lie beside it or in TORCS's `data_dir`."""
    builder = ElementTree.TreeBuilder()
    reading: list[tuple[expat.XMLParserType, Path]] = []
    total_bytes = 0

    def parse(parser: expat.XMLParserType, path: Path) -> None:
        nonlocal total_bytes
        total_bytes += path.stat().st_size
        if total_bytes > MAX_FILE_BYTES:
            raise ValueError(f"{file} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
        reading.append((parser, path))
        try:
            parser.Parse(path.read_bytes(), True)
        except expat.ExpatError as error:
            raise ValueError(
                f"{path} is not well-formed XML: {error}. Mend it there, or copy the file again."
            ) from None
        reading.pop()

    def include(context: str, _base: str | None, system_id: str | None, _public_id: str | None) -> int:
        parser, path = reading[-1]
        parse(parser.ExternalEntityParserCreate(context, _ANY_BYTE), _included_file(path, system_id or "", data_dir))
        return 1

    parser = expat.ParserCreate(_ANY_BYTE)
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.ExternalEntityRefHandler = include
    parse(parser, file)
    root = builder.close()
    if root.tag != "params":
        raise ValueError(f"{file} is not a TORCS file: it starts with <{root.tag}>, not <params>.")
    if nameless := [
        parent for parent in root.iter() for child in parent if "name" not in child.attrib and child.tag in _NAMED
    ]:
        warnings.warn(
            f'{file} has {len(nameless)} entries or sections without a name, the first in "{nameless[0].get("name")}". '
            'Real TORCS crashes on such a file, so give each a name="...".',
            stacklevel=1,
        )
    return Section(root, file)


def _included_file(including: Path, reference: str, data_dir: Path | None) -> Path:
    reference = reference.replace("\\", "/")
    folders = [including.parent.resolve()]
    candidates = [including.parent / reference]
    if data_dir is not None:
        folders.append(data_dir.resolve())
        # A track kept outside the install still names the install's files, as ../../../data/...
        candidates.append(data_dir / re.sub(r"^(\.\./)+", "", reference))
    if not reference.startswith("//"):  # on Windows, even looking at //host/share uses the network
        for path in (candidate.resolve() for candidate in candidates):
            if path.suffix.lower() == ".xml" and any(map(path.is_relative_to, folders)) and path.is_file():
                return path
    raise ValueError(
        f'{including} includes "{reference}", which is no XML file beside it or in TORCS\'s data folder. '
        "Install TORCS, or name an install with torcs_home=."
    )
