"""Every key is typed, explained, and either read or warned of."""

import dataclasses
import re
from pathlib import Path

import gymnasium
import pytest

from torcs_rl.config.cli import run_command
from torcs_rl.config.compose import compose, describe, read_config, text_keys
from torcs_rl.config.reader import rule_of, walk
from torcs_rl.config.schema import SCHEMAS, TrainConfig
from torcs_rl.runs.stages import run_stages

ID = "torcs_rl:Torcs-v0"
WRONG = {"many": "many", "2.5": 2.5, "true": True, "[[1]]": [[1]], "{a:1}": {"a": 1}, "null": None, "nan": float("nan")}
# The keys that may take each of those. It is written out, since the reader's own rules would agree with any slip.
TAKEN_BY = {
    "many": "sim.name action.mapping device agent.name agent.network",
    "2.5": """distance_to_start delay sim.timeout_s sim.connect_timeout_s buffer_filter.before_m action.max_delay
        action.warmup_brake.steps action.warmup_brake.above_kmh agent.lr agent.initial_alpha agent.target_entropy
        agent.huber_share agent.clip_epsilon agent.value_weight agent.entropy_weight agent.max_grad_norm
        agent.initial_log_std agent.log_std_min agent.log_std_max agent.reward_divisor agent.target_kl minutes
        wait_s agent.max_kl agent.clone_weight action.forced_throttle.for_s action.forced_throttle.below_kmh
        action.forced_throttle.until_s agent.final_log_std_min agent.anchor_weight""",
    "true": """noisy sim.window action.recovers agent.overlap agent.shared_layers agent.squash agent.normalize_reward
        action.shifts keep_buffer critic.noiseless critic.factors variants_follow_seed observation.camera vision
        critic.rivals""",
    "[[1]]": "action.grid",
    "{a:1}": """sim observation observation.features action action.settings action.warmup_brake reward termination
        spawn curriculum randomise buffer_filter agent agent.network_settings space cost critic critic.features
        camera action.forced_throttle""",
    "null": """physics distance_to_start eval_every cores race serve:laps action.warmup_brake agent.target_entropy
        agent.huber_share risk_cost trials minutes sampler tune:runs keep_buffer action.grid camera.scenery camera.view
        make_track:seed agent.target_kl agent.max_kl wait_s action.forced_throttle action.gear_speeds
        agent.final_log_std_min agent.log_std_min_offsets""",
}
VARIANTS = [*((command, ()) for command in SCHEMAS), ("evaluate", ("sim=scr",)), ("serve", ("sim=torcs",))]
VARIANTS += [("train", ("experiment=revisited",))]


def cases():
    """Each key once for each command. Names and paths are taken as typed, so no text is wrong for those."""
    seen = set()
    for command, chosen in VARIANTS:
        for key, kind, _ in walk(read_config(SCHEMAS[command], chosen)):
            if (
                (command, key) not in seen
                and key not in ("overrides", "lineage", "car_models", "spawns_on_moved_grid")
                and key not in text_keys(SCHEMAS[command])
            ):
                seen.add((command, key))
                yield pytest.param(command, chosen, key, kind, id=f"{command}-{key}")


CASES = list(cases())


def wrong_for(command, key):
    return [text for text in WRONG if {key, f"{command}:{key}"}.isdisjoint(TAKEN_BY.get(text, "").split())]


def exit_of(command, overrides, capsys, monkeypatch):
    monkeypatch.setattr("warnings.showwarning", None)  # to have it restored
    module = __import__(f"torcs_rl.{command}", fromlist=["main"])
    with pytest.raises(SystemExit) as exit_info:
        run_command(command, module.main, overrides)
    return exit_info.value.code, [line for line in capsys.readouterr().err.splitlines() if "warning" not in line]


def test_each_key_refuses_every_type_but_its_own():
    keys = {(command, key): kind for command, _, key, kind in (case.values for case in CASES)}
    refused = {at: [text for text in WRONG if not rule_of(kind).holds(WRONG[text])] for at, kind in keys.items()}
    assert refused == {at: wrong_for(*at) for at in keys}


@pytest.mark.slow
@pytest.mark.parametrize(("command", "chosen", "key", "kind"), CASES)
def test_a_wrong_type_gets_one_line_that_names_the_key(command, chosen, key, kind, capsys, monkeypatch):
    wrong = wrong_for(command, key)
    assert wrong == [text for text, value in WRONG.items() if not rule_of(kind).holds(value)]
    assert len(wrong) >= 4
    for text in wrong if command == "train" else wrong[len(key) % len(wrong) :][:1]:  # the commands share their reader
        status, lines = exit_of(command, [*chosen, f"{key}={text}"], capsys, monkeypatch)
        assert (status, len(lines)) == (2, 1), text
        assert key in lines[0]
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("override", "key"),
    [
        ("agent.hidden=[64.0,64]", "agent.hidden"),
        ("buffer_filter=3", "buffer_filter"),
        ("~seed", "seed"),
        ("~action.ticks", "action.ticks"),
        ("--seed=3", "seed=3"),
        ("agent=sac agent.buffer_size=1e13", "agent.buffer_size"),
        ("agent=sac agent.buffer_size=1e18", "agent.buffer_size"),
        ("total_steps=1e400", "total_steps"),
        ("agent.lr=[1,", "agent.lr"),
        ("agent.lr=${nothing}", "agent.lr"),
        ("reward.edge.beyond=[1]", "reward.edge.beyond"),
        ("reward.edge.weight=true", "reward.edge.weight"),
        ("reward.edge=3", "reward.edge"),
        ("+reward.low_ride.below_m=low", "reward.low_ride.below_m"),
        ("+reward.x.use=[1]", "reward.x"),
        ("observation.features.rays=3", "observation.features.rays"),
        ("observation.features.lap_phase.harmonics=many", "lap_phase.harmonics"),
        ("observation.features.lap_phase.harmonics=[]", "lap_phase.harmonics"),
        ("observation.features.angle.name=3", "observation.features.angle.name"),
        ("action.settings.brake_gain=null", "action.settings.brake_gain"),
        ("+curriculum.c={start:a,end:1}", "curriculum.c.start"),
    ],
)
def test_a_mistyped_value_gets_one_line_that_names_its_key(override, key, capsys, monkeypatch):
    status, lines = exit_of("train", [*override.split(), "run_dir=run"], capsys, monkeypatch)
    assert (status, len(lines)) == (2, 1)
    assert key in lines[0]
    assert not Path("run").exists()


def test_a_lone_number_serves_as_a_list_of_places():
    env = gymnasium.make(ID, spawn="fixed", overrides=["spawn.fixed.places=2008", "spawn.grid.weight=0"])
    env.reset(seed=0)
    assert env.unwrapped.batch.sensors.distFromStart[0] == pytest.approx(2008, abs=0.1)


@pytest.mark.parametrize(
    ("command", "overrides", "message"),
    [
        ("train", "lr=0.001", 'Did you mean "agent.lr"\\?$'),
        ("train", "agent.tau=0.1", "a key of agent=sac"),
        ("train", "agent=sac agent.k_epochs=3", "a key of agent=ppo"),
        ("train", "+lr=0.001", r'Unknown key "lr".*"agent\.lr"'),
        ("train", "+frame_stack=4", 'Unknown key "frame_stack"'),
        ("train", "+observation.stack=4", r'Unknown key "observation\.stack"'),
        ("train", "+sim.window=true", r'Unknown key "sim\.window"'),
        ("train", "+lineage=[]", 'Unknown key "lineage"'),
        ("train", "hydra.run.dir=here", r'Unknown key "hydra\.run\.dir"'),
        ("serve", "+checkpoint=x", "a key of evaluate"),
        ("evaluate", "reward=racer", "a key of train"),
        ("train", "sim.port=3002", "a key of sim=scr"),
        ("train", "runs=3", "a key of evaluate"),
        ("train", "reward.survival.weight=1", r"put \+ before it"),
    ],
)
def test_an_unknown_key_gets_the_right_advice(command, overrides, message):
    with pytest.raises(ValueError, match=message):
        read_config(SCHEMAS[command], overrides.split())


@pytest.mark.parametrize(
    ("command", "overrides", "message"),
    [
        ("train", "agent=sac rollout_steps=64", "rollout_steps has no effect"),
        ("train", "agent=ppo buffer_filter.drop_share=0.5", "buffer_filter has no effect"),
        ("train", "agent=ppo agent.normalize_reward=true agent.reward_divisor=3", "reward_divisor has no effect"),
        ("train", "init_lr_share=1", "init_lr_share has no effect"),
        ("train", "init=x agent.hidden=[8]", r"agent\.hidden has no effect"),
        ("train", "env_id=Pendulum-v1 reward.crash.weight=1", "reward has no effect"),
        ("audit", "total_steps=5", "total_steps has no effect"),
        ("evaluate", "seed=3", "seed has no effect"),
        ("export", "noisy=true", "noisy has no effect"),
        ("report", "laps=a.json car=car1-trb1", "car has no effect"),
        ("set_grid", "physics=1.3.4", "physics has no effect"),
    ],
)
def test_a_key_that_nothing_reads_gets_one_warning(command, overrides, message):
    with pytest.warns(match=message) as caught:
        read_config(SCHEMAS[command], overrides.split())
    assert len(caught) == 1


def test_layer_sizes_that_the_users_network_does_not_take_get_a_warning():
    Path("my_terms.py").write_text("from torcs_rl.terms import network\n@network\ndef flat(i, o, *, activation): ...")
    with pytest.warns(match=r"agent\.hidden has no effect") as caught:
        read_config(TrainConfig, ["agent.network=flat", "agent.hidden=[8]", "agent.activation=tanh"])
    assert len(caught) == 1


@pytest.mark.filterwarnings("error")
def test_keys_that_are_read_get_no_warning():
    for experiment in ("record", "record_asphalt", "any_track", "head_start", "revisited", "hybrid_ppo"):
        read_config(TrainConfig, [f"experiment={experiment}", "seed=1", "+reward.more.use=survival", "agent.lr=0.1"])


def test_a_config_is_frozen_throughout():
    trainer = run_stages(["total_steps=1", "num_envs=1", "eval_laps=0", "run_dir=run"])
    with pytest.raises(dataclasses.FrozenInstanceError):
        trainer.settings.agent.lr = 1
    with pytest.raises(TypeError, match="read-only"):
        trainer.settings.reward["crash"]["weight"] = 1


@pytest.mark.parametrize("command", SCHEMAS)
def test_the_help_lists_each_key_once_with_its_default(command):
    keys = re.findall(r"^  ([\w.]+)=", describe(command), re.MULTILINE)
    assert len(keys) == len(set(keys)) > 2
    assert ("  track=null" in describe(command)) == (compose(command)["track"] is None)


def test_the_env_takes_nested_keywords_and_warns_of_those_for_training():
    keywords = {"reward": {"crash": {"weight": 5}, "edge": None, "survival": {"weight": 0.5}}, "action": {"ticks": 50}}
    env = gymnasium.make(ID, spawn="grid", observation={"history": 2}, **keywords)
    env.reset(seed=0)
    terms = [env.step([0, -1])[4]["reward_terms"] for _ in range(4)][-1]
    assert (terms["crash"], terms["survival"], "edge" in terms, "progress" in terms) == (-5, 0.5, False, True)
    assert env.observation_space.shape == (112,)
    assert keywords["reward"]["crash"] == {"weight": 5}
    with pytest.warns(match="agent has no effect"):
        gymnasium.make(ID, agent="ppo")
    with pytest.raises(ValueError, match="stuck has no weight"):
        gymnasium.make(ID, termination={"stuck": {"weight": 0}})
