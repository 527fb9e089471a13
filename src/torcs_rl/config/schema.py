"""The keys of each command. configs/ has their values, and `reader` says how their annotations are read."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from torcs_rl.agents.settings import AgentSettings, Count, PpoSettings, Share
from torcs_rl.config.reader import Chosen, keys_of, keys_with
from torcs_rl.config.registries import agent_settings, keys_unused_by
from torcs_rl.driver.settings import ActionSettings, ObservationSettings
from torcs_rl.driver.signals import MAX_DELAY_TICKS
from torcs_rl.envs.critic_view import CriticSettings
from torcs_rl.envs.revisited import BufferFilter, WarmUpBrake
from torcs_rl.sim.settings import SIMULATORS, CameraSettings, Randomisation, SimSettings
from torcs_rl.snakeoil.script import is_script
from torcs_rl.training.settings import TrainerSettings
from torcs_rl.utils.marks import AUDIT, ENV, RECORD, RESUME, TEXT
from torcs_rl.world.library import is_generated, name_of

_Port = Annotated[int, (1, 65535)]
_Terms = Mapping[str, Any]
_BOUNDS_OF_THE_SPREAD = (
    *("agent.log_std_min", "agent.final_log_std_min"),
    *("agent.log_std_min_offsets", "agent.log_std_max"),
)
_Physics = Literal["1.3.4", "1.3.7", "both"] | None
_LapsFile = Annotated[str | None, "a JSON file to write. Each run's telemetry goes beside it, as CSV"]
_DriverArgs = Annotated[str | None, "the command line of a whole program, such as '--top 120'"]
_DRAWN_GENERATED = 4
_TRACKS = "in place of track=: a,b,c, or a set such as generated:50 or stock:road"
_REFERENCE = "a checkpoint, a script, a JSON file of laps, or none. By default the bundled policy for the track and car"


def _simulator(name: str) -> type:
    if name not in SIMULATORS:
        raise ValueError(f'Unknown sim "{name}" in sim.name. Choose from: {", ".join(SIMULATORS)}.')
    return SIMULATORS[name]


def _has_no_terms(driver: str | None) -> bool:
    """Anything but a checkpoint."""
    return (
        not driver or is_script(driver) or bool(re.fullmatch(r"none|robot:.*|pacer:.*|.*\.json", driver, re.IGNORECASE))
    )


def drawn_among(tracks: Sequence[str]) -> list[str]:
    """Those whose crashes a run keeps. Generated ones may be thousands, so only the first few count."""
    left_out = set([track for track in tracks if is_generated(track)][_DRAWN_GENERATED:])
    return [track for track in tracks if track not in left_out]


def _because(reason: str, *keys: str) -> dict[str, str]:
    return dict.fromkeys(keys, reason)


def _unread_of_a_race(config: "EvaluateConfig | RaceConfig") -> dict[str, str]:
    """Of `camera`. Only the loader knows whether a policy has one."""
    keys = _because("a policy has its own, and so has a video", "camera.size")
    keys |= _because("it is for training", "camera.jitter")
    return keys | ({} if config.video else _because("it is for video=", "title", "camera.view"))


@dataclass(frozen=True, kw_only=True)
class Place:
    track: Annotated[
        str | None, "a name, generated-SEED, or the path of a track's XML file; NAME~N is a variant", ENV, AUDIT
    ]
    car: Annotated[str | None, "a name, or the path of a car's XML file", ENV, AUDIT]
    setup: Annotated[str | None, "an XML file with some of the car's numbers, to lay over it", ENV, AUDIT]
    torcs_home: Annotated[
        str | None, "read tracks and cars from this install or kit, and race on it", ENV, AUDIT, RESUME
    ]
    physics: Annotated[
        _Physics,
        "TORCS's version; the league's Windows kit is 1.3.4. By default that of torcs_home; else both to train and "
        "audit, the policy's own to evaluate and export, and otherwise 1.3.7",
        ENV,
        AUDIT,
    ]
    distance_to_start: Annotated[float | None, "metres before the line, in place of the track file's grid", ENV, AUDIT]

    @property
    def all_tracks(self) -> Sequence[str]:
        return [self.track or ""]

    @property
    def all_cars(self) -> Sequence[str]:
        return [self.car or ""]

    @property
    def needed_tracks(self) -> Sequence[str]:
        """Also those on which a run only evaluates."""
        return self.all_tracks

    def unread(self) -> dict[str, str]:
        """The keys that nothing reads as this config stands, each with the reason."""
        return {}


@dataclass(frozen=True, kw_only=True)
class Shared(Place):
    sim: Annotated[SimSettings, Chosen(_simulator), "the simulator", ENV]
    noisy: Annotated[bool, "add noise to the range finders, as an SCR server does with -noisy", ENV]
    seed: Annotated[int, (0, 2**32 - 1)]
    terms_file: Annotated[
        str | None, "a Python file of your own code. By default my_terms.py, if there is one", AUDIT, RESUME
    ]


@dataclass(frozen=True, kw_only=True)
class ActionKeys(ActionSettings):
    warmup_brake: Annotated[WarmUpBrake | None, "brake by force early in a run, as experiment=revisited does"]
    highest_shift: Annotated[float, (0.6, 1), "the share of the rev limiter by which the gear rule shifts up"]


@dataclass(frozen=True, kw_only=True)
class Trained(Place):
    """What a race needs of a checkpoint's config."""

    car: Annotated[str | None, "a name, or the path of a car's XML file; or several, to train on all: a,b", ENV, AUDIT]
    car_models: Annotated[Sequence[str] | None, RECORD] = None  # where car= names several. `car` is then the first
    tracks: Annotated[Sequence[str] | None, f"train on several at once, {_TRACKS}", ENV, AUDIT]
    eval_tracks: Annotated[Sequence[str] | None, "evaluate, and choose best.pt, on these other tracks or sets"]
    env_id: Annotated[str | None, "train on this Gymnasium env, with Box spaces, instead of racing"]
    observation: Annotated[ObservationSettings, ENV]
    action: Annotated[ActionKeys, ENV, AUDIT]
    camera: Annotated[CameraSettings, ENV]

    @property
    def picture_size(self) -> Sequence[int] | None:
        return self.camera.size if self.observation.camera else None

    @property
    def all_tracks(self) -> Sequence[str]:
        return self.tracks or super().all_tracks

    @property
    def all_cars(self) -> Sequence[str]:
        return self.car_models or super().all_cars

    @property
    def needed_tracks(self) -> Sequence[str]:
        return [*self.all_tracks, *(self.eval_tracks or ())]

    @property
    def takes_notes(self) -> bool:
        return not self.env_id and self.observation.features.get("lap_notes") is not None

    @property
    def is_for_any_track(self) -> bool:
        """It has learnt several, and cannot tell its place on the lap."""
        return len(self.all_tracks) > 1 and self.observation.features.get("lap_phase") is None


@dataclass(frozen=True, kw_only=True)
class TrainConfig(Trained, TrainerSettings, Shared):
    is_for_training: ClassVar[bool] = True

    track_variants: Annotated[int, (0, 100), "distorted copies of each track, to train on beside it", ENV]
    variants_follow_seed: Annotated[bool, "draw the variants from seed=, not each from its own name"]
    eval_laps: Annotated[int, (0, 4096), "perturbed and late laps on each version, by which best.pt is chosen"]
    risk_cost: Annotated[Share | None, "share of lap time that best.pt gives up for twice the clean laps"]
    rollout_steps: Annotated[Count, "between two of PPO's updates"]
    run_dir: Annotated[str | None, "by default a new folder in runs/", RESUME]
    resume: Annotated[str | None, "go on with the run in this folder", AUDIT, RESUME]
    branch: Annotated[str | None, "start a new run from the whole learner of this one, with other keys"]
    keep_buffer: Annotated[bool | None, "a branch keeps the replay buffer; by default only if its task is the same"]
    demonstrations: Annotated[str | None, "start by cloning this Minari dataset, script or checkpoint"]
    teacher: Annotated[str | None, "with agent=dagger, the checkpoint to imitate. It sees its own features"]
    anchor: Annotated[str | None, "a policy with fewer features. PPO drives like it where the others are 0"] = None
    demonstration_laps: Annotated[Count, "to record, where demonstrations= is a driver"]
    cloning_updates: Annotated[Count, "with demonstrations=, to fit the policy to them"]
    init: Annotated[str | None, "start from this checkpoint's policy, on its own task"]
    init_lr_share: Annotated[
        Share, "of agent.lr, with init= or demonstrations=. The full rate would wreck a good policy"
    ]
    next_stage: Annotated[str | None, "an experiment that follows this run, and starts from its best.pt"]
    device: Annotated[str, "for torch", RESUME]
    threads: Annotated[int, (1, 1024), "for torch. More gain little, and lose a lot on a busy machine", RESUME]
    cores: Annotated[
        Count | None,
        "1 keeps to one process. More share the learning, the cars and the evaluations. By default all",
        RESUME,
    ]
    reward: Annotated[_Terms, "terms by name, each with a weight", ENV, AUDIT]
    termination: Annotated[_Terms, "what makes an episode fail", ENV, AUDIT]
    spawn: Annotated[
        _Terms, "where episodes start, mixed by weight. By default, all on a grid that you have moved", ENV
    ]
    spawns_on_moved_grid: Annotated[bool, RECORD] = True  # and only there. False if the user has given `spawn`
    curriculum: Annotated[_Terms, "named schedules, which any weight or setting of a term can follow", ENV, AUDIT]
    laps: Annotated[Count, "in an episode", ENV]
    opponents: Annotated[
        Sequence[str] | None,
        "other cars in each race, each a pacer, pacer:KMH, swerver, sprinter, ace, novice, past_self, checkpoint or "
        "script; or a number of pacers",
        ENV,
    ]
    learners: Annotated[int, (1, 16), "learning cars in each race", ENV]
    noisy_share: Annotated[Share, "of the cars, that get the noise of noisy=", ENV]
    randomise: Annotated[Randomisation, ENV]
    cost: Annotated[_Terms, "reward terms that count as costs, apart from the reward", ENV]
    critic: Annotated[CriticSettings, ENV]
    buffer_filter: BufferFilter
    agent: Annotated[AgentSettings, Chosen(agent_settings), "sac, ppo, dagger, or your own @agent", AUDIT]
    overrides: Annotated[Any, RECORD] = ()  # as the run was started with
    lineage: Annotated[
        Any, RECORD
    ] = ()  # for each branching that led to this run: the parent, the step and the changes

    @property
    def seats(self) -> Sequence[str]:
        """Of the opponents."""
        match self.opponents:
            case [count] if count.isdecimal():
                return ["pacer"] * min(int(count), 1000)  # far too many, but no strain on memory
        return self.opponents or ()

    @property
    def field(self) -> int:
        """The cars in each race."""
        return self.learners + len(self.seats)

    @property
    def track_names(self) -> list[str]:
        """Each track, followed by its variants."""
        endings = ["", *(f"~{number + 1}" for number in range(self.track_variants))]
        return [name_of(track) + ending for track in self.all_tracks for ending in endings]

    @property
    def names_its_tracks(self) -> bool:
        """In its logs and its files."""
        return bool(self.tracks or self.eval_tracks or self.car_models)

    def labels(self, track: str, car: str) -> dict[str, str]:
        """Those of the two names that its logs and its files need."""
        return ({"track": track} if self.names_its_tracks else {}) | ({"car": car} if self.car_models else {})

    @property
    def drawn_tracks(self) -> Sequence[str]:
        return drawn_among(self.all_tracks)

    @property
    def judged_tracks(self) -> Sequence[str]:
        return self.eval_tracks or self.drawn_tracks

    @property
    def is_on_policy(self) -> bool:
        return hasattr(self.agent, "rollout_steps")

    def unread(self) -> dict[str, str]:
        agent = self.agent
        keys = _because(f"agent={agent.name} has no replay buffer", "buffer_filter") if self.is_on_policy else {}
        keys |= {} if self.is_on_policy else _because(f"agent={agent.name} has no rollouts", "rollout_steps")
        if self.init:
            keys |= _because("init= brings its own layers", "agent.hidden", "agent.activation")
        elif not self.demonstrations:
            keys |= _because("it is for init=", "init_lr_share", "agent.critic_head_start")
        keys |= {} if self.anchor else _because("it is for anchor=", "agent.anchor_weight")
        keys |= {} if self.demonstrations else _because("it is for demonstrations=", "cloning_updates")
        if not self.demonstrations and (self.is_on_policy or not self.init):
            keys |= _because("it is for demonstrations=, and for SAC with init=", "agent.clone_weight")
        if not self.demonstrations or re.search(r"-v\d+$", self.demonstrations):
            keys |= _because("it is for a driver in demonstrations=", "demonstration_laps")
        if not self.branch or self.is_on_policy:
            keys |= _because("it is for branch=, with a replay buffer", "keep_buffer")
        keys |= {} if self.track_variants else _because("it is for track_variants=", "variants_follow_seed")
        keys |= _because("the teacher's features take its place", "critic") if self.teacher else {}
        keys |= _because("it is for render() and video=", "camera.view") | self._unread_of_the_camera()
        keys |= {} if self.noisy else _because("it is for noisy=true", "noisy_share")
        if not self.randomise.ranges:
            keys |= _because("randomise draws nothing", "critic.factors")
        keys |= {} if self.field > 1 else _because("there are no other cars", "critic.rivals")
        if isinstance(agent, PpoSettings) and self.action.grid:
            keys |= _because("discrete actions have no Gaussian", "agent.squash", *_BOUNDS_OF_THE_SPREAD)
        if isinstance(agent, PpoSettings) and not agent.squash:
            keys |= _because("agent.squash=false has no bounds", *_BOUNDS_OF_THE_SPREAD)
        if isinstance(agent, PpoSettings) and agent.normalize_reward:
            keys |= _because("agent.normalize_reward takes its place", "agent.reward_divisor")
        if agent.network == "perceptron":
            keys |= _because("it is for a recurrent agent.network", "agent.sequence_steps")
        keys |= _because(f"agent.network={agent.network} has no such argument", *keys_unused_by(agent.network))
        if not self.buffer_filter.drop_share:
            keys |= _because("buffer_filter.drop_share is 0", "buffer_filter.before_m")
        if self.env_id or self.names_its_tracks or self.field > 1 or not self.eval_laps:
            keys |= _because("it is for eval_laps=, alone on one track and in one car", "risk_cost")
        if self.env_id or self.sim.name != "embedded":
            keys |= _because("only the embedded simulator moves to another process", "cores")
        if self.env_id:
            keys |= _because(
                "env_id= trains on an env as it comes",
                *keys_with(ENV, TrainConfig),
                "eval_laps",
                "eval_tracks",
                "buffer_filter",
            )
        return keys

    def _unread_of_the_camera(self) -> dict[str, str]:
        if not self.observation.camera:
            return _because("it is for observation=camera", "camera.size", "camera.scenery", "camera.jitter")
        is_ours = self.sim.name == "embedded"
        return {} if is_ours else _because("TORCS draws its own picture", "camera.scenery", "camera.jitter")


def _all_but(*keys: str) -> list[str]:
    return [key for key in keys_of(TrainConfig) if key not in keys]


@dataclass(frozen=True, kw_only=True)
class EnvConfig(TrainConfig):
    is_for_training: ClassVar[bool] = False

    pose: Annotated[bool, "info has x, y and yaw"]
    cores: Annotated[Count | None, "threads for the embedded simulator. By default one"]

    def unread(self) -> dict[str, str]:
        unseen = self._unread_of_the_camera()
        threads = ["cores"] * (self.sim.name == "embedded")
        # A curriculum may run over a share of total_steps.
        return {key: unseen[key] for key in unseen if not self.camera.view or key == "camera.jitter"} | _because(
            "it is for train",
            *_all_but(*keys_with(ENV, TrainConfig), "num_envs", "total_steps", "seed", "terms_file", *threads),
        )


@dataclass(frozen=True, kw_only=True)
class AuditConfig(TrainConfig):
    resume: Annotated[str | None, "audit the reward of the run in this folder", RESUME]
    out: Annotated[str | None, "a JSON file to write", RESUME]

    def unread(self) -> dict[str, str]:
        others = _all_but(*keys_with(AUDIT, TrainConfig))
        of_agent = [f"agent.{key}" for key in keys_of(type(self.agent)) if key != "gamma"]
        keys = _because("the audit drives only the first of them", "tracks") if len(self.all_tracks) > 1 else {}
        keys |= _because("the audit drives only the first of them", "car") if self.car_models else {}
        return keys | _because("the audit drives its own scripts on the embedded simulator", *others, *of_agent)


@dataclass(frozen=True, kw_only=True)
class Entry(Shared):
    checkpoint: Annotated[
        str | None,
        "a .pt file, a run's folder, or the name of a bundled policy; or several: a,b,c. league is our best set",
    ]
    track: Annotated[str | None, "by default the policy's own"]
    car: Annotated[str | None, "by default the policy's own"]


@dataclass(frozen=True, kw_only=True)
class EvaluateConfig(Entry):
    driver: Annotated[str | None, "your script, as FILE.py or FILE.py:FUNCTION, in place of checkpoint="]
    driver_args: _DriverArgs
    tracks: Annotated[Sequence[str] | None, f"drive each of several, {_TRACKS}"]
    runs: Annotated[Count, "races on each version of TORCS"]
    laps: Annotated[Count, "in each"]
    delay: Annotated[float, (0, MAX_DELAY_TICKS), "ticks by which each answer is late. 0.5 is half of them, at random"]
    out: _LapsFile
    video: Annotated[str | None, "an .mp4 file to write, of the best run"]
    title: Annotated[str | None, "shown in the video, such as your team's name"]
    reference: Annotated[str | None, f"the video's ghost: {_REFERENCE}"]
    dataset: Annotated[str | None, "a Minari dataset to write the runs to, such as torcs/my-laps-v0"]
    action_noise: Annotated[float, (0, 2), "with dataset=, the standard deviation of noise on each action"]
    camera: CameraSettings

    def unread(self) -> dict[str, str]:
        is_random = self.noisy or self.delay % 1 or self.action_noise
        keys = {} if is_random else _because("only noisy=, action_noise= and a part of a delay= are random", "seed")
        keys |= {} if self.dataset else _because("it is for dataset=", "action_noise")
        keys |= {} if self.video else _because("it is for video=", "reference")
        keys |= _unread_of_a_race(self)
        keys |= {} if self.driver else _because("it is for driver=", "driver_args")
        is_plain = self.driver and _has_no_terms(self.reference)
        return keys | (_because("a script has no terms", "terms_file") if is_plain else {})


@dataclass(frozen=True, kw_only=True)
class TuneConfig(Shared):
    physics: Annotated[_Physics, "TORCS's version; the league's kit is 1.3.4. By default that of torcs_home, or both"]
    driver: Annotated[str | None, "your script, as FILE.py or FILE.py:FUNCTION"]
    driver_args: _DriverArgs
    space: Annotated[_Terms, "+space.NAME=[LOW,HIGH] for each constant to search. With none, tune chooses them"]
    trials: Annotated[
        Count | None, "candidates in all; by default 400 with space=. A larger number goes on with a search"
    ]
    minutes: Annotated[float | None, (0.01, 10_000), "that it may take; by default 10 with no space= and no trials="]
    sampler: Annotated[Literal["cmaes", "tpe"] | None, "by default tpe with space=, and else cmaes"]
    runs: Annotated[
        int | None, (1, 256), "laps of each candidate on each version; by default 3 with space=, and else 1"
    ]
    out: Annotated[str | None, "the tuned copy. By default FILE_tuned.py"]
    cores: Annotated[Count | None, "by default all"]

    def unread(self) -> dict[str, str]:
        return _because("a script has no terms", "terms_file")


@dataclass(frozen=True, kw_only=True)
class RaceConfig(Shared):
    physics: Annotated[_Physics, "TORCS's version; the league's kit is 1.3.4. By default that of torcs_home, or 1.3.7"]
    drivers: Annotated[Sequence[str] | None, "in the grid's order, each a checkpoint, FILE.py or robot:NAME: a,b,c"]
    driver_args: Annotated[str | None, "the command line of each whole program; or one for each driver, with | between"]
    driver_cars: Annotated[Sequence[str] | None, "in place of car=, one for each driver: a,b,c"]
    tracks: Annotated[Sequence[str] | None, f"a championship on several, {_TRACKS}"]
    laps: Annotated[Count, "in each race"]
    runs: Annotated[Count, "races on each version of TORCS"]
    grid: Annotated[
        Literal["rotate", "chase", "qualifying"],
        "from run to run each moves up a place; or the last stays last, and the others are shuffled by seed=; or by "
        "each one's time for three laps alone",
    ]
    out: _LapsFile
    video: Annotated[str | None, "an .mp4 file to write, of the first race and the first checkpoint or script"]
    title: Annotated[str | None, "shown in the video"]
    camera: CameraSettings

    def unread(self) -> dict[str, str]:
        keys = {} if self.noisy or self.grid == "chase" else _because("only noisy= and grid=chase are random", "seed")
        keys |= _because("a script has no terms", "terms_file") if all(map(_has_no_terms, self.drivers or ())) else {}
        keys |= _because("driver_cars= takes its place", "car") if self.driver_cars else {}
        return keys | _unread_of_a_race(self)


@dataclass(frozen=True, kw_only=True)
class ExportConfig(Entry):
    track: Annotated[str | None, "a further track to give it a map of. A single policy then counts as made for it"]
    out: Annotated[str | None, "the Python file to write, by default driver.py; or an entry's folder, by default entry"]
    style: Annotated[
        Literal["network", "entry", "plan"],
        "the policies in one file; the same as the folder that a team hands in; or a table of line and speed, with a "
        "follower to read and change",
    ]
    livery: Annotated[str | None, "with style=entry, a picture to paint the car with"]

    def unread(self) -> dict[str, str]:
        keys = _because("an exported driver races on any SCR server", "noisy", "seed", "distance_to_start")
        keys |= {} if self.style == "entry" else _because("it is for style=entry", "livery")
        keys |= {} if self.sim.name == "torcs" else _because("only sim=torcs tells of a version", "sim")
        return keys | _because("export starts no race", *(f"sim.{key}" for key in keys_of(type(self.sim))))


@dataclass(frozen=True, kw_only=True)
class ReportConfig(Shared):
    run_dir: Annotated[str | None, "the folder of a run or of a sweep, or several with commas between them"]
    laps: Annotated[str | None, "JSON files from the out= of evaluate, serve or race, with commas between them"]
    reference: Annotated[str | None, f"to compare with: {_REFERENCE}"]
    race: Annotated[Count | None, "which of the races in a file of laps= the page opens with"]
    out: Annotated[str | None, "by default report.html in the folder, or the JSON file's name with .html"]
    physics: Annotated[_Physics, "whose best lap to show. By default the slower of a run's, and the best of a file's"]
    track: Annotated[
        str | None, "which of the tracks= of a run or of laps= to show, or where its track file has moved to"
    ]
    car: Annotated[str | None, "which of the cars of a run to show"]

    def unread(self) -> dict[str, str]:
        keys = ["setup", "sim", "noisy", "seed", "distance_to_start"]
        keys += ["terms_file"] * _has_no_terms(self.reference) + ["car"] * bool(self.laps)
        return _because("a report takes its laps as they were driven", *keys)


@dataclass(frozen=True, kw_only=True)
class ServeConfig(Shared):
    port: _Port
    host: Annotated[str, "this machine's address to listen on. 0.0.0.0 opens it to the network", TEXT]
    cars: Annotated[int, (1, 16), "clients that race each other, on port= and the ports above it"]
    laps: Annotated[Count | None, "end the race, and exit, after so many. By default never, or 3 with several cars="]
    out: _LapsFile
    wait_s: Annotated[
        float | None,
        (0.001, 1e6),
        "for an answer, after which the last controls hold. null is for ever, for a debugger",
    ]
    vision: Annotated[bool, "also send the camera's picture as img, as gym_torcs's TORCS does"]
    camera: CameraSettings

    def unread(self) -> dict[str, str]:
        keys = {} if self.noisy else _because("only noisy= is random", "seed")
        keys |= _because("serve sends the true road view", "camera.view", "camera.jitter")
        keys |= _because("TORCS draws its own picture", "camera.scenery") if self.sim.name == "torcs" else {}
        keys |= {} if self.vision else _because("it is for vision=true", "camera.size", "camera.scenery")
        return keys | _because("serve has no task", "terms_file")


@dataclass(frozen=True, kw_only=True)
class DoctorConfig(Shared):
    port: Annotated[_Port, "to check"]

    def unread(self) -> dict[str, str]:
        return _because("doctor only starts a race, on each simulator", "sim", "noisy", "seed", "terms_file")


@dataclass(frozen=True, kw_only=True)
class GridConfig(Place):
    track: Annotated[str | None, "the path of a track's XML file, or a name in torcs_home"]
    car: None = dataclasses.field(default=None, metadata={"no key": "a grid has no car"})
    setup: None = dataclasses.field(default=None, metadata={"no key": "a grid has no car"})
    physics: Annotated[_Physics, "has no bearing"]
    distance_to_start: Annotated[float | None, "metres before the line"]

    def unread(self) -> dict[str, str]:
        return _because("a grid is the same in every version of TORCS", "physics")


@dataclass(frozen=True, kw_only=True)
class MakeTrackConfig(GridConfig):
    seed: Annotated[int | None, (0, 10**18 - 1), "that of the track generated-SEED"]
    track: Annotated[str | None, "in place of seed=: a variant, such as corkscrew~3"]
    torcs_home: Annotated[str | None, "read a variant's own track from this install or kit"]
    distance_to_start: None = dataclasses.field(default=None, metadata={"no key": "set_grid moves the grid"})
    out: Annotated[str | None, "the XML file to write. By default it has the track's name"]

    def unread(self) -> dict[str, str]:
        home = {} if self.track else _because("a generated track needs no TORCS", "torcs_home")
        return home | _because("a track is the same in every version of TORCS", "physics")


SCHEMAS: dict[str, type[Place]] = {
    "train": TrainConfig,
    "evaluate": EvaluateConfig,
    "tune": TuneConfig,
    "race": RaceConfig,
    "export": ExportConfig,
    "serve": ServeConfig,
    "audit": AuditConfig,
    "report": ReportConfig,
    "doctor": DoctorConfig,
    "set_grid": GridConfig,
    "make_track": MakeTrackConfig,
}
