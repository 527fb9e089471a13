"""Sets a training run up, new or resumed, and runs it."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from torcs_rl.agents.base import Agent
from torcs_rl.config.compose import Config, compose, resumed, text_values, to_yaml
from torcs_rl.config.learners import adopt_policy, build_agent, build_problem, check_tracks
from torcs_rl.config.own_terms import FOR_TRAINING, check_own_terms, load_own_terms, own_terms_in
from torcs_rl.config.policies import find_checkpoint
from torcs_rl.config.worlds import files_to_resume, read_files, settle_physics
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.training.journal import Journal
from torcs_rl.training.loop import Trainer
from torcs_rl.training.problem import Problem
from torcs_rl.training.run_folder import RunFolder, lock_folder, new_folder, refuse_used_folder
from torcs_rl.training.team import Team
from torcs_rl.world.files import WorldFiles
from torcs_rl.world.physics import BOTH

_EVALUATIONS = 25  # in a run, unless eval_every says otherwise


def run_training(overrides: list[str]) -> Trainer:
    texts = text_values(overrides)
    with ExitStack() as cleanup:
        team = cleanup.enter_context(closing(Team()))
        trainer = _resume(texts, overrides, team, cleanup) if texts.get("resume") else _start(overrides, team, cleanup)
        trainer.run()
    return trainer


def _start(overrides: list[str], team: Team, cleanup: ExitStack) -> Trainer:
    """Whatever can be refused is refused before the folder is made."""
    config: Config = compose("train", overrides) | {"overrides": overrides}
    if config["run_dir"] and team.leads:
        refuse_used_folder(Path(config["run_dir"]).expanduser())
    files = None
    if not config["env_id"]:
        check_tracks(config)
        settle_physics(config, BOTH)
        files = read_files(config)
    elif config["physics"]:
        raise ValueError("physics= is for racing, and env_id= trains on another env. Leave one of them out.")
    load_own_terms(config)
    problem, agent = _build(config, files, team, cleanup, find_checkpoint(config["init"]) if config["init"] else None)
    observation = problem.reset(config["seed"] + (team.rank << 32))
    journal = None
    if team.leads:
        path = Path(config["run_dir"]).expanduser() if config["run_dir"] else new_folder(config["agent"]["name"])
        path.mkdir(parents=True, exist_ok=True)
        cleanup.callback(lock_folder(path).release)
        refuse_used_folder(path)
        journal = Journal(config, problem, agent, _open_folder(path, config, cleanup), basis=_basis(config, files))
        print(f"training in {path}")
    trainer = Trainer(config, problem, agent, team, journal)
    trainer.start(observation)
    return trainer


def _resume(texts: Config, overrides: list[str], team: Team, cleanup: ExitStack) -> Trainer:
    path = Path(texts["resume"]).expanduser()
    path = path.parent if path.name == "last.pt" else path
    if texts.get("run_dir") and Path(texts["run_dir"]).expanduser().resolve() != path.resolve():
        raise ValueError("A run is resumed in its own folder. Leave run_dir out, or copy the folder first.")
    checkpoint = team.gather(_claim(path, team, cleanup) if team.leads else None)[0]
    step, earlier_total = checkpoint["step"], checkpoint["config"]["total_steps"]
    config: Config = resumed(checkpoint["config"], overrides) | {"resume": None}
    if config["total_steps"] < min(step, earlier_total):
        raise ValueError(f"total_steps={config['total_steps']} is less than the {step} steps already run.")
    files = None
    if not config["env_id"]:
        if config["sim"]["name"] == "torcs":  # it may be another one than before
            settle_physics(config | ({} if "world" in checkpoint else {"physics": None}), BOTH)
        files = files_to_resume(config, checkpoint)
    load_own_terms(config)
    check_own_terms(checkpoint, FOR_TRAINING)
    problem, agent = _build(config, files, team, cleanup)
    journal = None
    if team.leads:
        folder = _open_folder(path, config, cleanup, step, checkpoint["table_sizes"])
        journal = Journal(config, problem, agent, folder, step, checkpoint["seconds"], _basis(config, files))
    trainer = Trainer(config, problem, agent, team, journal)
    trainer.resume(checkpoint)
    if team.leads:
        print(f"resumed at step {step}")
    return trainer


def _claim(path: Path, team: Team, cleanup: ExitStack) -> dict[str, Any]:
    """Lock a run's folder, and read its last checkpoint."""
    if not (path / "last.pt").is_file():
        raise FileNotFoundError(f"{path} has no last.pt. resume= takes the folder of a run.")
    cleanup.callback(lock_folder(path).release)
    checkpoint = load_checkpoint(path / "last.pt")
    if "ranks" not in checkpoint:
        raise ValueError(f"{path / 'last.pt'} holds only a policy. Start a new run from it with init=.")
    if len(checkpoint["ranks"]) != team.size:
        raise ValueError(f"This run had {len(checkpoint['ranks'])} ranks, not {team.size}. Resume it with as many.")
    return checkpoint


def _build(
    config: Config, files: WorldFiles | None, team: Team, cleanup: ExitStack, origin: dict[str, Any] | None = None
) -> tuple[Problem, Agent]:
    if team.size > 1 and (config["agent"]["name"] != "ppo" or config["num_envs"] % team.size):
        raise ValueError(f"torchrun needs agent=ppo, and a num_envs that its {team.size} ranks can share evenly.")
    config["eval_every"] = config["eval_every"] or max(config["total_steps"] // _EVALUATIONS, 1000)
    share = config | {key: max(config[key] // team.size, 1) for key in ("num_envs", "total_steps", "rollout_steps")}
    problem = cleanup.enter_context(closing(build_problem(share, files)))
    if origin:
        adopt_policy(share, problem, origin)
    agent = build_agent(share, problem, team)
    if origin:
        agent.start_from(origin["policy"], origin.get("networks", {}))
    return problem, agent


def _basis(config: Config, files: WorldFiles | None) -> dict[str, Any]:
    """What a checkpoint needs beside the config, to stand alone."""
    return {"world": files.as_text(), "own_terms": own_terms_in(config)} if files else {}


def _open_folder(
    path: Path, config: Config, cleanup: ExitStack, step: int = 0, table_sizes: dict[str, int] | None = None
) -> RunFolder:
    config["run_dir"] = str(path)
    folder = cleanup.enter_context(closing(RunFolder(path, step, table_sizes)))
    folder.write_text("config.yaml", to_yaml(config))
    return folder
