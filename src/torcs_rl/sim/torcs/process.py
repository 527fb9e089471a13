"""A TORCS process, for one car or for one race."""

import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import filelock

from torcs_rl.driver.scr import ScrClient
from torcs_rl.sim.ports import bindable_port
from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.keeper import Keeper
from torcs_rl.sim.torcs.program import OWN_ROBOT, Program, cache_dir

SCR_SERVER_PORTS = range(3001, 3011)  # one for each of its slots
LOCKSTEP = ("-t", "2000000000")  # scr_server's wait for an answer, in microseconds


class TorcsProcess:
    """Every race gets a new process, which takes less time than TORCS's own restart."""

    def __init__(
        self, program: Program, folders: Folders, keeper: Keeper, window: bool, variables: Mapping[str, str] = {}
    ) -> None:
        self._program, self._folders, self._keeper, self._window = program, folders, keeper, window
        self._variables = variables
        self._log = folders.local / "torcs.log"
        self.process: subprocess.Popen[bytes] | None = None
        self._clients: list[ScrClient] = []
        self._claimed = ExitStack()  # the ports' locks
        self._own_ports: list[int] = []

    def start(self, distance_to_start: float, track_pos: float, ray_angles: Sequence[float]) -> ScrClient:
        self.stop()
        slot, port = self.claim_slot()
        self._folders.prepare_race(slot, distance_to_start, track_pos)
        return self.launch([port], [ray_angles])[0]

    def launch(self, ports: Sequence[int], ray_angles: Sequence[Sequence[float]]) -> list[ScrClient]:
        """The race that its folders hold, with a client for each claimed port."""
        command, options = self._launch(ports)
        with self._log.open("wb") as log:
            process = self.process = self._keeper.start(
                command,
                cwd=self._folders.data,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                **options,
            )
        self._clients = [
            ScrClient(
                "127.0.0.1",
                port,
                angles,
                server_is_alive=lambda: process.poll() is None,
                spin_s=0.002,
            )
            for port, angles in zip(ports, ray_angles, strict=True)
        ]
        return self._clients

    def last_words(self) -> str:
        status = self.process.poll() if self.process else None
        lines = self._log.read_text(encoding="utf-8", errors="replace").strip().splitlines() or ["nothing"]
        return f"it {'hung' if status is None else f'ended with status {status}'}, having said: {lines[-1]}"

    def stop(self) -> None:
        self._kill()
        for client in self._clients:
            client.close()
        self._claimed.close()
        self.process, self._clients, self._own_ports = None, [], []

    def _kill(self) -> None:
        if self.process:
            self.process.kill()  # does nothing once the process is reaped, so it cannot hit a reused id
            self.process.wait()

    def _launch(self, ports: Sequence[int]) -> tuple[list[str | Path], dict[str, Any]]:
        """The command, and further options for `Popen`."""
        program, folders = self._program, self._folders
        command: list[str | Path] = [program.binary, "-l", folders.local, "-L", folders.lib, "-D", folders.data]
        command += [] if program.robot == OWN_ROBOT else LOCKSTEP
        command += [] if self._window else ["-r", folders.race]
        cars = " ".join(folders.car_names.values())
        own = {"TORCS_RL_PORT": " ".join(map(str, ports)), "TORCS_RL_CAR": cars, **self._variables}
        return command, {"env": program.environment(folders.local) | own}

    def claim_slot(self) -> tuple[int, int]:
        """And its port. The lock covers the moment between our choice and TORCS's bind."""
        if self._program.robot == OWN_ROBOT:
            self._own_ports.append(next(port for port in iter(bindable_port, None) if port not in self._own_ports))
            return len(self._own_ports) - 1, self._own_ports[-1]
        for slot, port in enumerate(SCR_SERVER_PORTS):
            lock = filelock.FileLock(cache_dir() / f"port-{port}.lock", thread_local=False)
            try:
                lock.acquire(blocking=False)
            except filelock.Timeout:
                continue
            if bindable_port(port):
                self._claimed.callback(lock.release)
                return slot, port
            lock.release()
        raise ValueError("All of scr_server's ports, 3001 to 3010, are in use. Use fewer cars, or stop other servers.")
