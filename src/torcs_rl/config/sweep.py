"""`train --multirun`: Hydra's launchers and sweepers over training runs."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from torcs_rl.config.compose import CONFIG_DIR, names_own_agent, own_hydra, split_list, text_values
from torcs_rl.config.own_agents import offer_own_agents


def job_overrides() -> tuple[list[str], Path]:
    """Within a job of `multirun`: its overrides as the user would type them, and its folder."""
    job = HydraConfig.get()
    return list(map(_as_typed, job.overrides.task)), Path(job.runtime.output_dir)


def multirun(arguments: Sequence[str], run_job: Callable[[Any], float]) -> None:
    if any(each.startswith(("run_dir=", "resume=")) for each in arguments):
        raise ValueError("A sweep makes a folder for each run. Name their parent with hydra.sweep.dir=.")
    defaults = ["hydra.sweep.dir=runs/${now:%Y-%m-%d_%H-%M-%S}_sweep", "hydra/job_logging=none"]
    terms_file = text_values(arguments).get("terms_file")
    if names_own_agent(arguments):
        offer_own_agents(terms_file, CONFIG_DIR)
    with own_hydra():
        hydra = GlobalHydra.instance().hydra  # hydra.main reads only the command line, and fails on Python 3.14
        assert hydra
        try:
            hydra.multirun("train", run_job, [*defaults, *map(_for_hydra, arguments), "hydra.mode=MULTIRUN"])
        except HydraException as error:
            raise ValueError(f"The sweep cannot start: {' '.join(str(error).splitlines()[:2])}") from error


def _for_hydra(override: str) -> str:
    """Quotes names and paths. Commas between them still sweep, and whatever is in Hydra's own grammar is left so."""
    key, _, value = override.partition("=")
    is_text = text_values([override]) or (key == "hydra.sweep.dir" and "${" not in value)
    if not is_text or not value or re.match(r"""['"[]|(choice|glob|shuffle|sort)\(""", value):
        return override
    names = [value] if key == "hydra.sweep.dir" else split_list(value)
    return f"{key}=" + ",".join(
        name if name == "null" else QuotedString(name, Quote.single).with_quotes() for name in names
    )


def _as_typed(override: str) -> str:
    """Undoes Hydra's quotes and escapes."""
    if not text_values([override]):
        return override
    value = OverridesParser.create().parse_override(override).value()
    text = ",".join(map(str, value)) if isinstance(value, list) else "null" if value is None else value
    return f"{override.partition('=')[0]}={text}"
