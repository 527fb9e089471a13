"""Frames into an .mp4 file, which is written whole or not at all."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from PIL import Image

from torcs_rl.film.overlay import HEIGHT, RATE, WIDTH
from torcs_rl.utils.outputs import writing_output

_HOLD_S = 2  # the last frame stays, so that its time can be read
_FRAMES = f"-f rawvideo -s {WIDTH}x{HEIGHT} -pix_fmt rgb24 -r {RATE} -i -"
_ENCODING = "-vcodec libx264 -pix_fmt yuv420p -crf 22 -preset veryfast -movflags +faststart -f mp4"


@contextmanager
def video_writer(path: Path) -> Iterator[Callable[[Image.Image], None]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    last = b""

    def add(frame: Image.Image) -> None:
        nonlocal last
        frames.write(last := frame.tobytes())

    with writing_output(path) as file, _encoding(file, path) as frames:
        yield add
        if not last:
            raise ValueError(f"The run ended before its first frame, so there is no {path}.")
        for _ in range(_HOLD_S * RATE):
            frames.write(last)


@contextmanager
def _encoding(file: Path, name: Path) -> Iterator[IO[bytes]]:
    """imageio's own writer would not tell when ffmpeg fails."""
    from imageio_ffmpeg import get_ffmpeg_exe

    command = [get_ffmpeg_exe(), "-y", "-v", "error", *_FRAMES.split(), *_ENCODING.split(), str(file)]
    with tempfile.TemporaryFile() as log:
        ffmpeg = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stderr=log, restore_signals=False)
        try:
            with cast(IO[bytes], ffmpeg.stdin) as frames:
                yield frames
        except OSError:
            if not ffmpeg.wait():  # the error is not ffmpeg's
                raise
        finally:
            ffmpeg.wait()
        log.seek(0)
        if (complaint := log.readline().decode(errors="replace").strip()) or ffmpeg.returncode:
            raise OSError(f"Could not write {name}. Is the disk full? ffmpeg says: {complaint or 'nothing'}")
