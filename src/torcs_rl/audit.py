"""`audit`."""

import json
import warnings
from dataclasses import replace
from typing import Any

from torcs_rl.analysis.behaviours import BRISK, NAMES, drive_behaviours
from torcs_rl.analysis.exploits import find_exploits
from torcs_rl.builders.cockpits import build_cockpit, build_task
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world, files_to_resume
from torcs_rl.config.cli import output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.edited_files import held_files
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.own_terms import FOR_AUDITS
from torcs_rl.config.run_configs import earlier_folder
from torcs_rl.config.saved_configs import resumed_config
from torcs_rl.config.schema import AuditConfig
from torcs_rl.config.versions import with_physics
from torcs_rl.driver.scr import TICK_S
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.settings import SimSettings
from torcs_rl.utils.outputs import write_output
from torcs_rl.world.physics import BOTH
from torcs_rl.world.world_files import WorldFiles

_USUAL_GAMMA = 0.99  # for an agent of the user's own that has none


def main(overrides: list[str]) -> int:
    """Look for reward exploits before training. It takes the keys of train, and exits with 1 if it finds one."""
    config, files = _to_audit(Overrides(overrides))
    if config.env_id:
        raise ValueError(f"The audit scores a race's reward, and env_id={config.env_id} has its own.")
    config = config if config.physics else with_physics(config, BOTH)
    out = output_path(config.out, ".json") if config.out else None
    world = build_world(config, files)
    cockpit = build_cockpit(config, world)
    results, gamma = {}, getattr(config.agent, "gamma", _USUAL_GAMMA)
    for each in world.by_version():
        task = build_task(config, each, len(NAMES))
        if not task.reward_names:
            raise ValueError("The reward has no terms, so there is nothing to audit.")
        simulator = build_simulator(replace(config, sim=SimSettings()), each, len(NAMES), cockpit.ray_angles, False)
        recording = drive_behaviours(build_venue(config, each, cockpit.ray_angles, simulator), cockpit)
        results[each.version] = find_exploits(recording, task, cockpit.ticks * TICK_S, gamma)
    # The first version's figures, but an exploit on any version counts.
    result: dict[str, Any] = results[world.version] | {"physics": config.physics}
    for other in results.values():
        result["exploits"] |= {
            name: exploit
            for name, exploit in other["exploits"].items()
            if exploit["found"] and not result["exploits"][name]["found"]
        }

    print(f"{'exploit':<12} {'found':<17} term, and below it the returns compared")
    for name, exploit in result["exploits"].items():
        found = (
            "no"
            if not exploit["found"]
            else "YES" + (f" ({', '.join(exploit['stages'])})" if task.courses[0].curricula else "")
        )
        compared = " against ".join(f"{what}: {value:.5g}" for what, value in exploit["returns"].items())
        print(f"{name:<12} {found:<17} {exploit['term'] or '-'}\n  {compared or 'its behaviour cannot be carried out'}")
    brisk = result["behaviours"][NAMES[BRISK]]
    if brisk["end"] != "lap":
        warnings.warn(
            f"the scripted lap ended at {brisk['distance']:.0f} m ({brisk['end']}), so the rest is not audited.",
            stacklevel=1,
        )
    if out:
        write_output(out, json.dumps(result, indent=2) + "\n")
    return int(any(exploit["found"] for exploit in result["exploits"].values()))


def _to_audit(overrides: Overrides) -> tuple[AuditConfig, WorldFiles | None]:
    if not (overrides.text("resume") and (folder := earlier_folder(overrides))):
        return read_config(AuditConfig, overrides), None
    from torcs_rl.checkpoints.storage import load_checkpoint  # it imports torch, which takes longer than an audit

    checkpoint = load_checkpoint(folder / "last.pt")
    config = resumed_config(AuditConfig, checkpoint, overrides, FOR_AUDITS)
    return config, None if config.env_id else files_to_resume(config, held_files(checkpoint))


if __name__ == "__main__":
    run_command("audit", main)
