import numpy as np

from torcs_rl.evaluation.lap import Lap
from torcs_rl.evaluation.referee import overtakes


def test_only_places_that_are_kept_count_as_overtakes():
    places = np.repeat([4, 3, 4, 3, 2, 3, 1], [5, 20, 100, 100, 100, 100, 10])
    assert overtakes(Lap("lap", 1, True, 0, {"racePos": places, "time": np.arange(len(places)) * 0.02})) == 4
