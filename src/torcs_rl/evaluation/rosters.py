"""Gathers what an exported driver knows: the policies that the user has named, and a map of every track."""

import dataclasses
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.builders.drivers import LoadedPolicy, load_pilot
from torcs_rl.config.edited_files import held_files
from torcs_rl.config.find import POLICY_SETS, find_checkpoint, policy_names, title_of
from torcs_rl.config.reader import read
from torcs_rl.config.schema import ExportConfig, Trained
from torcs_rl.config.versions import versions_of
from torcs_rl.driver.briefing import CAR_FIELDS, Briefing
from torcs_rl.driver.roster import Member, Roster
from torcs_rl.driver.scope import Scope
from torcs_rl.exporting.scoping import scope_of
from torcs_rl.task.brief import brief
from torcs_rl.world.atlas import bundled_tracks, installed_tracks
from torcs_rl.world.install import find_install
from torcs_rl.world.library import BUNDLED, is_path, load_car, load_track, name_of
from torcs_rl.world.track import Track

_PRACTICE_M, _SCR_CARS = 100.0, 10  # where Practice starts, before the line; and the slots of scr_server
_SHAPE = ("width", "segment_lengths", "segment_curvatures", "segment_slopes")
_ALL_THAT_SHOWS = (*_SHAPE, "segment_bankings", "segment_bumps")  # in a car's sensors


class _Policy(NamedTuple):
    name: str
    loaded: LoadedPolicy
    scope: Scope
    own_tracks: list[Track]
    other_tracks: list[Track]  # the user's files, on which a general policy has trained
    versions: list[str]


def build_roster(config: ExportConfig) -> tuple[Roster, dict[str, list[str]]]:
    """Also the versions of TORCS that each policy is for."""
    names = policy_names(config.checkpoint, config.car)
    asked = config if len(names) == 1 else replace(config, track=None)
    policies = [each for name in names for each in _in_each_car(asked, name, names)]
    if odd := [each for each in policies if each.loaded.cockpit.ray_angles != policies[0].loaded.cockpit.ray_angles]:
        raise ValueError(
            f"{odd[0].name} has other observation.ray_angles than {policies[0].name}. A driver must name its rays "
            "before it knows the track, so all policies in one file need the same."
        )
    policies += _fallbacks(config, policies)
    stock_cars = {file.stem: load_car(file.stem) for file in sorted(BUNDLED.glob("cars/*.xml"))}

    def briefed(tracks: Sequence[Track]) -> list[Briefing]:
        return [brief(track, policies[0].loaded.world.car, "") for track in tracks]

    maps, grids = list[Briefing](), list[set[float]]()
    tracks = [] if all(each.scope.needs_no_map for each in policies) else _tracks(config, policies)
    for track, briefing in zip(tracks, briefed(tracks), strict=True):
        place = next((index for index, each in enumerate(maps) if _agree(briefing, each, _ALL_THAT_SHOWS)), len(maps))
        if place == len(maps):
            maps.append(briefing)
            grids.append({_PRACTICE_M})
        grids[place].update((track.grid.distance_to_start + track.grid.places(_SCR_CARS)[0]).tolist())
    members = [_member(each, maps, briefed(each.own_tracks)) for each in policies]
    cars = [_of_the_car(brief(policies[0].loaded.world.track, car, name)) for name, car in stock_cars.items()]
    roster = Roster(
        list(map(_of_the_track, maps)), list(map(sorted, grids)), [*(each.car for each in members), *cars], members
    )
    return roster, {each.name: each.versions for each in policies}


def _fallbacks(config: ExportConfig, policies: Sequence[_Policy]) -> list[_Policy]:
    """The bundled policy that needs no map, for each car that has a general policy and none of that kind."""
    cars = dict.fromkeys(each.scope.car for each in policies if each.scope.is_general)
    covered = {each.scope.car for each in policies if each.scope.needs_no_map}
    names = [name for car in cars if car not in covered and (name := f"no-map-{car}") in POLICY_SETS["no-map"]]
    loaded = (_load(replace(config, track=None, car=None, setup=None), name, names) for name in names)
    return [
        each._replace(scope=replace(each.scope, is_fallback=True))
        for each in loaded
        if each.loaded.cockpit.ray_angles == policies[0].loaded.cockpit.ray_angles
    ]


def _in_each_car(config: ExportConfig, name: str, names: Sequence[str]) -> list[_Policy]:
    """A policy that has learnt several cars drives them all, unless the user names one."""
    cars = read(Trained, find_checkpoint(name)["config"]).car_models
    if config.car or not cars:
        return [_load(config, name, names)]
    return [_load(replace(config, car=name_of(car)), name, names) for car in cars]


def _load(config: ExportConfig, name: str, names: Sequence[str]) -> _Policy:
    settled, loaded = load_pilot(config, name)
    checkpoint = find_checkpoint(name)
    trained, held = read(Trained, checkpoint["config"]), held_files(checkpoint)
    scope = scope_of(loaded.cockpit, len(trained.all_tracks))
    wanted = [each for each in trained.all_tracks if is_path(each) or not scope.is_general]
    if held:
        tracks = [held.track(each) for each in wanted]
    else:  # an old format, which has only the names
        tracks = [loaded.world.track, *(load_track(each, config.torcs_home) for each in wanted[1:])]
    own, others = ([], tracks) if scope.is_general else (tracks, [])
    raced = loaded.world.track  # that of torcs_home=, which may be an edited copy, or another track of its name
    asked = [raced] if config.track or any(abs(raced.length - each.length) < 1 for each in own) else []
    title = title_of(name)
    if [title_of(each) for each in names].count(title) > 1:  # as best.pt and best.pt
        title = "/".join(Path(name).resolve().parts[-2:])
    return _Policy(title, loaded, scope, asked + own, others, sorted(versions_of(settled)))


def _tracks(config: ExportConfig, policies: Sequence[_Policy]) -> list[Track]:
    """Where two look the same to a car, the earlier one counts."""
    asked = (
        [load_track(config.track, config.torcs_home)]
        if config.track and len({each.name for each in policies}) > 1
        else []
    )
    trained_on = [track for each in policies for track in each.own_tracks + each.other_tracks]
    installed = installed_tracks(find_install(config.torcs_home))
    if config.torcs_home:
        return asked + installed + trained_on + bundled_tracks()
    return asked + trained_on + bundled_tracks() + installed


def _agree(one: Briefing, other: Briefing, fields: Sequence[str]) -> bool:
    pairs = ((getattr(one, name), getattr(other, name)) for name in fields)
    return all(np.shape(a) == np.shape(b) and np.allclose(a, b, atol=1e-6) for a, b in pairs)


def _member(policy: _Policy, maps: Sequence[Briefing], own: Sequence[Briefing]) -> Member:
    cockpit = policy.loaded.cockpit
    return Member(
        name=policy.name,
        scope=policy.scope,
        own_maps=[index for index, each in enumerate(maps) if any(_agree(each, track, _SHAPE) for track in own)],
        car=_of_the_car(cockpit.briefing),
        observation=cockpit.observation,
        action=cockpit.action,
        picture_size=list(cockpit.picture_size) if cockpit.picture_size else None,
        policy=dataclasses.asdict(policy.loaded.policy),  # type: ignore[call-overload]
    )


def _of_the_car(briefing: Briefing) -> dict:
    return {name: getattr(briefing, name) for name in CAR_FIELDS}


def _of_the_track(briefing: Briefing) -> dict:
    return {name: value for name, value in dataclasses.asdict(briefing).items() if name not in CAR_FIELDS}
