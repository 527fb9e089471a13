"""`train --multirun`: Hydra's launchers and sweepers over training runs."""

import re
from collections.abc import Sequence
from pathlib import Path

from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException
from omegaconf import DictConfig

from torcs_rl.config.compose import CONFIG_DIR, names_own_agent, own_hydra, split_list, text_values
from torcs_rl.config.own_agents import offer_own_agents
from torcs_rl.runs.from_overrides import run_training

_NO_CLEAN_LAP_S = 100_000.0  # above any lap time


def run_job(_config: DictConfig) -> float:
    """Lower is better: the best clean lap; without one, a large number less the metres driven; or minus the return."""
    job = HydraConfig.get()
    trainer = run_training([*map(_as_typed, job.overrides.task), f"run_dir={Path(job.runtime.output_dir)}"])
    if trainer.stopped_by:
        print(f"The sweep stops. Go on with this run by resume={job.runtime.output_dir}")
        raise SystemExit(128 + trainer.stopped_by)  # Hydra would go on after a mere exception
    best = trainer.journal.best["figures"] if trainer.journal and trainer.journal.best else {}
    if "return" in best:
        return -best["return"]
    return best["lap_time"] if best.get("clean") else _NO_CLEAN_LAP_S - best.get("distance", 0.0)


def sweep(arguments: Sequence[str]) -> None:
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
