"""`make_track`."""

from dataclasses import replace

from torcs_rl.config.cli import command_line, output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import MakeTrackConfig
from torcs_rl.utils.outputs import write_output
from torcs_rl.world.generator import GENERATED
from torcs_rl.world.library import has_file, load_track, name_of
from torcs_rl.world.track_writer import track_as_params, with_scenery


def main(overrides: list[str]) -> int:
    """Write a generated track, or a variant of any track, as a file that real TORCS races."""
    config = read_config(MakeTrackConfig, overrides)
    if (config.seed is None) == (config.track is None):
        raise ValueError("Give either seed=, for a generated track, or track=, for a variant such as corkscrew~3.")
    name = config.track or f"{GENERATED}{config.seed}"
    if has_file(name):
        raise ValueError(f"{name} is neither a generated track nor a variant. Its first variant is {name}~1.")
    track, out = load_track(name, config.torcs_home), output_path(config.out or f"{name_of(name)}.xml", ".xml")
    text = with_scenery(track_as_params(replace(track, name=out.stem))).to_xml()
    if out.exists() and out.read_bytes().splitlines() != text.encode().splitlines():
        raise ValueError(f"{out} is another track, or has been edited. Delete it, or give another out=.")
    write_output(out, text)
    print(f"wrote {out}: {track.name}, {track.length:,.0f} m long and {track.width:.3g} m wide\nTo race it on TORCS:")
    print(" ", command_line("evaluate", "checkpoint=any-track-car1-ow1", f"track={out}", "sim=torcs"))
    return 0


if __name__ == "__main__":
    run_command("make_track", main)
