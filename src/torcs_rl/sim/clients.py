"""SCR clients as drivers, each on a port of its own."""

from collections.abc import Sequence

from torcs_rl.driver.scr import IDENTIFIED
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.ports import bindable_port
from torcs_rl.sim.server import Address, ScrServer, read_ray_angles, write_state

_PATIENCE_S = 5.0  # for an answer. A client that is silent for so long has left
_POLL_S = 0.01


class ClientDriver(ScrServer):
    """A `Driver`. One that asks for a restart or falls silent retires, and the race goes on for the others."""

    ray_angles: Sequence[float] = ()  # once it has shaken hands
    end = ""  # of its race: restart at its own wish, or silent
    _refused: frozenset[Address] = frozenset()

    def greet(self) -> bool:
        """Whether a client has shaken hands just now. It waits only a moment."""
        handshake, client = self._receive(_POLL_S)
        if not handshake.startswith(b"SCR") or (self._client not in (None, client) and not self._gives_way(client)):
            return False
        self._client, self.ray_angles = client, read_ray_angles(handshake)
        self._send(IDENTIFIED + b"\0")
        return True

    def _gives_way(self, newcomer: Address) -> bool:
        """As on TORCS, the first client keeps its car. Only one on this machine can be known to have quit."""
        if newcomer == self._client or not self._client:
            return False
        if self._client[0] == "127.0.0.1" and bindable_port(self._client[1]):
            return True
        if newcomer not in self._refused:
            self._refused |= {newcomer}
            self._say(f"port {self.port} has a client, so a second one from {newcomer[0]} is ignored. Give it another.")
        return False

    def reset(self) -> None:
        """A client drives one race."""

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        if self.end:
            return Controls(1)
        self._send(write_state(sensors, self._picture_size))
        controls, asks_restart = self._controls()
        if asks_restart or self._newcomer:
            self.end = "restart"
        elif self._silent_s > _PATIENCE_S:
            self.end = "silent"
            self._say(f"the client on port {self.port} has stopped answering")
        return controls


def gather(clients: Sequence[ClientDriver]) -> None:
    """Returns when each has a client, in any order. Until then a client may start again."""
    while missing := [client for client in clients if not client.ray_angles]:
        for client in clients:
            if client.greet() and client in missing:
                present = sum(bool(other.ray_angles) for other in clients)
                print(f"port {client.port} has a client, {present} of {len(clients)}")
