"""Sets a training run up, new, resumed or branched, and runs it."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import cast

from torcs_rl.agents.base import Agent
from torcs_rl.agents.dagger import Dagger
from torcs_rl.agents.ppo import Ppo
from torcs_rl.agents.saving import Unsaved
from torcs_rl.builders.origins import origin_of
from torcs_rl.builders.rivals import Opponents
from torcs_rl.builders.worlds import files_after_changes, files_to_resume, read_files
from torcs_rl.checkpoints.portable import policy_data
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config import registries
from torcs_rl.config.edited_files import files_now, held_files
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.own_terms import FOR_AUDITS, FOR_RACING, own_terms_in
from torcs_rl.config.reader import plain, read
from torcs_rl.config.run_configs import Checkpoint, SettledRun, earlier_folder, settle_run
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.runs.branches import described, take_over
from torcs_rl.runs.build_agent import agent_class, build_agent
from torcs_rl.runs.build_training import build_training
from torcs_rl.runs.from_demonstrations import learn_from_demonstrations
from torcs_rl.runs.from_policy import anchor_to_policy, start_from_policy
from torcs_rl.runs.hold_reviews import reviewer_of
from torcs_rl.runs.opening_lines import opening_lines
from torcs_rl.runs.opponent_trials import try_opponents
from torcs_rl.snakeoil.script import is_script
from torcs_rl.training.interfaces import Evaluator, TrainingEnv
from torcs_rl.training.logger import Callback, Logger
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.training.run_folder import RunFolder, copy_logs, lock_folder, new_folder, refuse_used_folder
from torcs_rl.training.trainer import BY_A_CALLBACK, Position, Trainer, restore
from torcs_rl.training.workers import CoreShares, WorkerEnv, WorkerEvaluator
from torcs_rl.world.world_files import WorldFiles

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
def start(overrides: Overrides, callbacks: Sequence[Callback], check: Callable[[TrainConfig], None]) -> Trainer:
    """Whatever can be refused is refused before a folder is made or changed, also by the caller's `check`."""
    source, resumes = earlier_folder(overrides), bool(overrides.text("resume"))
    with ExitStack() as cleanup:
        group = cleanup.enter_context(closing(ProcessGroup()))
        earlier = _last_checkpoint(source, resumes, group, cleanup) if source else None
        config = (run := settle_run(overrides, earlier)).config
        check(config)
        if config.run_dir and group.leads and not resumes:
            refuse_used_folder(Path(config.run_dir).expanduser())
        files, opponents = _files_and_opponents(run, overrides, earlier)
        share = _share_of(config, group)
        cores = CoreShares.of(config.cores or group.cores)
        env, evaluator = build_training(share, files, opponents, cleanup, cores.cars)
        agent = build_agent(share, env, group, cores.learning)
        if files and not resumes:
            try_opponents(config, files, opponents)
        if not earlier:
            _begin(agent, env, run, files, opponents)
            position = Position(0, env.reset(config.seed + (group.rank << 32)), evaluation_due=True, is_saved=False)
        elif resumes:
            observation = restore(agent, env, earlier["ranks"][group.rank])
            position = Position(earlier["step"], observation, earlier["evaluation_due"], is_saved=True)
        else:  # its best.pt is chosen anew, beginning with the policy as it is
            is_same_world = not files or files.as_text() == earlier.get("world")
            observation = take_over(agent, env, config, earlier, group.rank, is_same_world)
            position = Position(earlier["step"], observation, evaluation_due=True, is_saved=False)
        env, evaluator = _in_workers(env, evaluator, agent, config, position.step, group, cleanup)
        logger = None
        if group.leads:
            folder = _open_folder(config, source, earlier, resumes, cleanup)
            print(opening_lines(config, files))
            origin = origin_of(config, files, opponents)
            origin["config"]["run_dir"] = str(folder.path)
            folder.write_config(origin["config"])
            logger = Logger(config, env, folder, origin, position.step, (earlier or {}).get("seconds", 0.0), callbacks)
        trainer = Trainer(config, env, agent, evaluator, logger, group, position, reviewer_of(agent))
        trainer.run()
    if logger and logger.callback_error:
        raise logger.callback_error
    if trainer.stopped_by not in (0, BY_A_CALLBACK):
        raise Interrupted(trainer)
    return trainer


def _last_checkpoint(path: Path, resumes: bool, group: ProcessGroup, cleanup: ExitStack) -> Checkpoint:
    """A resumed run's folder is locked. A parent's is only read, so it may still be training."""
    if resumes and not group.leads:
        return group.gather(None)[0]
    if not (path / "last.pt").is_file():
        raise FileNotFoundError(
            f"{path} has no last.pt. {'resume' if resumes else 'branch'}= takes the folder of a run. "
            "If that stopped before its first save, start it again as you did."
        )
    if resumes:
        cleanup.callback(lock_folder(path).release)
    checkpoint = load_checkpoint(path / "last.pt")
    if "ranks" not in checkpoint:
        raise ValueError(f"{path / 'last.pt'} holds only a policy. Start a new run from it with init=.")
    if len(checkpoint["ranks"]) != group.size:
        raise ValueError(f"This run had {len(checkpoint['ranks'])} ranks, not {group.size}. Resume it with as many.")
    return group.gather(checkpoint)[0] if resumes else checkpoint


def _files_and_opponents(
    run: SettledRun, overrides: Overrides, earlier: Checkpoint | None
) -> tuple[WorldFiles | None, Opponents]:
    """A resumed run has its own copies. A branch and `init=` have the user's files as they are now, or else copies."""
    config, source = run.config, earlier or run.init
    if config.env_id:
        return None, Opponents(())
    if not source:
        return read_files(config), Opponents(config.seats)
    if overrides.text("resume"):
        return files_to_resume(config, held_files(source)), Opponents(config.seats, source.get("opponents"))
    files = files_after_changes(config, read(Trained, source["config"]), files_now(source), overrides.keys)
    return files, Opponents(config.seats, None if overrides.touches("opponents") else source.get("opponents"))


def _share_of(config: TrainConfig, group: ProcessGroup) -> TrainConfig:
    """One rank's part of the cars and of the steps."""
    if group.size > 1 and (not getattr(agent_class(config), "shares_gradients", False) or config.num_envs % group.size):
        raise ValueError(f"torchrun needs agent=ppo, and a num_envs that its {group.size} ranks can share evenly.")
    if group.size > 1 and config.next_stage:
        raise ValueError("torchrun runs one stage at a time. Add next_stage=null, and start the next one with init=.")
    counts = (config.num_envs, config.total_steps, config.rollout_steps)
    cars, total, rollout = (max(count // group.size, 1) for count in counts)
    return replace(config, num_envs=cars, total_steps=total, rollout_steps=rollout)


def _begin(agent: Agent, env: TrainingEnv, run: SettledRun, files: WorldFiles | None, opponents: Opponents) -> None:
    """A new run's agent takes in what it is to start from."""
    if run.init:
        start_from_policy(agent, run.init, run.config, env)
    if run.anchor:
        anchor_to_policy(cast(Ppo, agent), run.anchor, run.config, env)
    policy_data(agent.policy(), env.observation_size, len(env.initial_action))  # refused now, if it cannot be saved
    try:
        with warnings.catch_warnings(action="error", category=Unsaved):
            agent.state_dict()
    except Unsaved as lack:
        raise ValueError(f"This run could not be resumed: {lack}") from None
    if run.teacher:
        cast(Dagger, agent).teacher = run.teacher["policy"]
    if run.config.demonstrations and files:
        learn_from_demonstrations(agent, run.config, files, opponents)


def _in_workers(
    env: TrainingEnv,
    evaluator: Evaluator,
    agent: Agent,
    config: TrainConfig,
    step: int,
    group: ProcessGroup,
    cleanup: ExitStack,
) -> tuple[TrainingEnv, Evaluator]:
    """The user's own terms stay in this process, where their variables, prints and breakpoints are.

    So do races against a script, since a move would start it afresh.
    """
    cores, is_short = config.cores or group.cores, not config.cores and config.total_steps - step < _WORTH_WORKERS
    if config.env_id or config.sim.name != "embedded" or cores == 1 or is_short or any(map(is_script, config.seats)):
        return env, evaluator
    used = own_terms_in(plain(config))
    own = {registry for registry in FOR_AUDITS if used[registry.kind]} - {registries.agent}
    if getattr(agent, "overlaps", False) and not own:
        env = cleanup.enter_context(closing(WorkerEnv(env)))
    if group.leads and own.isdisjoint(FOR_RACING):
        evaluator = cleanup.enter_context(closing(WorkerEvaluator(evaluator, CoreShares.of(cores).evaluations)))
    return env, evaluator


def _open_folder(
    config: TrainConfig, source: Path | None, earlier: Checkpoint | None, resumes: bool, cleanup: ExitStack
) -> RunFolder:
    if source and earlier and resumes:
        folder = RunFolder(source, earlier["step"], earlier.get("table_sizes"), earlier["evaluation_due"])
        print(f"resumed at step {earlier['step']}")
        return cleanup.enter_context(closing(folder))
    path = Path(config.run_dir).expanduser() if config.run_dir else new_folder(config.agent.name)
    path.mkdir(parents=True, exist_ok=True)
    cleanup.callback(lock_folder(path).release)
    refuse_used_folder(path)
    print(f"training in {path}")
    if not (source and earlier):
        return cleanup.enter_context(closing(RunFolder(path)))
    print(described(config.lineage[-1]))
    folder = cleanup.enter_context(closing(RunFolder(path, earlier["step"], copy_logs(source, path, earlier["step"]))))
    folder.show_inherited({each["step"]: described(each) for each in config.lineage})
    return folder
