"""What a run's logs say that its user should change."""

from collections import Counter

import numpy as np

from torcs_rl.analysis.run_data import Run

_SAFE_SHARE, _NEAR_FASTEST, _LATE_EPISODES = 0.5, 1.02, 200
_FOR_DAMAGE = "agent.huber_share=0.2 reward.crash.weight=10"


def problems_of(run: Run) -> list[str]:
    """Nothing, unless best.pt is unsafe, or well behind a lap of the same run."""
    best, config = run.best_evaluation, run.config
    if not best or config["env_id"]:
        return []
    fastest = np.fmin.reduce(run.evaluations["lap_time"])
    is_safe = best["clean"] == "True" and best.get("clean_share", 1) >= _SAFE_SHARE
    if is_safe and best["lap_time"] <= _NEAR_FASTEST * fastest:
        return []
    if run.best_lap and run.best_lap["damage"][0] > 0:
        return [
            "TORCS damages this car as it drops it onto this grid, so no lap is clean.",
            "Try distance_to_start= with another place on the straight.",
        ]
    lines = ["This run's fastest policies are seldom clean." if fastest > 0 else "No policy finished a lap."]
    late = slice(-_LATE_EPISODES, None)
    ends = run.episodes.get("end", np.empty(0))[late]
    failures = Counter(ends[run.failures[late]].tolist()).most_common(1)
    lines += [
        f"Of its last {len(ends)} episodes, {count} ended as {end}. The report shows where." for end, count in failures
    ]
    if config["agent"]["name"] == "sac":
        return [*lines, "Try agent=ppo, which is clean more often."]
    return [*lines, f"Try total_steps={3 * config['total_steps']}{f' {_FOR_DAMAGE}' * bool(fastest > 0)}"]


def next_steps(run: Run) -> list[str]:
    """For the run's page."""
    config = run.config
    if not run.has_finished:
        return ["Let it finish. If it has stopped, go on with train resume=RUN_DIR."]
    if config["env_id"]:
        return ["If the return still rises, train on: train resume=RUN_DIR with a larger total_steps."]
    return problems_of(run) or [
        *["Confirm the lap on real TORCS: evaluate checkpoint=RUN_DIR sim=torcs"]
        * (config["sim"]["name"] == "embedded"),
        "For a faster lap, see below where it loses time, or try experiment=record.",
    ]
