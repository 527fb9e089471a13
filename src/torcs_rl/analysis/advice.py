"""What a run's logs say that its user should change. A line that begins with a space is a command to paste."""

from collections import Counter

import numpy as np

from torcs_rl.analysis.run_data import Run
from torcs_rl.config.cli import command_line
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.saved_configs import keys_naming_code, keys_to_resume

_SAFE_SHARE, _NEAR_FASTEST, _LATE_EPISODES = 0.5, 1.02, 200
_MOST_TRACKS = 0.8  # on many tracks, a policy is seldom clean on all
_CUT_RATE = 0.2  # of agent.lr, for most of a run
_COLLAPSING_KL = 1.0  # a healthy update has about 0.03
# A cost that grows with the damage shows the way to less, where a termination only says that there was some.
_FOR_DAMAGE = "termination.damaged=null", "++reward.damage.weight=2", "++reward.damage.per_point=0.1"


def problems_of(run: Run) -> list[str]:
    if run.config["env_id"] or not run.evaluations:
        return []
    return (_rate_too_high(run) or _collapse(run)) + _unsafe_best(run)


def _again(run: Run, *changes: str) -> str:
    """The run's own command with those keys. A branch has no such command, so a new run starts from its policy."""
    code = [f"{key}={text}" for key, text in keys_naming_code(run.config).items()]
    keys = Overrides([f"init={run.folder}", *code] if run.config.get("lineage") else run.config["overrides"])
    new = Overrides(changes)
    keys = Overrides(each for each in keys.without("run_dir") if not Overrides([each]).touches(*new.keys))
    return f"  {command_line('train', *map(str, [*keys, *new]))}"


def _resumed(run: Run, *changes: str, name: str = "train") -> str:
    return f"  {command_line(name, *keys_to_resume(run.folder, run.config), *changes)}"


def _rate_too_high(run: Run) -> list[str]:
    share = np.median(run.metrics.get("policy/safe_share", (np.zeros(1), np.ones(1)))[1])
    if share > _CUT_RATE:
        return []
    rate = run.config["agent"]["lr"] * share
    cause = f"agent.lr is too high: to keep the policy, the run cut it to {share:.1%}."
    return [f"{cause} Try:", _again(run, f"agent.lr={rate:.2g}")]


def _collapse(run: Run) -> list[str]:
    steps, kl = run.metrics.get("policy/kl", (np.zeros(1), np.zeros(1)))
    finished = run.own_evaluations["finished"]
    if finished[-1] or not finished.any() or kl.max() < _COLLAPSING_KL:
        return []
    rate = 0.6 * run.config["agent"]["lr"]
    return [
        f"The policy forgot how to drive near step {steps[kl.argmax()]:,.0f}. Try:",
        _again(run, f"agent.lr={rate:.2g}"),
    ]


def _unsafe_best(run: Run) -> list[str]:
    """Nothing, unless best.pt is unsafe, or well behind a lap of the same run."""
    best, config = run.best_evaluation, run.config
    fastest = np.fmin.reduce(run.own_evaluations["lap_time"])
    is_safe = best["clean"] and best.get("clean_share", 1) >= _SAFE_SHARE
    if is_safe and best["lap_time"] <= _NEAR_FASTEST * fastest:
        return []
    if best.get("clean_laps", 0) >= _MOST_TRACKS * len(run.judged_tracks) * len(run.cars) > 0:
        return []
    if run.best_lap and run.best_lap["damage"][0] > 0:
        return [
            "TORCS damages this car as it drops it onto this grid, so no lap is clean.",
            'Try a lower "initial height" in the track file\'s Starting Grid.',
        ]
    lines = ["This run's fastest policies are seldom clean." if fastest > 0 else "No policy finished a lap."]
    late = slice(-_LATE_EPISODES, None)
    ends = run.episodes.get("end", np.empty(0))[late]
    failures = Counter(ends[run.failures[late]].tolist()).most_common(1)
    lines += [
        f"Of its last {len(ends)} episodes, {count} ended as {end}. The report shows where." for end, count in failures
    ]
    if not fastest > 0 and not _pays_for_progress(run):
        return [*lines, "Its reward pays nothing for progress. To see that:", _resumed(run, name="audit")]
    if config["agent"]["name"] == "sac":
        return [*lines, "Try agent=ppo, which is clean more often:", _again(run, "agent=ppo")]
    if [end for end, _ in failures] == ["damaged"]:
        return [*lines, "Try a new run with a cost for damage:", _again(run, *_FOR_DAMAGE)]
    return [*lines, "Try a longer run:", _resumed(run, f"total_steps={3 * config['total_steps']}")]


def _pays_for_progress(run: Run) -> bool:
    """As far as the logs tell: some term has earned something."""
    terms = [values for name, (_, values) in run.metrics.items() if name.startswith("reward/")]
    return not terms or any(values.max() > 0 for values in terms)


def next_steps(run: Run) -> list[str]:
    """For the run's page."""
    config = run.config
    if not run.has_finished:
        return ["Let it finish."] if run.is_live else ["Go on with it:", _resumed(run)]
    if config["env_id"]:
        return ["If the return still rises, train on:", _resumed(run, f"total_steps={2 * config['total_steps']}")]
    terms = [f"terms_file={config['terms_file']}"] if config["terms_file"] else []
    on_torcs = command_line("evaluate", f"checkpoint={run.folder}", *terms, "sim=torcs")
    confirm = ["Confirm the lap on real TORCS:", f"  {on_torcs}"]
    place = f"track={config['track']}", f"car={config['car']}"
    faster = ["For a faster lap, see below where it loses time, or train for longer:"]
    faster += [f"  {command_line('train', 'experiment=record', *place)}"]
    is_plain = not (run.judged_tracks or config["opponents"])
    return problems_of(run) or confirm * (config["sim"]["name"] == "embedded") + faster * is_plain or ["Nothing."]
