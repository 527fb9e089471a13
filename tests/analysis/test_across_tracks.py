import numpy as np
import pytest

from torcs_rl.analysis.across_tracks import interquartile_mean, paces_of
from torcs_rl.analysis.run_data import Run


def run(track, seed, lr, lap_time, clean=True):
    overrides = [f"track={track}", f"seed={seed}", f"lr={lr}"]
    config = {
        "track": track,
        "tracks": None,
        "eval_tracks": None,
        "car": "a",
        "env_id": None,
        "seed": seed,
        "lr": lr,
        "overrides": overrides,
    }
    row = {"step": 1, "finished": True, "clean": clean, "lap_time": float(lap_time), "distance": 1.0}
    return Run("run", config, {}, {key: np.array([value]) for key, value in row.items()}, {}, {}, {})


def test_the_interquartile_mean_ignores_both_outer_quarters():
    assert interquartile_mean(np.array([900, 1, 2, 3, 6, -900, 0, 7])) == 3


def test_a_sweep_over_tracks_is_pooled_by_each_tracks_fastest_lap():
    runs = [run(track, seed, 1, time) for track, time in (("a", 50), ("b", 200)) for seed in (0, 1)]
    runs += [run("a", 0, 2, 100), run("a", 1, 2, 40, clean=False), run("b", 0, 2, 250), run("b", 1, 2, 200)]
    paces = paces_of(runs)
    assert paces["lr=1"] == (2, 4, 1, 1, 1)
    assert paces["lr=2"] == pytest.approx((2, 4, (0.5 + 0.8) / 2, (0 + 0.8) / 2, (0.5 + 1) / 2))
    assert paces_of([each for each in runs if each.config["track"] == "a"]) == {}
