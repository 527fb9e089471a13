"""Frames into an .mp4 file, which is written whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image

from torcs_rl.film.overlay import HEIGHT, RATE, WIDTH

_HOLD_S = 2  # the last frame stays, so that its time can be read
_ENCODING = ["-crf", "22", "-preset", "veryfast", "-movflags", "+faststart", "-f", "mp4"]


@contextmanager
def video_writer(path: Path) -> Iterator[Callable[[Image.Image], None]]:
    import imageio_ffmpeg

    path.parent.mkdir(parents=True, exist_ok=True)
    partial, last = path.absolute().with_name(f"{path.name}.partial"), b""
    writer = imageio_ffmpeg.write_frames(
        str(partial), (WIDTH, HEIGHT), fps=RATE, quality=None, codec="libx264", output_params=_ENCODING
    )

    def add(frame: Image.Image) -> None:
        nonlocal last
        writer.send(last := frame.tobytes())

    try:
        with closing(writer):
            writer.send(None)
            yield add
            if not last:
                raise ValueError(f"The run ended before its first frame, so there is no {path}.")
            for _ in range(_HOLD_S * RATE):
                writer.send(last)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
