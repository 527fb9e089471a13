"""Every name of a released main is still in its old place, and takes its old arguments."""

import functools
import importlib
import inspect
import re

import pytest
from helpers import DATA

from torcs_rl._compat.importer import resolve
from torcs_rl._compat.table import MOVED

# The modules, names, methods and arguments of the releases. An argument with = had a default. Only add to this file.
RELEASED = (DATA / "released-names.txt").read_text(encoding="utf-8").splitlines()


def fault_in(line):
    module, path, arguments = re.fullmatch(r"([\w.]+):?([\w.]*)(?:\((.*)\))?", line).groups()
    try:
        found = functools.reduce(getattr, filter(None, path.split(".")), importlib.import_module(f"torcs_rl.{module}"))
    except (ImportError, AttributeError) as error:
        return str(error)
    if arguments is None:
        return None
    signature, own = inspect.signature(found), [None] * ("." in path and not inspect.ismethod(found))
    in_order, _, rest = arguments.partition("*")
    positional, named = (re.findall(r"\w+=?", each) for each in (in_order, rest.partition(",")[2]))
    renamed = (old.removesuffix("=)").split("(") for old in MOVED if old.endswith("=)"))
    new_names = {old: MOVED[f"{place}({old}=)"] for place, old in renamed if resolve(place) is found}

    def keywords(names):
        return dict.fromkeys(new_names.get(name.rstrip("="), name.rstrip("=")) for name in names)

    try:
        signature.bind(*own, *positional, **keywords(named))
        signature.bind(*own, **keywords(name for name in positional + named if not name.endswith("=")))
        bound = signature.bind(*own, **keywords(positional + named))
    except TypeError as error:
        return str(error)
    order = [name for name in bound.arguments if name in keywords(positional)]
    return None if order in (list(keywords(positional)), []) else f"the order is {order}"


def test_every_released_name_takes_its_old_arguments():
    assert len(RELEASED) > 1000
    assert {line: fault for line in RELEASED if (fault := fault_in(line))} == {}


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_entry_leads_from_the_old_place_to_the_new(old, new):
    if old.endswith("=)"):
        assert new in inspect.signature(resolve(old.partition("(")[0])).parameters
    elif not new:
        assert resolve(old).__path__ == []
    elif ":" not in old:
        kept = [name for name in vars(resolve(new)) if not name.startswith("_") and f"{old}:{name}" not in MOVED]
        assert resolve(old) is not resolve(new)
        assert all(getattr(resolve(old), name) is getattr(resolve(new), name) for name in kept)
    elif new.startswith("."):
        assert new[1:] in inspect.getsource(resolve(old.rpartition(".")[0]))
    else:
        assert resolve(old) is resolve(new)
