"""Functions that a config can name."""

import difflib
import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

from torcs_rl.driver.guard import Guarded

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Registry:
    """Used as a decorator, it files a function under its name. Keyword-only arguments are its settings.

    `fault_in` checks the results of the user's own functions: see `Guarded`.
    """

    by_kind: ClassVar[dict[str, "Registry"]] = {}

    def __init__(self, kind: str, section: str = "", fault_in: Callable[[Any, Any], str] = lambda *_: "") -> None:
        self.kind, self.section, self.fault_in = kind, section, fault_in
        self.functions: dict[str, Callable[..., Any]] = {}
        self.by_kind.setdefault(kind, self)

    def __call__(self, function: _Function) -> _Function:
        self.functions[function.__name__] = function
        return function

    def caller(self, name: str) -> Callable[..., Any]:
        """That function, guarded if it is the user's own."""
        return _Own(self, name) if self.is_own(name) else self.functions[name]

    def is_own(self, name: str) -> bool:
        module = getattr(self.functions.get(name), "__module__", __name__)
        return module != __name__ and not module.startswith("torcs_rl.")  # an exported file is one module

    def settled(self, name: str, settings: Mapping[str, Any], key: str = "") -> dict[str, Any]:
        """The settings, checked, with a list around a lone number where one is due. `key` is theirs in the config."""
        if not isinstance(name, str) or name not in self.functions:
            nearest = difflib.get_close_matches(str(name), self.functions, n=1, cutoff=0)[0]
            raise ValueError(
                f'Unknown {self.kind} "{name}"{key and f" for {key}"}. Did you mean "{nearest}"? '
                "Your own are read from my_terms.py, or from the file in terms_file=."
            )
        parameters = inspect.signature(self.functions[name]).parameters
        known = {each.name: each for each in parameters.values() if each.kind is each.KEYWORD_ONLY}
        for setting in settings.keys() - known.keys():
            raise ValueError(
                f'The {self.kind} "{name}" has no setting "{setting}". It has: {", ".join(known) or "none"}.'
            )
        for setting, each in known.items():
            if each.default is each.empty and setting not in settings:
                raise ValueError(f'The {self.kind} "{name}" needs the setting "{setting}".')
        return {each: _fitted(value, known[each], f"{key or name}.{each}") for each, value in settings.items()}


class _Own(Guarded):
    def __init__(self, registry: Registry | str, name: str) -> None:
        registry = Registry.by_kind[registry] if isinstance(registry, str) else registry
        super().__init__(f'The {registry.kind} "{name}"', registry.functions[name], registry.fault_in)
        self._names = registry.kind, name

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return _Own, self._names  # a terms file is no module that pickle could import


def _fitted(value: Any, parameter: inspect.Parameter, key: str) -> Any:
    """By the annotation, or else by the type of the default."""
    if value is parameter.default:
        return value
    kind = type(parameter.default) if parameter.annotation is parameter.empty else parameter.annotation
    words = re.findall(r"(\w+)(?![.\w])", kind.__name__ if kind in (int, float, bool, str, list, tuple) else str(kind))
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and value == value
    if words[0] in ("Sequence", "list", "tuple") and "None" not in words:
        items, of_numbers = [value] if is_number else value, words[1:] in (["int"], ["float"])
        if not isinstance(items, list | tuple) or (of_numbers and not _are_numbers(items)):
            raise ValueError(f"{key} must be a list like [1,2], not {value!r}.")
        return items
    if words in (["int"], ["float"]) and not is_number:
        raise ValueError(f"{key} must be a number, not {value!r}.")
    if words == ["bool"] and value not in (True, False):
        raise ValueError(f"{key} must be true or false, not {value!r}.")
    if words == ["str"] and parameter.annotation is not parameter.empty and not isinstance(value, str):
        raise ValueError(f"{key} must be a text, not {value!r}.")
    return value


def _are_numbers(items: Any) -> bool:
    return bool(items) and all(isinstance(each, int | float) and not isinstance(each, bool) for each in items)
