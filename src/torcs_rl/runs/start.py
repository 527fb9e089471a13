"""Sets a training run up, new or resumed, and runs it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from torcs_rl.agents.dagger import Dagger
from torcs_rl.checkpoints.portable import policy_data
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config import registries
from torcs_rl.config.build_envs import check_actions, origin_of
from torcs_rl.config.build_races import read_opponents
from torcs_rl.config.build_worlds import (
    build_world,
    files_after_changes,
    files_to_resume,
    held_files,
    read_files,
    with_physics,
)
from torcs_rl.config.changes import described
from torcs_rl.config.compose import read_config, resumed_with_terms, text_values
from torcs_rl.config.default_agent import with_default_agent
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.own_terms import FOR_AUDITS, FOR_RACING, FOR_TRAINING, own_terms_in
from torcs_rl.config.reader import plain, read
from torcs_rl.config.schema import TrainConfig
from torcs_rl.runs.branches import branch_config, changes_of, take_over
from torcs_rl.runs.build_agent import agent_class, build_agent, seeing_like, shaped_like
from torcs_rl.runs.build_training import build_training, check_tracks
from torcs_rl.runs.from_demonstrations import check_demonstrations, learn_from_demonstrations
from torcs_rl.runs.further_inputs import with_further_inputs
from torcs_rl.runs.teachers import taught_by, teacher_of
from torcs_rl.training.logger import Callback, Logger
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.training.run_folder import RunFolder, copy_logs, lock_folder, new_folder, refuse_used_folder
from torcs_rl.training.trainer import BY_A_CALLBACK, Trainer
from torcs_rl.training.workers import WorkerEnv, WorkerEvaluator
from torcs_rl.world.physics import BOTH
from torcs_rl.world.world_files import WorldFiles

_EVALUATIONS = 25  # in a run, unless eval_every says otherwise
_WORTH_WORKERS = 100_000  # steps. A shorter run is over before they have started


class Interrupted(KeyboardInterrupt):
    """Ctrl-C or SIGTERM has stopped a run, and the run has been saved."""

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(f"The run is saved at step {trainer.step}.")
        self.trainer = trainer


@contextmanager
def _naming_what_takes_memory() -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError, ValueError) as error:
        if not isinstance(error, MemoryError) and not re.search("allocate|out of memory|array is too big", str(error)):
            raise
        raise ValueError(
            "This run does not fit into memory. Lower agent.buffer_size, agent.batch_size, agent.hidden, "
            "rollout_steps, num_envs or observation.history."
        ) from error


@_naming_what_takes_memory()
def train(config: TrainConfig, callbacks: Sequence[Callback] = ()) -> Trainer:
    """Whatever can be refused is refused before the folder is made."""
    with ExitStack() as cleanup:
        group = cleanup.enter_context(closing(ProcessGroup()))
        if config.run_dir and group.leads:
            refuse_used_folder(Path(config.run_dir).expanduser())
        files, init = None, find_checkpoint(config.init) if config.init else None
        config = seeing_like(config, init) if init else config
        teacher = teacher_of(config)
        config = taught_by(config, teacher) if teacher else config
        check_demonstrations(config)
        if not config.env_id:
            check_tracks(config)
            check_actions(config)
            config = with_physics(config, BOTH)
            files = read_files(config)
        elif config.physics:
            raise ValueError("physics= is for racing, and env_id= trains on another env. Leave one of them out.")
        opponents = read_opponents(config)
        config, trainer = _build(config, files, opponents, group, cleanup, init)
        policy_data(trainer.agent.policy(), trainer.env.observation_size, len(trainer.env.initial_action))
        if teacher:
            cast(Dagger, trainer.agent).teacher = teacher["policy"]
        if config.demonstrations:
            learn_from_demonstrations(trainer.agent, config, build_world(config, files))
        observation = trainer.env.reset(config.seed + (group.rank << 32))
        _add_workers(trainer, config, group, cleanup, config.total_steps)
        if group.leads:
            path = _open_folder(trainer, config, cleanup)
            _add_logger(
                trainer, path, origin_of(cast(TrainConfig, trainer.settings), files, opponents), cleanup, {}, callbacks
            )
        trainer.start(observation)
        trainer.run()
    return _unless_stopped(trainer)


def _open_folder(trainer: Trainer, config: TrainConfig, cleanup: ExitStack) -> Path:
    path = Path(config.run_dir).expanduser() if config.run_dir else new_folder(config.agent.name)
    path.mkdir(parents=True, exist_ok=True)
    cleanup.callback(lock_folder(path).release)
    refuse_used_folder(path)
    trainer.settings = replace(config, run_dir=str(path))
    print(f"training in {path}")
    return path


@_naming_what_takes_memory()
def branch(parent: Path, overrides: Sequence[str], callbacks: Sequence[Callback] = ()) -> Trainer:
    """The parent's folder is only read, so it may still be training."""
    with ExitStack() as cleanup:
        group = cleanup.enter_context(closing(ProcessGroup()))
        checkpoint = _last_checkpoint(parent, group, "branch")
        config, files, step = branch_config(checkpoint, overrides, str(parent)), None, checkpoint["step"]
        if config.run_dir and group.leads:
            refuse_used_folder(Path(config.run_dir).expanduser())
        if not config.env_id:
            check_tracks(config)
            config = with_physics(config, BOTH)
            files = files_after_changes(config, held_files(checkpoint), [*changes_of(config), *text_values(overrides)])
        opponents = read_opponents(config) if "opponents" in changes_of(config) else checkpoint.get("opponents", {})
        config, trainer = _build(config, files, opponents, group, cleanup)
        take_over(
            trainer,
            config,
            checkpoint,
            group.rank,
            is_same_world=not files or files.as_text() == checkpoint.get("world"),
        )
        _add_workers(trainer, config, group, cleanup, config.total_steps - step)
        if group.leads:
            path = _open_folder(trainer, config, cleanup)
            print(described(config.lineage[-1]))
            inherited = checkpoint | {"table_sizes": copy_logs(parent, path, step), "evaluation_due": False}
            origin = origin_of(cast(TrainConfig, trainer.settings), files, opponents)
            folder = _add_logger(trainer, path, origin, cleanup, inherited, callbacks)
            folder.show_inherited({each["step"]: described(each) for each in config.lineage})
        trainer.start_branch()
        trainer.run()
    return _unless_stopped(trainer)


@_naming_what_takes_memory()
def resume(
    path: Path, config_of: Callable[[dict[str, Any]], TrainConfig], callbacks: Sequence[Callback] = ()
) -> Trainer:
    """`config_of` gives the config with which the run's last checkpoint is to go on."""
    with ExitStack() as cleanup:
        group = cleanup.enter_context(closing(ProcessGroup()))
        checkpoint = group.gather(_claim(path, group, cleanup) if group.leads else None)[0]
        config, step = replace(config_of(checkpoint), resume=None, run_dir=str(path)), checkpoint["step"]
        if config.total_steps < min(step, checkpoint["config"]["total_steps"]):
            raise ValueError(f"total_steps={config.total_steps} is less than the {step} steps already run.")
        files = None
        if not config.env_id:
            if config.sim.name == "torcs":  # it may be another one than before
                with_physics(config if "world" in checkpoint else replace(config, physics=None), BOTH)
            files = files_to_resume(config, held_files(checkpoint))
        opponents = checkpoint.get("opponents", {})
        config, trainer = _build(config, files, opponents, group, cleanup)
        _add_workers(trainer, config, group, cleanup, config.total_steps - step)
        if group.leads:
            _add_logger(trainer, path, origin_of(config, files, opponents), cleanup, checkpoint, callbacks)
        trainer.resume(checkpoint)
        if group.leads:
            print(f"resumed at step {step}")
        trainer.run()
    return _unless_stopped(trainer)


def _unless_stopped(trainer: Trainer) -> Trainer:
    if trainer.logger and trainer.logger.callback_error:
        raise trainer.logger.callback_error
    if trainer.stopped_by not in (0, BY_A_CALLBACK):
        raise Interrupted(trainer)
    return trainer


def _claim(path: Path, group: ProcessGroup, cleanup: ExitStack) -> dict[str, Any]:
    """Lock a run's folder, and read its last checkpoint."""
    if (path / "last.pt").is_file():
        cleanup.callback(lock_folder(path).release)
    return _last_checkpoint(path, group, "resume")


def _last_checkpoint(path: Path, group: ProcessGroup, key: str) -> dict[str, Any]:
    if not (path / "last.pt").is_file():
        raise FileNotFoundError(
            f"{path} has no last.pt. {key}= takes the folder of a run. "
            "If that stopped before its first save, start it again as you did."
        )
    checkpoint = load_checkpoint(path / "last.pt")
    if "ranks" not in checkpoint:
        raise ValueError(f"{path / 'last.pt'} holds only a policy. Start a new run from it with init=.")
    if len(checkpoint["ranks"]) != group.size:
        raise ValueError(f"This run had {len(checkpoint['ranks'])} ranks, not {group.size}. Resume it with as many.")
    return checkpoint


def _build(
    config: TrainConfig,
    files: WorldFiles | None,
    opponents: dict[str, Any],
    group: ProcessGroup,
    cleanup: ExitStack,
    init: dict[str, Any] | None = None,
) -> tuple[TrainConfig, Trainer]:
    """The config comes back settled. The trainer has no logger and no workers yet."""
    if group.size > 1 and (not getattr(agent_class(config), "shares_gradients", False) or config.num_envs % group.size):
        raise ValueError(f"torchrun needs agent=ppo, and a num_envs that its {group.size} ranks can share evenly.")
    config = replace(config, eval_every=config.eval_every or max(config.total_steps // _EVALUATIONS, 1000))
    env, evaluator = build_training(_share_of(config, group), cleanup, files, opponents)
    init = init and with_further_inputs(init, config, env.observation_size)
    config = shaped_like(config, env, init) if init else config
    agent = build_agent(_share_of(config, group), env, group)
    if init:
        agent.start_from(init["policy"], init.get("networks", {}))
    return config, Trainer(config, env, agent, evaluator, None, group)


def _add_workers(trainer: Trainer, config: TrainConfig, group: ProcessGroup, cleanup: ExitStack, steps: int) -> None:
    """The user's own code stays in this process, where its variables, prints and breakpoints are."""
    cores = config.cores or group.cores
    if config.env_id or config.sim.name != "embedded" or cores == 1 or (not config.cores and steps < _WORTH_WORKERS):
        return
    used = own_terms_in(plain(config))
    own = {registry for registry in FOR_AUDITS if used[registry.kind]} - {registries.agent}
    if getattr(trainer.agent, "overlaps", False) and not own:
        trainer.env = cleanup.enter_context(closing(WorkerEnv(trainer.env)))
    if group.leads and own.isdisjoint(FOR_RACING):
        trainer.evaluator = cleanup.enter_context(closing(WorkerEvaluator(trainer.evaluator)))


def _share_of(config: TrainConfig, group: ProcessGroup) -> TrainConfig:
    counts = (config.num_envs, config.total_steps, config.rollout_steps)
    cars, total, rollout = (max(count // group.size, 1) for count in counts)
    return replace(config, num_envs=cars, total_steps=total, rollout_steps=rollout)


def _add_logger(
    trainer: Trainer,
    path: Path,
    origin: dict[str, Any],
    cleanup: ExitStack,
    checkpoint: dict,
    callbacks: Sequence[Callback],
) -> RunFolder:
    step = checkpoint.get("step", 0)
    folder = RunFolder(path, step, checkpoint.get("table_sizes"), checkpoint.get("evaluation_due", False))
    cleanup.callback(folder.close)
    folder.write_config(origin["config"])
    trainer.logger = Logger(
        trainer.settings, trainer.env, folder, origin, step, checkpoint.get("seconds", 0.0), callbacks
    )
    return folder


def run_training(overrides: Sequence[str], callbacks: Sequence[Callback] = ()) -> Trainer:
    texts = text_values(overrides)
    if texts.get("branch") and texts.get("resume"):
        raise ValueError("Give either resume=, to go on in the same folder, or branch=, to go on in a new one.")
    if parent := texts.get("branch"):
        return branch(run_folder(parent), overrides, callbacks)
    if not texts.get("resume"):
        return train(
            replace(read_config(TrainConfig, with_default_agent(overrides)), overrides=tuple(overrides)), callbacks
        )
    path = run_folder(texts["resume"] or "")
    if (run_dir := texts.get("run_dir")) and Path(run_dir).expanduser().resolve() != path.resolve():
        raise ValueError("A run is resumed in its own folder. Leave run_dir out, or copy the folder first.")
    return resume(
        path, lambda checkpoint: read(TrainConfig, resumed_with_terms(checkpoint, overrides, FOR_TRAINING)), callbacks
    )


def run_folder(resume: str) -> Path:
    path = Path(resume).expanduser()
    return path.parent if path.name == "last.pt" else path
