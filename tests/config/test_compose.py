import pytest

from torcs_rl.__main__ import COMMANDS
from torcs_rl.config.compose import compose, describe
from torcs_rl.config.overrides import split_list


@pytest.mark.parametrize("text", [r"C:\Users\Zoë\runs (old), 2", "${oc.env:HOME}", r"C:\${x}\\${y}", "2024", "a=b"])
def test_a_path_is_taken_as_typed(text):
    assert compose("train", [f"run_dir={text}"])["run_dir"] == text


def test_a_list_may_be_longer_than_a_file_name():
    names = [f"generated-{seed}" for seed in range(100)]
    assert split_list(",".join(names)) == names


def test_counts_may_be_written_in_any_usual_way():
    assert {compose("train", [f"total_steps={text}"])["total_steps"] for text in ("1e6", "1_000_000", "1000000")} == {
        10**6
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", COMMANDS)
def test_help_lists_every_key(name):
    text = describe(name)
    assert [
        key for key in compose(name) if key not in (text + " overrides lineage car_models spawns_on_moved_grid")
    ] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in ("set_grid", "make_track")])
def test_commands_share_their_keys(name):
    shared = [
        "track=corkscrew",
        "car=car1-trb1",
        "torcs_home=null",
        "sim=torcs",
        "physics=1.3.4",
        "seed=3",
        "experiment=revisited",
    ]
    assert compose(name, shared)["distance_to_start"] == 1600
    assert compose(name, [*shared, "distance_to_start=5"])["distance_to_start"] == 5
