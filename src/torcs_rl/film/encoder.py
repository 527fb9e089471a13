"""Frames into an .mp4 file, which is written whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image

from torcs_rl.film.overlay import HEIGHT, RATE, WIDTH
from torcs_rl.utils.files import replacing_by_name

_HOLD_S = 2  # the last frame stays, so that its time can be read
_ENCODING = ["-crf", "22", "-preset", "veryfast", "-movflags", "+faststart", "-f", "mp4"]
_FORMAT = {"fps": RATE, "quality": None, "codec": "libx264", "output_params": _ENCODING}


@contextmanager
def video_writer(path: Path) -> Iterator[Callable[[Image.Image], None]]:
    from imageio_ffmpeg import write_frames

    path.parent.mkdir(parents=True, exist_ok=True)
    last = b""

    def add(frame: Image.Image) -> None:
        nonlocal last
        writer.send(last := frame.tobytes())

    with replacing_by_name(path) as file, closing(write_frames(str(file), (WIDTH, HEIGHT), **_FORMAT)) as writer:
        writer.send(None)
        yield add
        if not last:
            raise ValueError(f"The run ended before its first frame, so there is no {path}.")
        for _ in range(_HOLD_S * RATE):
            writer.send(last)
