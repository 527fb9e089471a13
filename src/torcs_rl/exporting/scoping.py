"""Finds out what a policy's features depend on, by trying them. That works for a user's own features too."""

from typing import Any, cast

import numpy as np

from torcs_rl.driver.briefing import CAR_FIELDS, Briefing
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.features import View
from torcs_rl.driver.lap_notes import lap_notes
from torcs_rl.driver.scope import Scope
from torcs_rl.driver.signals import RAY_RANGE_M, Sensors

_PLACES = 64
_ROUNDING = 0.05  # on a feature, whose columns are about ±1


class _Spy:
    """A briefing that notes what is read of it."""

    def __init__(self, briefing: Briefing) -> None:
        self._briefing, self.read = briefing, set[str]()

    def __getattr__(self, name: str) -> Any:
        self.read.add(name)
        return getattr(self._briefing, name)


def scope_of(cockpit: Cockpit, trained_tracks: int) -> Scope:
    briefing, action = cockpit.briefing, np.zeros((_PLACES, cockpit.action_size), np.float32)
    alone = Sensors(_PLACES)
    alone.speedX[:], alone.track[:], alone.opponents[:] = 100, 20, RAY_RANGE_M
    alone.distFromStart[:] = alone.distRaced[:] = (np.arange(_PLACES) + 0.5) * briefing.length / _PLACES
    among = Sensors(alone.rows.copy())
    among.opponents[:] = 10
    # On a ring, all places are alike. So only a feature that tells the place can change along the lap.
    ring = Briefing(
        briefing.track_name,
        width=briefing.width,
        segment_lengths=np.array([briefing.length]),
        segment_curvatures=np.array([2 * np.pi / briefing.length]),
        **{name: getattr(briefing, name) for name in CAR_FIELDS},
    )
    map_features, knows_its_place, sees_cars = [], False, False
    for name, function in cockpit.features.items():
        spy = _Spy(ring)
        try:
            columns = np.asarray(function(View(alone, alone, action, cast(Briefing, spy))), float)
            is_optional = function.func is lap_notes  # a track with no page has blank ones
            knows_its_place |= bool(np.ptp(columns, axis=0).max() > _ROUNDING) and not is_optional
            sees_cars |= not np.array_equal(function(View(among, among, action, cast(Briefing, spy))), columns)
        except ValueError:  # the user's own, and made for its own track
            knows_its_place = True
        map_features += [name] * bool(spy.read - set(CAR_FIELDS))
    is_general = trained_tracks > 1 and not knows_its_place
    return Scope(briefing.car_name, map_features, knows_its_place, is_general, sees_cars)
