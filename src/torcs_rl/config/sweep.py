"""`train --multirun`: Hydra's launchers and sweepers over training runs."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException

from torcs_rl.config.compose import text_keys
from torcs_rl.config.config_files import offers_own_agents, own_hydra
from torcs_rl.config.overrides import Override, Overrides, quoted, split_list
from torcs_rl.config.schema import TrainConfig

_FOLDER = "hydra.sweep.dir"


def job_overrides() -> tuple[list[str], Path]:
    """Within a job of `multirun`: its overrides as the user would type them, and its folder."""
    job = HydraConfig.get()
    return [str(_as_typed(each)) for each in Overrides(job.overrides.task)], Path(job.runtime.output_dir)


def multirun(arguments: Sequence[str], run_job: Callable[[Any], float]) -> None:
    overrides = Overrides(arguments)
    if overrides.touches("run_dir", "resume"):
        raise ValueError(f"A sweep makes a folder for each run. Name their parent with {_FOLDER}=.")
    defaults = [_FOLDER + "=runs/${now:%Y-%m-%d_%H-%M-%S}_sweep", "hydra/job_logging=none"]
    offers_own_agents(overrides)
    with own_hydra():
        hydra = GlobalHydra.instance().hydra  # hydra.main reads only the command line, and fails on Python 3.14
        assert hydra
        try:
            given = [str(_for_hydra(each)) for each in overrides]
            hydra.multirun("train", run_job, [*defaults, *given, "hydra.mode=MULTIRUN"])
        except HydraException as error:
            raise ValueError(f"The sweep cannot start: {' '.join(str(error).splitlines()[:2])}") from error


def _for_hydra(override: Override) -> Override:
    """Quotes names and paths. Commas between them still sweep, and whatever is in Hydra's own grammar is left so."""
    _, key, typed = override
    is_text = key in text_keys(TrainConfig) or (key == _FOLDER and "${" not in (typed or ""))
    if not is_text or not typed or re.match(r"""['"[]|(choice|glob|shuffle|sort)\(""", typed):
        return override
    names = [typed] if key == _FOLDER else split_list(typed)
    return override._replace(typed=",".join(name if name == "null" else quoted(name) for name in names))


def _as_typed(override: Override) -> Override:
    """Undoes Hydra's quotes and escapes."""
    if override.key not in text_keys(TrainConfig) or override.typed is None:
        return override
    value = override.value
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    return override._replace(typed="null" if value is None else text)
