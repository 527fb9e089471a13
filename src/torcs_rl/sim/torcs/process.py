"""One car's TORCS process."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import filelock

from torcs_rl.driver.scr import ScrClient
from torcs_rl.sim.ports import bindable_port as bindable_port
from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.keeper import Keeper as Keeper
from torcs_rl.sim.torcs.program import OWN_ROBOT, Program, cache_dir

SCR_SERVER_PORTS = range(3001, 3011)  # one for each of its slots
LOCKSTEP = ("-t", "2000000000")  # scr_server's wait for an answer, in microseconds
_yield_core = getattr(os, "sched_yield", lambda: time.sleep(0))


class TorcsProcess:
    """One car's TORCS. Every race gets a new process, which takes less time than TORCS's own restart."""

    def __init__(
        self, program: Program, folders: Folders, keeper: Keeper, window: bool, variables: Mapping[str, str] = {}
    ) -> None:
        self._program, self._folders, self._keeper, self._window = program, folders, keeper, window
        self._variables = variables
        self._log = folders.local / "torcs.log"
        self.process: subprocess.Popen[bytes] | None = None
        self._client: ScrClient | None = None
        self._port_lock: filelock.BaseFileLock | None = None

    def start(self, distance_to_start: float, track_pos: float, ray_angles: Sequence[float]) -> ScrClient:
        self.stop()
        slot, port = (0, bindable_port() or 0) if self._program.robot == OWN_ROBOT else self._claim_slot()
        self._folders.prepare_race(slot, distance_to_start, track_pos)
        command, options = self._launch(port)
        with self._log.open("wb") as log:
            process = self.process = self._keeper.start(
                command,
                cwd=self._folders.data,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                **options,
            )
        self._client = ScrClient(
            "127.0.0.1",
            port,
            ray_angles,
            server_is_alive=lambda: process.poll() is None,
            spin_s=0.002,
            between_polls=_yield_core,  # on a busy machine, TORCS waits for this very core
        )
        return self._client

    def last_words(self) -> str:
        status = self.process.poll() if self.process else None
        lines = self._log.read_text(encoding="utf-8", errors="replace").strip().splitlines() or ["nothing"]
        return f"it {'hung' if status is None else f'ended with status {status}'}, having said: {lines[-1]}"

    def stop(self) -> None:
        self._kill()
        if self._client:
            self._client.close()
        if self._port_lock:
            self._port_lock.release()
        self.process = self._client = self._port_lock = None

    def _kill(self) -> None:
        if self.process:
            self.process.kill()  # does nothing once the process is reaped, so it cannot hit a reused id
            self.process.wait()

    def _launch(self, port: int) -> tuple[list[str | Path], dict[str, Any]]:
        """The command, and further options for `Popen`."""
        program, folders = self._program, self._folders
        command: list[str | Path] = [program.binary, "-l", folders.local, "-L", folders.lib, "-D", folders.data]
        command += [] if program.robot == OWN_ROBOT else LOCKSTEP
        command += [] if self._window else ["-r", folders.race]
        own = {"TORCS_RL_PORT": str(port), "TORCS_RL_CAR": folders.car_name, **self._variables}
        return command, {"env": program.environment(folders.local) | own}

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
