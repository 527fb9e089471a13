"""Refuses an opponent that cannot drive the run's tracks or cars."""

from contextlib import closing
from dataclasses import replace

from torcs_rl.builders.rivals import Opponents
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.world.library import name_of
from torcs_rl.world.world_files import WorldFiles


def try_opponents(config: TrainConfig, files: WorldFiles, opponents: Opponents) -> None:
    """A policy that was made for another track or car must finish a lap here, alone."""
    places = [replace(config, track=track, car=car) for track in config.drawn_tracks for car in config.all_cars]
    for place in places if opponents.checkpoints else ():
        world = build_world(place, files).by_version()[0]
        for name, load in opponents.loaders.items():
            driver = load(place, in_traffic=True, world=world)[1]
            if not driver.trained or _is_made_for(driver.trained, place):
                continue
            venue = build_venue(replace(place, distance_to_start=None, noisy=False), driver.world, driver.ray_angles)
            with closing(venue.simulator):
                lap = judge_lap(replace(venue, patience_s=driver.patience_s), driver.new_driver())
            if not lap.finished:
                raise ValueError(
                    f"The opponent {name} was trained for another track or car. In {world.car_name} on "
                    f"{world.track.name} it gets only {lap.distance:.0f} m. Use league, or pacer."
                )


def _is_made_for(trained: Trained, place: TrainConfig) -> bool:
    knows_track = trained.is_for_any_track or name_of(place.track or "") in map(name_of, trained.all_tracks)
    return knows_track and name_of(place.car or "") in map(name_of, trained.all_cars)
