"""A driver that is told nothing. It finds out the track and the car, and lets the best of its policies drive."""

import copy
import gc
from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.car_check import is_car
from torcs_rl.driver.careful import CarefulDriver
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS
from torcs_rl.driver.pilot import Pilot
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.driver.race_day import has_company
from torcs_rl.driver.roster import Roster
from torcs_rl.driver.scr_state import read_state
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.driver.track_finder import TrackFinder

_SPEAKS_FROM_S = -0.2  # on the countdown's clock. By then it has seen all that a standing car can


class Entrant:
    """A `Driver`. It builds every table when it is made, as a tick allows only 10 ms."""

    def __init__(self, roster: Roster) -> None:
        self._roster, self._policies = roster, [read_policy(each.policy) for each in roster.members]
        self._maps = [Briefing(**each, **roster.cars[0]) for each in roster.maps]
        self._cockpits = {
            (member, place): self._cockpit(member, place)
            for member, each in enumerate(roster.members)
            for place in [*range(len(self._maps)), None]
            if each.scope.drives(place in each.own_maps, place is not None)
        }
        self.ray_angles = next(iter(self._cockpits.values())).ray_angles
        self._finder = TrackFinder(self._maps, self.ray_angles, roster.grids)
        self._warm_up()

    def reset(self, track: str = "", is_a_race: bool = False) -> None:
        """The caller may know the `track`, and that there are other cars. The sensors have the last word on both."""
        is_unknown = track and all(each.track_name != track for each in self._maps)
        self.news = [f"there is no map of the name {track!a}"] if is_unknown else []
        self._finder.reset(track)
        self._careful, self._in_traffic = CarefulDriver(self.ray_angles), is_a_race
        self._cars: list[str] | None = None
        self._pilot: Pilot | None = None
        self._situation: tuple = ()
        self._finding = ""

    @property
    def lap_m(self) -> float:
        return 0.0 if self._finder.best is None else self._maps[self._finder.best].length

    def respond(self, state: bytes, missed_ticks: int) -> Sequence[float]:
        return self.answer(read_state(state), missed_ticks).rows[0].tolist()

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        state = sensors.records[0]
        if self._cars is None:
            fitting = (car for car in self._roster.cars if is_car(state, car["fuel"], car["idle_rpm"]))
            self._cars = list(dict.fromkeys(car["car_name"] for car in fitting))
        self._in_traffic = self._in_traffic or has_company(state["opponents"].tolist())
        self._careful.listen_to_the_engine(float(state["rpm"]))
        self._finder.watch(sensors)
        situation = self._finder.best, len(self._finder.rivals) > 1, self._in_traffic
        if situation != self._situation and state["curLapTime"] > _SPEAKS_FROM_S:
            self._situation = situation
            self._hand_over(self._cars)
        if state["curLapTime"] < 0:
            return Controls(np.array([COUNTDOWN_CONTROLS], np.float32))
        if self._pilot:
            return Controls(self._pilot.answer(sensors, missed_ticks).rows.copy())
        return Controls(np.array([self._careful.controls(state)], np.float32))

    def _hand_over(self, cars: list[str]) -> None:
        chosen = self._roster.choose(place := self._finder.best, cars, self._in_traffic)
        if chosen is None:
            self._pilot, who = None, "no policy fits, so it drives carefully by its rays"
        else:
            cockpit, policy = self._cockpits[chosen, place], self._policies[chosen]
            if not self._pilot or self._pilot.policy is not policy:
                self._pilot = Pilot(cockpit, policy)
            self._pilot.cockpit, who = cockpit, f"policy {self._roster.members[chosen].name}"
        track, *others = self._finder.rivals or ["unknown"]
        doubt = f" (or perhaps {others[0]})" if others else ""
        company = "in traffic" if self._in_traffic else "alone"
        finding = f"track {track}{doubt}, car {cars[0] if cars else 'unknown'}, {company}: {who}"
        if finding != self._finding:  # two versions of a track have one name
            self._finding = finding
            self.news.append(finding)

    def _cockpit(self, member: int, place: int | None) -> Cockpit:
        """With no `place` it is for a policy that reads no map."""
        own = self._roster.members[member]
        shared = self._roster.briefing(own) if place is None else self._maps[place]
        briefing = copy.copy(shared)  # with the tables that other policies have had built, which are all of the track
        vars(briefing).update(own.car)
        action = own.action if place in own.own_maps else own.action | {"recovers": True}
        cockpit = Cockpit(own.observation, action, briefing, own.picture_size)
        for name, table in vars(briefing).items():
            vars(shared).setdefault(name, table)
        return cockpit

    def _warm_up(self) -> None:
        """Touches all the code, and keeps Python's garbage collector from walking through the tables in a race."""
        for member, cockpit in {member: each for (member, _), each in self._cockpits.items()}.items():
            sensors = read_state(b"(speedX 50)(track 5 5 5)(opponents 9)(img%s)" % (b" 0" * cockpit.picture_columns))
            self.reset()
            pilot = Pilot(cockpit, self._policies[member])
            for _ in range(10):
                pilot.answer(sensors)
                Entrant.answer(self, sensors)
        self.reset()
        gc.collect()
        gc.freeze()
