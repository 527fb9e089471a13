"""A user's changes to a config: the words of a command line, or Python's keywords."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from torcs_rl.config.reader import plain

_WORD = re.compile(r"(?!(null|true|false|inf|nan)$)[A-Za-z_][\w-]*", re.IGNORECASE | re.ASCII)  # it needs no quotes


class Override(NamedTuple):
    sign: str  # + and ++ may add the key, and ~ deletes it
    key: str
    typed: str | None  # None where there is no =

    @classmethod
    def parse(cls, argument: str) -> "Override":
        name, equals, typed = argument.partition("=")
        if name.startswith("-"):
            raise ValueError(
                f'"{argument}" is no flag here. Write {name.lstrip("-")}={typed or "VALUE"}, or try --help.'
            )
        if not equals and not name.startswith("~"):
            raise ValueError(f'"{argument}" is not of the form key=value. Try --help.')
        key = name.lstrip("+~")
        return cls(name.removesuffix(key), key, typed if equals else None)

    def __str__(self) -> str:
        return self.sign + self.key + ("" if self.typed is None else f"={self.typed}")

    @property
    def text(self) -> str | None:
        """For a name or a path. Hydra's grammar would trip over its accents, commas and brackets."""
        if quoted := re.fullmatch(r"""(['"])(.*)\1""", self.typed or ""):  # cmd.exe passes single quotes on
            return quoted[2]
        return None if self.typed in ("null", "") else self.typed

    @property
    def value(self) -> Any:
        """In Hydra's grammar."""
        try:
            parsed = OverridesParser.create().parse_override(f"value={self.typed}")
        except HydraException:
            raise ValueError(f"Cannot apply {self}: its value does not parse.") from None
        if parsed.is_sweep_override():
            raise ValueError(f"Cannot apply {self}: a list needs [brackets], and a sweep needs train --multirun.")
        return parsed.value()


class Overrides(list[Override]):
    def __init__(self, arguments: str | Iterable[str | Override] = ()) -> None:
        given = [arguments] if isinstance(arguments, str) else arguments
        super().__init__(each if isinstance(each, Override) else Override.parse(each) for each in given)

    @classmethod
    def from_python(cls, keywords: Mapping[str, Any], arguments: str | Iterable[str] = ()) -> "Overrides":
        """A dictionary changes the entries of its section that it names. The `arguments` come last."""
        return cls([*_of_keywords(plain(keywords)), *cls(arguments)])

    @property
    def keys(self) -> list[str]:
        return [each.key for each in self]

    def text(self, key: str) -> str | None:
        return next((each.text for each in reversed(self) if each.key == key), None)

    def touches(self, *sections: str) -> bool:
        return bool(among(self.keys, sections))

    def without(self, *keys: str) -> "Overrides":
        return Overrides(each for each in self if each.key not in keys)


def among(keys: Iterable[str], sections: Iterable[str]) -> list[str]:
    """Those dotted keys that are one of the sections, or lie in one."""
    starts = tuple(f"{section}." for section in sections)
    return [key for key in keys if f"{key}.".startswith(starts)]


def split_list(text: str) -> list[str]:
    """Names or paths, written as a,b or as [a, b]. One that exists may have commas and brackets of its own."""
    with suppress(OSError):  # a long list is too long for a file's name
        if Path(text).expanduser().exists():
            return [text]
    names = [name.strip(" '\"") for name in text.removeprefix("[").removesuffix("]").split(",")]
    return [name for name in names if name]


def quoted(text: str) -> str:
    return QuotedString(text, Quote.single).with_quotes()


def _of_keywords(keywords: Mapping[str, Any]) -> Iterator[Override]:
    for key, value in keywords.items():
        if not isinstance(value, Mapping):
            yield Override("", key, value if isinstance(value, str) else _spelt(value))
            continue
        entries = dict(value)
        if isinstance(entries.get("name"), str):  # as in sim={"name": "torcs", "window": True}
            yield Override("", key, entries.pop("name"))
        yield from _of_section(key, entries)


def _of_section(section: str, entries: Mapping[str, Any]) -> Iterator[Override]:
    for name, entry in entries.items():
        if isinstance(entry, Mapping) and entry:
            yield from _of_section(f"{section}.{name}", entry)
        else:
            yield Override("++", f"{section}.{name}", _spelt(entry, quotes=True))


def _spelt(value: Any, quotes: bool = False) -> str:
    if isinstance(value, list):
        return f"[{','.join(_spelt(item, quotes) for item in value)}]"
    if isinstance(value, Mapping):
        return f"{{{','.join(f'{key}:{_spelt(item, quotes)}' for key, item in value.items())}}}"
    if isinstance(value, str):
        return quoted(value) if quotes and not _WORD.fullmatch(value) else value
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
