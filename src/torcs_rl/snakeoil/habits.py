"""For a function that is called with no client: its ray angles, its default controls, its clipping and rounding."""

import ast
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from torcs_rl.snakeoil.script import FILES_READ, Script, ScriptError
from torcs_rl.snakeoil.trial_worker import TrialWorker

SNAKEOIL_RAYS = (-45.0, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45)
_CLIENT_FIELDS = {"host": "localhost", "port": 3001, "sid": "SCR", "trackname": "unknown", "stage": 3, "debug": False}
_CLIENT_FIELDS |= {"maxEpisodes": 1, "maxSteps": 100_000, "vision": False, "so": True}


class UsualAction:
    """Snakeoil's `c.R`, for a script that has no `DriverAction` of its own."""

    def __init__(self) -> None:
        focus = [-90, -45, 0, 45, 90]
        self.d: dict[str, Any] = {
            "accel": 0.2,
            "brake": 0,
            "clutch": 0,
            "gear": 1,
            "steer": 0,
            "focus": focus,
            "meta": 0,
        }

    def clip_to_limits(self) -> None:
        controls = self.d
        for name, least in (("accel", 0), ("brake", 0), ("clutch", 0), ("steer", -1)):
            if not least <= controls[name] <= 1:
                controls[name] = min(max(controls[name], least), 1)
        if controls["gear"] not in range(-1, 7):  # so a seventh gear is neutral
            controls["gear"] = 0
        if not isinstance(controls["focus"], list) or max(map(abs, controls["focus"])) > 180:
            controls["focus"] = 0


@dataclass(frozen=True)
class Habits:
    ray_angles: tuple[float, ...]
    decimals: int  # of each control, as sent
    client_fields: dict[str, Any]
    files: tuple[Path, ...] = ()  # its own, that it imports or reads at its start


def habits_of(script: Script) -> Habits:
    """This is the script's first import. So it is on trial, and may be refused."""
    with closing(TrialWorker(script, f"It was importing {script.file}")) as worker:
        worker.ask_to_call(_read_habits, script)
        return worker.answer_or_interrupt()


def _read_habits(script: Script) -> Habits:
    names = script.load_guarded()
    script.drive_function(names)
    fields = _CLIENT_FIELDS | _client_fields(script)
    return Habits(_ray_angles(script, names), _decimals(action_class(names)), fields, names[FILES_READ])


def action_class(names: dict[str, Any]) -> type:
    found = (space["DriverAction"] for space in _namespaces(names) if "DriverAction" in space)
    return next((each for each in found if hasattr(each, "clip_to_limits")), UsualAction)


def _namespaces(names: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The script's own, and that of the snakeoil which it imports."""
    yield names
    for value in list(names.values()):
        client = vars(value).get("Client") if isinstance(value, ModuleType) else value
        if isinstance(client, type) and hasattr(client, "get_servers_input"):
            yield client.get_servers_input.__globals__


def _ray_angles(script: Script, names: dict[str, Any]) -> tuple[float, ...]:
    """Any 19 rising numbers that its `Client` holds or names, or else its RAY_ANGLES."""
    clients = [space["Client"] for space in _namespaces(names) if isinstance(space.get("Client"), type)]
    members = [member for client in clients for base in client.__mro__ for member in vars(base).values()]
    for method in [each for each in members if isinstance(each, FunctionType)]:
        members += [*method.__code__.co_consts, *map(method.__globals__.get, method.__code__.co_names)]
    own = as_angles(names.get("RAY_ANGLES"))
    if "RAY_ANGLES" in names and not own and not clients:
        raise ScriptError(f"RAY_ANGLES in {script.file} must be 19 angles from left to right, each from -180 to 180.")
    return next(filter(None, map(as_angles, members)), own or SNAKEOIL_RAYS)


def as_angles(value: Any) -> tuple[float, ...]:
    with suppress(TypeError, ValueError):
        if isinstance(value, str):
            value = re.sub(r".*\(init|\)", "", value).split()
        angles = tuple(map(float, value)) if isinstance(value, list | tuple | range | np.ndarray) else ()
        if len(angles) == 19 and -180 <= angles[0] < 0 < angles[-1] <= 180 and sorted(angles) == list(angles):
            return angles
    return ()


def _decimals(kind: type) -> int:
    action = kind()
    action.d["steer"] = 1 / 3
    written = re.search(r"\(steer 0\.(\d+)", repr(action))
    return len(written[1]) if written else 3


def _client_fields(script: Script) -> dict[str, Any]:
    """Each `self.name = literal` with which its `Client` would start."""
    fields = {}
    clients = [node for node in script.tree.body if isinstance(node, ast.ClassDef) and node.name == "Client"]
    starts = [node for client in clients for node in client.body if getattr(node, "name", "") == "__init__"]
    for statement in (each for start in starts for each in getattr(start, "body", ())):
        match statement:
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(id="self"), attr=name)], value=value):
                with suppress(ValueError):
                    fields[name] = ast.literal_eval(value)
    return fields
