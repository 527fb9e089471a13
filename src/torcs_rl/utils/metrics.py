"""What each logged figure means, for TensorBoard and for a run's page."""

_OF_EVALUATION = "From the grid, with no exploration."
#: A name that ends in a slash stands for all that start so.
_DESCRIPTIONS = {
    "episode/lap_time": "Mean seconds of the training laps. Most have a rolling start, and all explore.",
    "episode/return": "The mean sum of a training episode's rewards.",
    "episode/distance": "The mean metres of a training episode.",
    "episode/completion_rate": "The share of training episodes that finish.",
    "evaluation/lap_time": f"Seconds of the undisturbed lap, on the slower version of TORCS. {_OF_EVALUATION}",
    "evaluation/lap_time/": f"Seconds of the undisturbed lap on this version or track. {_OF_EVALUATION}",
    "evaluation/mean_lap_time": "Mean seconds of the clean laps, with the perturbed ones.",
    "evaluation/clean_share": "The share of all laps, with the perturbed ones, that are clean.",
    "evaluation/score": "The mean clean lap, plus a cost for laps that are not clean. best.pt has the lowest.",
    "evaluation/race_time": "Seconds of a lap in traffic, plus a cost for damage. best.pt has the lowest.",
    "evaluation/": f"A figure of the evaluation, as in evaluations.csv. {_OF_EVALUATION}",
    "end/": "The share of training episodes that end in this way.",
    "reward/": "This term's mean sum over a training episode, with its weight.",
    "cost/": "This cost's mean sum over a training episode. It is no part of the reward.",
    "curriculum/": "The value of this curriculum.",
    "loss/actor": "What the policy's updates make smaller. Its size says little.",
    "loss/critic": "The error of the estimated returns.",
    "policy/alpha": "The weight α of SAC's entropy. A rise is no fault: it marks new territory.",
    "policy/entropy": "How random the actions are.",
    "policy/std": "The spread of the exploration noise.",
    "policy/kl": "How far the policy has moved from the one that drove. Single jumps are normal.",
    "policy/safe_share": "The share of the rate that agent.max_kl allows. Dips are normal, but not a level under 0.2.",
    "policy/hold": "How hard the policy is held to its demonstrations or to its first actions, from 0 to 1.",
    "policy/clipped_share": "The share of steps for which PPO limits the update.",
    "policy/learning_rate": "The size of an update.",
    "time/steps_per_second": "The speed of training, over all cars.",
}


def description_of(name: str) -> str:
    return next(
        (text for key, text in _DESCRIPTIONS.items() if key == name or (key[-1] == "/" and name.startswith(key))), ""
    )
