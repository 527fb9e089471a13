"""A run's first lines say what it trains."""

from collections.abc import Sequence

from torcs_rl.builders.cockpits import spawn_of
from torcs_rl.config.schema import TrainConfig
from torcs_rl.task.grids import distance_to_start
from torcs_rl.utils.console import wrapped
from torcs_rl.world.library import name_of
from torcs_rl.world.world_files import WorldFiles

_NAMED = 4  # of a longer list
_SOURCES = ("init", "anchor", "demonstrations", "teacher")


def opening_lines(config: TrainConfig, files: WorldFiles | None) -> str:
    network = f", with the network {config.agent.network}" * (config.agent.network != "perceptron")
    facts = {"agent": f"{config.agent.name}{network}, for {config.total_steps:,} steps"}
    facts |= _race(config, files) if files else {"env": config.env_id or ""}
    sources = (f"{key}={name}" for key in _SOURCES if (name := getattr(config, key)))
    parent = [f"branch={config.lineage[-1]['parent']}"] if config.lineage else []
    facts["starts from"] = ", ".join(parent or sources) or "an untrained policy"
    return "\n".join(wrapped(f"  {name + ':':<13}{text}", indent=15) for name, text in facts.items())


def _race(config: TrainConfig, files: WorldFiles) -> dict[str, str]:
    tracks = _listed(config.all_tracks) + f", each with {config.track_variants} variants" * bool(config.track_variants)
    physics = f", physics={config.physics}" * bool(config.physics)
    facts = {"tracks": tracks, "cars": f"{_listed(config.all_cars)}, sim={config.sim.name}{physics}"}
    if config.eval_tracks:
        trained = [each for each in config.eval_tracks if name_of(each) in config.track_names]
        facts["judged on"] = _listed(config.eval_tracks) + f". Not held out: {_listed(trained)}" * bool(trained)
    if config.field > 1:
        facts["each race"] = f"{config.learners} learning, and {_listed(config.seats) or 'no opponents'}"
    starts: dict[str, list[str]] = {}
    for track in config.all_tracks:
        starts.setdefault(_starts(config, files, track), []).append(track)
    spawns = (text + f", on {_listed(tracks)}" * (len(starts) > 1) for text, tracks in starts.items())
    return facts | {"episodes": "; ".join(spawns)}


def _starts(config: TrainConfig, files: WorldFiles, track: str) -> str:
    weights = {
        name: entry.get("weight", 1) for name, entry in spawn_of(config, files, track).items() if entry is not None
    }
    total = sum(each for each in weights.values() if not isinstance(each, str))
    shares = {
        name: f"{each / total:.0%} " if total and not isinstance(each, str) else "" for name, each in weights.items()
    }
    text = ", ".join(share + name for name, share in shares.items())
    if list(shares) != ["grid"]:
        return text
    own = files.track(track)
    before = distance_to_start(own, config.distance_to_start)
    return f"{text}, {before:g} m before the line" + f" (at {own.length - before:.0f} m)" * (not config.tracks)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(name_of, names[:_NAMED])) + f" and {len(names) - _NAMED} more" * (len(names) > _NAMED)
