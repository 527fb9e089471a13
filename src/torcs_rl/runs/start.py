"""Sets a training run up, new or resumed, and runs it."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from torcs_rl.agents.base import Agent
from torcs_rl.checkpoints.portable import policy_data
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config import registries
from torcs_rl.config.build_envs import origin_of
from torcs_rl.config.build_worlds import files_to_resume, held_files, read_files, with_physics
from torcs_rl.config.own_terms import FOR_AUDITS, FOR_RACING, own_terms_in
from torcs_rl.config.reader import plain
from torcs_rl.config.schema import TrainConfig
from torcs_rl.runs.build_agent import agent_class, build_agent, shaped_like
from torcs_rl.training.crew import Crew
from torcs_rl.training.entrants import find_checkpoint
from torcs_rl.training.journal import Journal
from torcs_rl.training.loop import Trainer
from torcs_rl.training.problem import Problem
from torcs_rl.training.problems import build_problem, check_tracks
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.training.run_folder import RunFolder, lock_folder, new_folder, refuse_used_folder
from torcs_rl.training.sparring import read_opponents
from torcs_rl.world.physics import BOTH
from torcs_rl.world.world_files import WorldFiles

_EVALUATIONS = 25  # in a run, unless eval_every says otherwise
_WORTH_WORKERS = 100_000  # steps. A shorter run is over before they have started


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
def train(config: TrainConfig) -> Trainer:
    """Whatever can be refused is refused before the folder is made."""
    with ExitStack() as cleanup:
        team = cleanup.enter_context(closing(ProcessGroup()))
        if config.run_dir and team.leads:
            refuse_used_folder(Path(config.run_dir).expanduser())
        files = None
        if not config.env_id:
            check_tracks(config)
            config = with_physics(config, BOTH)
            files = read_files(config)
        elif config.physics:
            raise ValueError("physics= is for racing, and env_id= trains on another env. Leave one of them out.")
        opponents, init = read_opponents(config), find_checkpoint(config.init) if config.init else None
        config, problem, agent = _build(config, files, opponents, team, cleanup, init)
        policy_data(agent.policy(), problem.observation_size, len(problem.initial_action))
        observation = problem.reset(config.seed + (team.rank << 32))
        problem = _crew(config, problem, agent, team, cleanup, config.total_steps)
        journal = None
        if team.leads:
            path = Path(config.run_dir).expanduser() if config.run_dir else new_folder(config.agent.name)
            path.mkdir(parents=True, exist_ok=True)
            cleanup.callback(lock_folder(path).release)
            refuse_used_folder(path)
            config = replace(config, run_dir=str(path))
            origin = origin_of(config, files, opponents)
            journal = Journal(config, problem, agent, _open_folder(path, origin, cleanup), basis=origin)
            print(f"training in {path}")
        trainer = Trainer(config, problem, agent, team, journal)
        trainer.start(observation)
        trainer.run()
    return trainer


@_naming_what_takes_memory()
def resume(path: Path, config_of: Callable[[dict[str, Any]], TrainConfig]) -> Trainer:
    """`config_of` gives the config with which the run's last checkpoint is to go on."""
    with ExitStack() as cleanup:
        team = cleanup.enter_context(closing(ProcessGroup()))
        checkpoint = team.gather(_claim(path, team, cleanup) if team.leads else None)[0]
        config, step = replace(config_of(checkpoint), resume=None, run_dir=str(path)), checkpoint["step"]
        if config.total_steps < min(step, checkpoint["config"]["total_steps"]):
            raise ValueError(f"total_steps={config.total_steps} is less than the {step} steps already run.")
        files = None
        if not config.env_id:
            if config.sim.name == "torcs":  # it may be another one than before
                with_physics(config if "world" in checkpoint else replace(config, physics=None), BOTH)
            files = files_to_resume(config, held_files(checkpoint))
        opponents = checkpoint.get("opponents", {})
        config, problem, agent = _build(config, files, opponents, team, cleanup)
        problem = _crew(config, problem, agent, team, cleanup, config.total_steps - step)
        journal = None
        if team.leads:
            origin = origin_of(config, files, opponents)
            folder = _open_folder(path, origin, cleanup, step, checkpoint["table_sizes"])
            journal = Journal(config, problem, agent, folder, step, checkpoint["seconds"], origin)
        trainer = Trainer(config, problem, agent, team, journal)
        trainer.resume(checkpoint)
        if team.leads:
            print(f"resumed at step {step}")
        trainer.run()
    return trainer


def _claim(path: Path, team: ProcessGroup, cleanup: ExitStack) -> dict[str, Any]:
    """Lock a run's folder, and read its last checkpoint."""
    if not (path / "last.pt").is_file():
        raise FileNotFoundError(
            f"{path} has no last.pt. resume= takes the folder of a run. "
            "If that stopped before its first save, start it again as you did."
        )
    cleanup.callback(lock_folder(path).release)
    checkpoint = load_checkpoint(path / "last.pt")
    if "ranks" not in checkpoint:
        raise ValueError(f"{path / 'last.pt'} holds only a policy. Start a new run from it with init=.")
    if len(checkpoint["ranks"]) != team.size:
        raise ValueError(f"This run had {len(checkpoint['ranks'])} ranks, not {team.size}. Resume it with as many.")
    return checkpoint


def _build(
    config: TrainConfig,
    files: WorldFiles | None,
    opponents: dict[str, Any],
    team: ProcessGroup,
    cleanup: ExitStack,
    init: dict[str, Any] | None = None,
) -> tuple[TrainConfig, Problem, Agent]:
    if team.size > 1 and (not getattr(agent_class(config), "shares_gradients", False) or config.num_envs % team.size):
        raise ValueError(f"torchrun needs agent=ppo, and a num_envs that its {team.size} ranks can share evenly.")
    config = replace(config, eval_every=config.eval_every or max(config.total_steps // _EVALUATIONS, 1000))
    problem = cleanup.enter_context(closing(build_problem(_share_of(config, team), files, opponents)))
    config = shaped_like(config, problem, init) if init else config
    agent = build_agent(_share_of(config, team), problem, team)
    if init:
        agent.start_from(init["policy"], init.get("networks", {}))
    return config, problem, agent


def _crew(
    config: TrainConfig, problem: Problem, agent: Agent, team: ProcessGroup, cleanup: ExitStack, steps: int
) -> Crew:
    """The user's own code stays in this process, where its variables, prints and breakpoints are."""
    cores = config.cores or team.cores
    if config.env_id or config.sim.name != "embedded" or cores == 1 or (not config.cores and steps < _WORTH_WORKERS):
        return Crew(problem)
    used = own_terms_in(plain(config))
    own = {registry for registry in FOR_AUDITS if used[registry.kind]} - {registries.agent}
    stepper = getattr(agent, "overlaps", False) and not own
    examiner = getattr(problem, "examiner", None) if team.leads and own.isdisjoint(FOR_RACING) else None
    return cleanup.enter_context(closing(Crew(problem, stepper, examiner)))


def _share_of(config: TrainConfig, team: ProcessGroup) -> TrainConfig:
    counts = (config.num_envs, config.total_steps, config.rollout_steps)
    cars, total, rollout = (max(count // team.size, 1) for count in counts)
    return replace(config, num_envs=cars, total_steps=total, rollout_steps=rollout)


def _open_folder(
    path: Path, origin: Mapping[str, Any], cleanup: ExitStack, step: int = 0, table_sizes: dict[str, int] | None = None
) -> RunFolder:
    folder = cleanup.enter_context(closing(RunFolder(path, step, table_sizes)))
    folder.write_config(origin["config"])
    return folder
