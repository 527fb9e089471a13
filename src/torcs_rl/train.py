"""`train`."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path

from torcs_rl.cli import command_line, run_command
from torcs_rl.config.build import load_own_terms
from torcs_rl.config.compose import Config, compose, resumed, to_yaml
from torcs_rl.config.learners import adopt_policy, build_agent, build_problem
from torcs_rl.config.policies import find_checkpoint
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.training.loop import Trainer
from torcs_rl.training.problem import Problem
from torcs_rl.training.run_folder import RunFolder, lock_folder, new_folder, refuse_used_folder

_EVALUATIONS = 25  # in a run, unless eval_every says otherwise


def main(overrides: list[str]) -> int:
    """Train a policy, or go on with a run."""
    resume = compose("train", [each for each in overrides if each.startswith(("resume=", "run_dir="))])
    with ExitStack() as cleanup:
        if resume["resume"]:
            config, trainer = _resume(resume, overrides, cleanup)
        else:
            config, trainer = _start(overrides, cleanup)
        trainer.run()
    _summarise(config, trainer)
    return 128 + trainer.stopped_by if trainer.stopped_by else 0


def _start(overrides: list[str], cleanup: ExitStack) -> tuple[Config, Trainer]:
    """Whatever can be refused is refused before the folder is made."""
    config: Config = compose("train", overrides) | {"overrides": overrides}
    if config["run_dir"]:
        refuse_used_folder(Path(config["run_dir"]).expanduser())
    origin = find_checkpoint(config["init"]) if config["init"] else None
    problem = _open_problem(config, cleanup)
    if origin:
        adopt_policy(config, problem, origin)
    agent = build_agent(config, problem)
    if origin:
        agent.start_from(origin["policy"], origin.get("networks", {}))
    observation = problem.reset(config["seed"])

    path = Path(config["run_dir"]).expanduser() if config["run_dir"] else new_folder(config["agent"]["name"])
    path.mkdir(parents=True, exist_ok=True)
    cleanup.callback(lock_folder(path).release)
    refuse_used_folder(path)
    config["run_dir"] = str(path)
    folder = cleanup.enter_context(closing(RunFolder(path)))
    folder.write_text("config.yaml", to_yaml(config))
    trainer = Trainer(config, problem, agent, folder)
    trainer.start(observation)
    print(f"training in {path}")
    return config, trainer


def _resume(folders: Config, overrides: list[str], cleanup: ExitStack) -> tuple[Config, Trainer]:
    path = Path(folders["resume"]).expanduser()
    path = path.parent if path.name == "last.pt" else path
    if not (path / "last.pt").is_file():
        raise FileNotFoundError(f"{path} has no last.pt. resume= takes the folder of a run.")
    if folders["run_dir"] and Path(folders["run_dir"]).expanduser().resolve() != path.resolve():
        raise ValueError("A run is resumed in its own folder. Leave run_dir out, or copy the folder first.")
    cleanup.callback(lock_folder(path).release)
    checkpoint = load_checkpoint(path / "last.pt")
    if "agent" not in checkpoint:
        raise ValueError(f"{path / 'last.pt'} holds only a policy. Start a new run from it with init=.")
    earlier_total = checkpoint["config"]["total_steps"]
    config: Config = resumed(checkpoint["config"], overrides) | {"run_dir": str(path), "resume": None}
    if config["total_steps"] < min(checkpoint["step"], earlier_total):
        raise ValueError(
            f"total_steps={config['total_steps']} is less than the {checkpoint['step']} steps already run."
        )
    problem = _open_problem(config, cleanup)
    agent = build_agent(config, problem)
    folder = cleanup.enter_context(closing(RunFolder(path, checkpoint["step"], checkpoint["table_sizes"])))
    trainer = Trainer(config, problem, agent, folder)
    trainer.resume(checkpoint)
    folder.write_text("config.yaml", to_yaml(config))
    print(f"resumed at step {trainer.step}")
    return config, trainer


def _open_problem(config: Config, cleanup: ExitStack) -> Problem:
    config["eval_every"] = config["eval_every"] or max(config["total_steps"] // _EVALUATIONS, 1000)
    load_own_terms(config)
    return cleanup.enter_context(closing(build_problem(config)))


def _summarise(config: Config, trainer: Trainer) -> None:
    path = Path(config["run_dir"])
    best = f"checkpoint={path / 'best.pt'}"
    print(
        f"\n{'Stopped' if trainer.stopped_by else 'Finished'} at step {trainer.step:,}, after {trainer.seconds:.0f} s."
    )
    if trainer.best:
        unconfirmed = (
            ", on the embedded simulator" if config["sim"]["name"] == "embedded" and not config["env_id"] else ""
        )
        print(f"Best: {trainer.best['text']} at step {trainer.best['step']:,}{unconfirmed}.")
    longer = [] if trainer.step < config["total_steps"] else [f"total_steps={2 * config['total_steps']}"]
    suggestions = {
        "see why it is no better": command_line("report", f"run_dir={path}"),
        "train on": command_line("train", f"resume={path}", *longer),
    }
    if not config["env_id"]:
        suggestions = {
            "time it": command_line("evaluate", best),
            "confirm it on TORCS": command_line(
                "evaluate", best, "sim=torcs" if sys.platform == "linux" else "sim=scr"
            ),
            "make a driver to race": command_line("export", best, "out=driver.py"),
        } | suggestions
    print("Next:", *(f"  {purpose + ':':<26}{line}" for purpose, line in suggestions.items()), sep="\n")


if __name__ == "__main__":
    run_command("train", main)
