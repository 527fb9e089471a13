"""What a new run takes for granted, before its own keys: the task of `init=`, and eyes for other cars."""

from collections.abc import Mapping
from typing import Any

from torcs_rl.config.config_files import Config, composed, is_choice
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.own_terms import load_own_terms
from torcs_rl.config.saved_configs import last_curricula

_TRACKS = ("track", "tracks", "eval_tracks", "track_variants", "variants_follow_seed", "distance_to_start")
_CARS = ("car", "car_models", "setup")
_ON_ANY_SIMULATOR = ("observation", "action", "camera", "critic", "reward", "termination", "cost", "laps", "noisy")
_EMBEDDED_ONLY = ("spawn", "randomise", "opponents", "learners", "physics", "noisy_share")
_SEES_CARS = {"nearby_cars", "opponents"}  # a feature, and a sensor


def task_of(init: Mapping[str, Any], overrides: Overrides) -> Config:
    """Those of a policy's keys that go with the user's. An experiment is a whole task, save for its place."""
    theirs = {"car_models": None} | init["config"]
    if theirs["env_id"] or overrides.text("env_id"):
        return {"env_id": theirs["env_id"]}
    is_embedded = composed("train", overrides)["sim"]["name"] == "embedded"
    keys = [*_TRACKS * (not overrides.touches("track", "tracks")), *_CARS * (not overrides.touches("car"))]
    if theirs["tracks"] and not is_embedded:
        keys = [key for key in keys if key == "track" or key not in _TRACKS]
    if overrides.text("experiment"):
        return {key: theirs[key] for key in _left_open(keys, theirs, overrides)}
    keys += [*_ON_ANY_SIMULATOR, *_EMBEDDED_ONLY * (is_embedded and theirs["sim"]["name"] == "embedded")]
    if "world" not in init:  # formats 1 and 2 have no choice of physics, and hold only the names of their files
        keys = [*(key for key in keys if key != "physics"), *["torcs_home"] * is_embedded]
    task = {key: theirs[key] for key in keys if key != "physics" or not overrides.touches("torcs_home")}
    if "spawn" in task and not overrides.touches("distance_to_start"):
        task["spawns_on_moved_grid"] = not Overrides(theirs["overrides"]).touches("spawn")
    if theirs["teacher"]:
        del task["critic"]  # it has the teacher's features
    load_own_terms(overrides.text("terms_file"))
    return task | {"action": theirs["action"] | {"warmup_brake": None}, "curriculum": last_curricula(theirs)}


def eyes_for_traffic(task: Config, overrides: Overrides) -> Config:
    """The observation with a feature for other cars, where the user adds such cars and chooses no observation."""
    has_traffic = overrides.text("opponents") not in (None, "0") or overrides.text("learners") not in (None, "1")
    if not has_traffic or any(each.key in ("observation", "experiment") for each in filter(is_choice, overrides)):
        return {}
    observation = task.get("observation") or composed("train", overrides)["observation"]
    used = {
        (entry or {}).get("name", (entry or {}).get("use", name)) for name, entry in observation["features"].items()
    }
    if observation["camera"] or used & _SEES_CARS:
        return {}
    return {"observation": observation | {"features": observation["features"] | {"nearby_cars": {}}}}


def _left_open(keys: list[str], theirs: Config, overrides: Overrides) -> list[str]:
    """Of a single track and a car: those keys that the experiment does not set."""
    usual, own = composed("train", overrides.without("experiment")), composed("train", overrides)
    taken = {key for key in keys if own.get(key) != usual.get(key)}
    if theirs["tracks"] or taken & {"track", "tracks"}:
        taken |= set(_TRACKS)
    return [key for key in keys if key not in taken and not (key in _CARS and "car" in taken)]
