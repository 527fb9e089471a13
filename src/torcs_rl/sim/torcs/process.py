"""TORCS processes that never outlive us."""

import os
import socket
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import filelock

from torcs_rl.driver.scr import ScrClient
from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.program import OWN_ROBOT, Program, cache_dir

SCR_SERVER_PORTS = range(3001, 3011)  # one for each of its slots
_LOCKSTEP_MICROSECONDS = 2_000_000_000  # scr_server's wait for an answer


class Keeper:
    """A shell that leads a process group of its own, and waits for our end of a pipe to close.

    That happens however we end, even by kill -9. It then removes its folder and kills its group, which
    holds only what we put there.
    """

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="torcs_rl-"))
        script = 'trap "" HUP INT TERM; read -r _; rm -rf -- "$1"; kill -s KILL 0'
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", script, "keeper", str(self.folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        self.group = self._shell.pid

    def close(self) -> None:
        if self._shell.returncode is None:
            self._shell.communicate()


def bindable_port(port: int = 0) -> int | None:
    """That port if it is free, or any free one for 0."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return None
        return probe.getsockname()[1]


class TorcsProcess:
    """One car's TORCS. Every race gets a new process, which takes less time than TORCS's own restart."""

    def __init__(self, program: Program, folders: Folders, keeper: Keeper, window: bool) -> None:
        self._program, self._folders, self._keeper, self._window = program, folders, keeper, window
        self._log = folders.local / "torcs.log"
        self.process: subprocess.Popen[bytes] | None = None
        self._client: ScrClient | None = None
        self._port_lock: filelock.BaseFileLock | None = None

    def start(self, distance_to_start: float, track_pos: float, ray_angles: Sequence[float]) -> ScrClient:
        self.stop()
        program, folders = self._program, self._folders
        slot, port = (0, bindable_port() or 0) if program.robot == OWN_ROBOT else self._claim_slot()
        folders.prepare_race(slot, distance_to_start, track_pos)
        command: list[str | Path] = [program.binary, "-l", folders.local, "-L", folders.lib, "-D", folders.data]
        command += [] if program.robot == OWN_ROBOT else ["-t", str(_LOCKSTEP_MICROSECONDS)]
        command += [] if self._window else ["-r", folders.race]
        environment = program.environment(folders.local) | {
            "TORCS_RL_PORT": str(port),
            "TORCS_RL_CAR": folders.car_name,
        }
        with self._log.open("wb") as log:
            process = self.process = subprocess.Popen(
                command,
                cwd=folders.data,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                process_group=self._keeper.group,
            )
        self._client = ScrClient(
            "127.0.0.1",
            port,
            ray_angles,
            server_is_alive=lambda: process.poll() is None,
            spin_s=0.002,
            between_polls=os.sched_yield,  # on a busy machine, TORCS waits for this very core
        )
        return self._client

    def last_words(self) -> str:
        status = self.process.poll() if self.process else None
        lines = self._log.read_text(encoding="utf-8", errors="replace").strip().splitlines() or ["nothing"]
        return f"it {'hung' if status is None else f'ended with status {status}'}, having said: {lines[-1]}"

    def stop(self) -> None:
        if self.process:
            self.process.kill()  # does nothing once the process is reaped, so it cannot hit a reused id
            self.process.wait()
        if self._client:
            self._client.close()
        if self._port_lock:
            self._port_lock.release()
        self.process = self._client = self._port_lock = None

    def _claim_slot(self) -> tuple[int, int]:
        """The lock covers the moment between our choice and TORCS's bind."""
        for slot, port in enumerate(SCR_SERVER_PORTS):
            lock = filelock.FileLock(cache_dir() / f"port-{port}.lock", thread_local=False)
            try:
                lock.acquire(blocking=False)
            except filelock.Timeout:
                continue
            if bindable_port(port):
                self._port_lock = lock
                return slot, port
            lock.release()
        raise ValueError("All of scr_server's ports, 3001 to 3010, are in use. Lower num_envs, or stop other servers.")
