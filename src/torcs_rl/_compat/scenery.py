"""`film.scenery`, on today's renderer."""

from collections.abc import Sequence

from PIL import Image

from torcs_rl.film.videos import plain_chase_view
from torcs_rl.sim.rendering.track_view import Figure
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


class Scenery:
    def __init__(self, track: Track, car: Car) -> None:
        self._view = plain_chase_view(track, car)

    def frame(self, cars: Sequence[Figure], heading: float) -> Image.Image:
        return Image.fromarray(self._view.picture(cars, heading))
