"""Code that was written for a released main gives the same results."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, STARTER, read_rows, write

from torcs_rl import train
from torcs_rl.agents.base import Setting
from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.agents.sac import Sac, SacSettings
from torcs_rl.config.build import build_env, build_venue, build_world
from torcs_rl.config.compose import compose
from torcs_rl.config.learners import build_agent, build_problem
from torcs_rl.config.policies import load_entrant
from torcs_rl.driver.pilot import Pilot
from torcs_rl.evaluation import Recorder, drive_lap
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import read_script
from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint
from torcs_rl.training.crew import Crew
from torcs_rl.training.journal import Journal
from torcs_rl.training.loop import Trainer
from torcs_rl.training.racing import Racing
from torcs_rl.training.run_folder import RunFolder
from torcs_rl.training.team import Team
from torcs_rl.training.tour import Tour
from torcs_rl.training.trials import EmbeddedTrial
from torcs_rl.tuning.heats import Heats, Terms

TINY = ["total_steps=1200", "eval_every=600", "num_envs=8", "agent.hidden=[8]", "agent.warmup_steps=200"]
TINY += ["physics=1.3.7", "eval_laps=2", "risk_cost=null", "action.initial=[0.6,0.5]"]


def by_hand(config):
    world = build_world(config)
    env = build_env(config, world)
    venue = build_venue(config, world, env.cockpit.ray_angles)
    trial = EmbeddedTrial(venue, world.cars, env.cockpit.ray_angles, 2)
    return Racing(env, venue, config["buffer_filter"], trial=trial)


def in_workers(config):
    problem = build_problem(config)
    problem.reset(0)
    return Crew(problem, stepper=True, examiner=problem.examiner)


@pytest.mark.parametrize("make", [build_problem, by_hand, in_workers])
def test_a_trainer_with_a_problem_and_a_journal_trains_as_the_command_does(make):
    trainer = train.run_training([*TINY, "run_dir=new"])
    assert trainer.journal.best["step"] in (0, 600, 1200)
    config = compose("train", TINY)
    Path("old").mkdir()
    with closing(make(config)) as problem, closing(RunFolder(Path("old"))) as folder:
        agent = build_agent(config, problem, Team())
        journal = Journal(config, problem, agent, folder)
        trainer = Trainer(config, problem, agent, Team(), journal)
        trainer.start(problem.reset(0))
        trainer.run()
        assert trainer.config == config
        journal.evaluate(1201)
        journal.save(1201, {})
    assert read_rows("old/episodes.csv") == read_rows("new/episodes.csv") != []
    old, new = ([row | {"seconds": 0} for row in read_rows(f"{run}/evaluations.csv")] for run in ("old", "new"))
    assert old == [*new, new[-1] | {"step": "1201"}]
    assert load_checkpoint(Path("old/last.pt"))["step"] == 1201


def test_a_tour_steps_and_judges_its_races():
    config = compose("train", TINY)
    tour = Tour({"a": by_hand(config), "b": by_hand(config)}, judged=["a"])
    transition, _, _ = tour.step(tour.reset(0), np.zeros((16, 2)))
    _, figures, _ = tour.evaluate(lambda observation: np.tile([0.6, 0.5], (len(observation), 1)))
    assert len(transition.reward) == 16
    assert [name for name in figures if name.startswith("clean/")] == ["clean/a"]


def test_a_recorder_gives_the_lap_that_evaluate_does():
    config = compose("evaluate", ["checkpoint=corkscrew-car1-ow1", "physics=1.3.7"])
    world, cockpit, policy = load_entrant(config)
    venue, pilot = build_venue(config, world, cockpit.ray_angles), Pilot(cockpit, policy)
    recorder = Recorder(venue, now := venue.simulator.reset(np.arange(1), venue.spawn))
    while not recorder.end:
        controls = pilot.answer(now)
        recorder.add(controls, now := venue.simulator.advance(controls))
    assert recorder.lap().summary() == drive_lap(venue, cockpit, policy).summary()
    assert recorder.lap().clean


def test_heats_drive_scripts_and_rank_them():
    world, script = build_world(compose("tune")), read_script(str(STARTER))
    parked = replace(script, text="def drive(c): c.R.d['accel'] = 0")
    heats = Heats(world.track, world.cars, 10.0, False, habits_of(script))
    fast, slow = heats.drive([script, parked], Terms(1, 0, 5.0))
    assert (fast.clean, slow.times) == ([True], [None])
    assert fast.rank(heats.track) < slow.rank(heats.track)


def test_an_agent_takes_its_setting_by_that_name():
    setting = Setting(3, [0.0], 2)
    assert Sac(settings=SacSettings(hidden=[4]), setting=setting).setting is setting
    assert len(ReplayBuffer(setting=setting, capacity=4, n_steps=1, gamma=0.9)) == 0


def test_an_own_agent_that_reads_its_setting_resumes_a_run_of_format_3():
    write(
        "my_terms.py",
        """
        from torcs_rl.agents.sac import Sac
        from torcs_rl.terms import agent

        @agent
        class Mine(Sac):
            def update(self, progress):
                return super().update(progress) | {"cars": self.setting.num_envs}
        """,
    )
    shutil.copytree(DATA / "format3-sac", "run")
    checkpoint = load_checkpoint(Path("run/last.pt"))
    checkpoint["config"]["agent"]["name"], checkpoint["own_terms"]["agent"] = "mine", ["mine"]
    save_checkpoint(Path("run/last.pt"), checkpoint)
    train.main(["resume=run", "total_steps=700"])
    assert {row["value"] for row in read_rows("run/metrics.csv") if row["name"] == "cars"} == {"4"}


def test_an_old_module_gives_its_names_to_a_star_import():
    names = {}
    exec("from torcs_rl.env import *", names)
    assert {"TorcsEnv", "TorcsVectorEnv", "row_of"} <= names.keys()
