"""An object that lives in a process of its own. In threads, the env and the learner would wait for Python's lock."""

import io
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import IO, Any, cast

# Ctrl-C reaches every process of a terminal, and the trainer needs its workers in order to save.
_START = (
    "from signal import *; signal(SIGINT, SIG_IGN); signal(SIGTERM, SIG_IGN); "
    "from torcs_rl.utils.worker import serve; serve()"
)
_PIPE_BYTES = 2**20  # a step's answer fits, so neither side waits for the other to read


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """Each `ask` is followed by its `answer`. The process ends with ours, even at a kill, as its pipe closes."""

    def __init__(self, remedy: str = "resume= goes on from the last checkpoint") -> None:
        self._remedy = remedy
        variables = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        command, pipe = [sys.executable, "-P", "-c", _START], subprocess.PIPE
        start = partial(subprocess.Popen, command, stdin=pipe, stdout=pipe, env=os.environ | variables)
        try:
            self._process = start(pipesize=_PIPE_BYTES)
        except PermissionError:  # Linux gives each user 64 MB of pipes
            self._process = start()
        self._asks, self._answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)

    def take_over(self, pickled: bytes) -> None:
        """Returns once the process holds that object."""
        self._send(pickled)
        self.answer()

    def ask(self, method: str, *arguments: Any) -> None:
        self._send(pickle.dumps((method, arguments), pickle.HIGHEST_PROTOCOL))

    def answer(self) -> Any:
        try:
            result, error = pickle.load(self._answers)
        except (EOFError, pickle.UnpicklingError):
            raise self._gone() from None
        if error:
            raise error
        return result

    def answer_or_interrupt(self) -> Any:
        """For a long wait. On Windows, Ctrl-C does not end a read."""
        reader = ThreadPoolExecutor(1)
        answer = reader.submit(self.answer)
        reader.shutdown(wait=False)
        while not wait([answer], 0.2).done:
            pass
        return answer.result()

    def call(self, method: str, *arguments: Any) -> Any:
        self.ask(method, *arguments)
        return self.answer()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._asks, self._answers):
            with suppress(OSError):
                pipe.close()

    def _send(self, message: bytes) -> None:
        try:
            self._asks.write(message)
            self._asks.flush()
        except OSError:
            raise self._gone() from None

    def _gone(self) -> ChildProcessError:
        return ChildProcessError(
            f"A process of this run has ended, with code {self._process.wait()}; was memory short? "
            f"{self._remedy}, and cores=1 keeps to one process."
        )


def serve() -> None:
    asks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, a thread that waits on the standard input holds up the loading of libraries, such as SciPy's.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # no print must get among the answers, not even another program's
    sys.stdin, sys.stdout = io.StringIO(), sys.stderr
    waiting: SimpleQueue[tuple[str, tuple]] = SimpleQueue()

    def listen() -> None:
        """In a thread, so that the process ends with its parent even while it is busy."""
        try:
            with suppress(*gone):
                while True:
                    waiting.put(pickle.load(asks))
        finally:
            os._exit(0)

    with suppress(*(gone := (EOFError, OSError, pickle.UnpicklingError))):  # the parent has gone
        subject = pickle.load(asks)
        threading.Thread(target=listen, daemon=True).start()
        reply: tuple[Any, Exception | None] = None, None
        while True:
            answers.write(pickle.dumps(reply, pickle.HIGHEST_PROTOCOL))
            answers.flush()
            method, arguments = waiting.get()
            try:
                reply = getattr(subject, method)(*arguments), None
            except Exception as error:
                reply = None, error
    os._exit(0)  # a usual exit would try the closed pipe again
