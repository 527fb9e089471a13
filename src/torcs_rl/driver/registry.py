"""Functions that a config can name."""

import difflib
import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Registry:
    """Used as a decorator, it files a function under its name. Keyword-only arguments are its settings."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.functions: dict[str, Callable[..., Any]] = {}

    def __call__(self, function: _Function) -> _Function:
        self.functions[function.__name__] = function
        return function

    def get(self, name: str, settings: Mapping[str, Any]) -> Callable[..., Any]:
        """The function of that name, once it is clear that the settings fit it."""
        if name not in self.functions:
            nearest = difflib.get_close_matches(str(name), self.functions, n=1, cutoff=0)[0]
            raise ValueError(
                f'Unknown {self.kind} "{name}". Did you mean "{nearest}"? '
                "Your own are read from my_terms.py, or from the file in terms_file=."
            )
        parameters = inspect.signature(self.functions[name]).parameters
        known = {key: each for key, each in parameters.items() if each.kind is each.KEYWORD_ONLY}
        for key, value in settings.items():
            if key not in known:
                raise ValueError(
                    f'The {self.kind} "{name}" has no setting "{key}". It has: {", ".join(known) or "none"}.'
                )
            if isinstance(known[key].default, int | float) and not isinstance(value, int | float):
                raise ValueError(f'"{key}" of the {self.kind} "{name}" must be a number, not {value!r}.')
        for key, each in known.items():
            if each.default is each.empty and key not in settings:
                raise ValueError(f'The {self.kind} "{name}" needs the setting "{key}".')
        return self.functions[name]
