"""Settles a training run, new, resumed or branched: what the user has asked for, and all that follows from it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.agents.settings import AgentSettings, DaggerSettings
from torcs_rl.config.checks import check_actions, check_demonstrations, check_run
from torcs_rl.config.compose import differences, read_config
from torcs_rl.config.edited_files import GRID_OF, edits_since
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.inheritance import eyes_for_traffic, task_of
from torcs_rl.config.overrides import Overrides, among
from torcs_rl.config.own_terms import FOR_RACING, FOR_TRAINING, check_own_terms, require_own_terms
from torcs_rl.config.reader import keys_of, plain, read
from torcs_rl.config.saved_configs import branched_config, resumed_config, without_code_of_its_own
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.config.versions import physics_of
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.critic_view import CriticSettings
from torcs_rl.world.physics import BOTH

Checkpoint = dict[str, Any]

_EVALUATIONS, _FEWEST_EVALUATIONS = 25, 12  # in a run, unless eval_every says otherwise
_STEPS_WORTH_AN_EVALUATION = 250_000  # which costs as much as a quarter of so many steps of PPO
_FIXED_IN_A_BRANCH = (
    *("observation", "action.mapping", "action.settings", "action.initial", "action.ticks", "action.grid"),
    *("action.shifts", "critic", "env_id", "init", "demonstrations", "agent.name", "agent.network"),
    *("agent.network_settings", "agent.hidden", "agent.activation", "agent.shared_layers", "agent.optimiser"),
    *("agent.squash", "camera.size", "teacher", "anchor"),
)
_NOT_LISTED = ("run_dir", "resume", "branch", "overrides", "lineage", "terms_file", "spawns_on_moved_grid")


class SettledRun(NamedTuple):
    config: TrainConfig
    init: Checkpoint | None = None
    teacher: Checkpoint | None = None
    anchor: Checkpoint | None = None


def earlier_folder(overrides: Overrides) -> Path | None:
    """Of the run that is to be resumed or branched."""
    if overrides.text("branch") and overrides.text("resume"):
        raise ValueError("Give either resume=, to go on in the same folder, or branch=, to go on in a new one.")
    if not (name := overrides.text("resume") or overrides.text("branch")):
        return None
    path = Path(name).expanduser()
    return path.parent if path.name == "last.pt" else path


def settle_run(overrides: Overrides, earlier: Checkpoint | None) -> SettledRun:
    """`earlier` is the last checkpoint in `earlier_folder`. Nothing changes the config after this."""
    if earlier is None:
        run = _new(overrides)
    else:
        run = SettledRun((_resumed if overrides.text("resume") else _branched)(overrides, earlier))
    check_run(run.config)
    return run


def _new(overrides: Overrides) -> SettledRun:
    init = find_checkpoint(name) if (name := overrides.text("init")) else None
    task = task_of(init, overrides) if init else {}
    asked = read_config(TrainConfig, overrides, inherited=task | eyes_for_traffic(task, overrides))
    if bool(asked.teacher) != isinstance(asked.agent, DaggerSettings) or (asked.teacher and asked.env_id):
        raise ValueError("teacher= and agent=dagger need each other, and are for racing. Give both, or neither.")
    implied: dict[str, Any] = _open_values(asked) | {"overrides": tuple(map(str, overrides))}
    if init:
        without_code_of_its_own(replace(asked, terms_file=None, torcs_home=None), overrides)
        require_own_terms(init, plain(asked))
        if not overrides.touches("num_envs", "experiment"):  # enough for the policy's tracks, and whole races
            races = max(asked.num_envs // asked.learners, len(asked.track_names) * len(asked.all_cars))
            implied["num_envs"] = races * asked.learners
    if asked.init:  # an experiment may name one too
        implied["agent"] = _agent_shaped_like(init := init or find_checkpoint(asked.init), asked.agent)
    if teacher := find_checkpoint(asked.teacher) if asked.teacher else None:
        implied["critic"] = CriticSettings(features=read(Trained, teacher["config"]).observation.features)
    config = replace(asked, **implied)
    if teacher:
        _check_teacher(teacher, config)
    check_demonstrations(config)
    if not config.env_id:
        check_actions(config)
    return SettledRun(config, init, teacher, find_checkpoint(config.anchor) if config.anchor else None)


def _resumed(overrides: Overrides, checkpoint: Checkpoint) -> TrainConfig:
    path, step, run_dir = earlier_folder(overrides) or Path(), checkpoint["step"], overrides.text("run_dir")
    if run_dir and Path(run_dir).expanduser().resolve() != path.resolve():
        raise ValueError("A run is resumed in its own folder. Leave run_dir out, or copy the folder first.")
    asked = resumed_config(TrainConfig, checkpoint, overrides, FOR_TRAINING)
    if asked.total_steps < min(step, checkpoint["config"]["total_steps"]):
        raise ValueError(f"total_steps={asked.total_steps} is less than the {step} steps already run.")
    if asked.sim.name == "torcs" and not asked.env_id:  # it may be another one than before
        physics_of(asked if "world" in checkpoint else replace(asked, physics=None), BOTH)
    return replace(asked, resume=None, run_dir=str(path), eval_every=_eval_every(asked))


def _branched(overrides: Overrides, parent: Checkpoint) -> TrainConfig:
    """Its `lineage` ends with this branch: the parent, the step, and each change as the old value and the new."""
    asked, step = branched_config(parent, overrides), parent["step"]
    implied: dict[str, Any] = _open_values(asked) | {
        "branch": None,
        "overrides": (*asked.overrides, *map(str, overrides)),
    }
    if asked.total_steps <= step:
        if "total_steps" in overrides.keys:
            raise ValueError(f"total_steps={asked.total_steps} counts the parent's {step} steps too. Give more.")
        implied["total_steps"] = 2 * step
    edits = edits_since(parent)
    if any(key.startswith(GRID_OF) for key in edits) and not overrides.touches("distance_to_start"):
        implied["distance_to_start"] = None  # the edit is the later word
    if implied.get("distance_to_start", asked.distance_to_start) != parent["config"]["distance_to_start"] or edits:
        implied["spawns_on_moved_grid"] = not Overrides(implied["overrides"]).touches("spawn")
    changes = edits | differences(plain(read(TrainConfig, parent["config"])), plain(asked) | implied)
    changes = {key: pair for key, pair in changes.items() if key not in _NOT_LISTED}
    if fixed := among(changes, _FIXED_IN_A_BRANCH):
        raise ValueError(f"A branch keeps its parent's learner, so {fixed[0]} cannot change. Start a new run for that.")
    branching = {"parent": str(earlier_folder(overrides)), "step": step, "changes": changes}
    return replace(asked, **implied, lineage=[*asked.lineage, branching])


def _open_values(asked: TrainConfig) -> dict[str, Any]:
    """Of the keys that the user may leave null."""
    if asked.env_id and asked.physics:
        raise ValueError("physics= is for racing, and env_id= trains on another env. Leave one of them out.")
    return {"eval_every": _eval_every(asked), "physics": None if asked.env_id else physics_of(asked, BOTH)}


def _eval_every(asked: TrainConfig) -> int:
    fewest = _EVALUATIONS if asked.demonstrations else _FEWEST_EVALUATIONS  # each one adjusts the hold on a clone
    worthwhile = min(asked.total_steps // fewest, _STEPS_WORTH_AN_EVALUATION)
    return asked.eval_every or max(asked.total_steps // _EVALUATIONS, worthwhile, 1000)


def _agent_shaped_like(init: Checkpoint, agent: AgentSettings) -> AgentSettings:
    policy, theirs = read_policy(init["policy"]), init["config"]["agent"] if init.get("networks") else {}
    if agent.network == "perceptron" and isinstance(policy, Policy) and policy.activation in ("relu", "tanh"):
        layers = {"hidden": [len(bias) for bias in policy.biases[:-1]], "activation": policy.activation}
    elif not theirs:
        raise ValueError(
            "A policy from save_policy can start a run only as a relu or tanh perceptron, with no wrappers."
        )
    elif agent.network.lower() == theirs["network"].lower():
        layers = {key: theirs[key] for key in ("hidden", "activation", "network_settings") if key in theirs}
    else:
        raise ValueError(f"init= has agent.network={theirs['network']}, not {agent.network}. Give that here too.")
    keys = keys_of(type(agent))
    own = {key: read(keys[key], value, f"agent.{key} of init=") for key, value in layers.items() if key in keys}
    return replace(agent, **own)


def _check_teacher(teacher: Mapping[str, Any], config: TrainConfig) -> None:
    trained, policy = read(Trained, teacher["config"]), read_policy(teacher["policy"])
    is_plain = isinstance(policy, Policy) and policy.activation in ("relu", "tanh") and policy.choices is None
    if trained.env_id or not is_plain or trained.observation.history > 1 or trained.takes_notes:
        raise ValueError(
            f"teacher={config.teacher} must be a racing perceptron, with no history, lap_notes or discrete actions."
        )
    for section, keys in {"action": ("mapping", "settings", "ticks", "shifts"), "observation": ("ray_angles",)}.items():
        for key in keys:
            if (theirs := getattr(getattr(trained, section), key)) != getattr(getattr(config, section), key):
                raise ValueError(f"teacher={config.teacher} has {section}.{key}={theirs}. Give this run the same.")
    check_own_terms(teacher, FOR_RACING)
