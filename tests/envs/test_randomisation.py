import gymnasium
import numpy as np
import pytest
from helpers import read_rows

from torcs_rl import train

ID = "torcs_rl:Torcs-v0"
SMALL = ["num_envs=16", "agent.hidden=[16]", "agent.batch_size=64", "eval_laps=0", "physics=1.3.7"]


def speeds_after(pedal, **randomise):
    """Of 64 cars that all start alike, on the first straight."""
    env = gymnasium.make_vec(ID, num_envs=64, randomise=randomise, action={"max_delay": 0})
    env.reset(seed=0, options={"distance": 3300, "speed": 45, "trackPos": 0})
    for _ in range(6):
        env.step(np.tile([0, pedal], (64, 1)))
    return env.sensors.speedX, env.factors


@pytest.mark.slow
@pytest.mark.parametrize(("name", "pedal", "sign"), [("power", 0.6, 1), ("mass", 0.6, -1), ("grip", -1.0, -1)])
def test_each_car_gets_its_own_factor_and_feels_it(name, pedal, sign):
    speeds, factors = speeds_after(pedal, **{name: (0.5, 0.8) if name == "grip" else 0.2})
    low, high = (0.5, 0.8) if name == "grip" else (0.8, 1.2)
    assert low <= factors[name].min() < low + 0.05
    assert high - 0.05 < factors[name].max() <= high
    assert sign * np.corrcoef(factors[name], speeds)[0, 1] > 0.95
    assert np.array_equal(speeds_after(pedal, **{name: [1, 1]})[0], speeds_after(pedal)[0])


@pytest.mark.slow
def test_training_logs_the_factors_resumes_with_them_and_refuses_them_on_real_torcs():
    steady = [*SMALL, "randomise.grip=0.1", "randomise.mass=[1,1.3]", "agent.final_lr_share=1", "eval_every=9999"]
    train.main([*steady, "total_steps=3000", "run_dir=alone"])
    train.main([*steady, "total_steps=1000", "run_dir=run"])
    train.main(["resume=run", "total_steps=3000"])
    rows = read_rows("run/episodes.csv")
    assert rows == read_rows("alone/episodes.csv")
    assert len({row["mass"] for row in rows}) == len(rows) > 20
    with pytest.raises(ValueError, match="randomise needs sim=embedded"):
        train.main(["sim=scr", "randomise.power=0.1"])
    with pytest.raises(ValueError, match=r"randomise\.mass must be a number or \[LOW,HIGH\]"):
        train.main(["randomise.mass=[1.2,1]"])
