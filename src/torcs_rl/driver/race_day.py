"""Races a policy on an SCR server: the main program of an exported driver."""

import argparse
import gc
import sys
import warnings

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.scr import RaceOver, RaceRestarted, ScrClient, read_state, time_at_line, write_controls
from torcs_rl.driver.server_check import ServerCheck
from torcs_rl.driver.signals import TICK_S


def warm_up(cockpit: Cockpit, policy: AnyPolicy) -> None:
    """Build the tables and touch all the code before the first tick, which allows only 10 ms."""
    pilot = Pilot(cockpit, policy)
    sensors = read_state(b"(trackPos 0)(track 5 5 5)(img%s)" % (b" 0" * cockpit.picture_columns))
    for _ in range(100):
        write_controls(pilot.answer(sensors).rows[0].tolist())
    ServerCheck(cockpit.briefing, cockpit.ray_angles).track_fits(sensors)
    gc.collect()
    gc.freeze()


def drive_race(client: ScrClient, driver: Driver, briefing: Briefing, angles: list[float], timeout_s: float) -> None:
    """Drive until the server ends or restarts the race, which it reports by an exception."""
    driver.reset()
    server_check = ServerCheck(briefing, angles)
    sensors = read_state(client.receive(timeout_s))
    server_check.check_start(sensors)
    missed = 0
    try:
        while True:
            controls = driver.answer(sensors, client.missed_ticks - missed)
            missed = client.missed_ticks
            client.answer(controls.rows[0].tolist())
            server_check.check(sensors)
            before, sensors = sensors, read_state(client.receive(timeout_s))
            if sensors.curLapTime[0] < before.curLapTime[0] and sensors.lastLapTime[0] > 0:
                print(f"lap: {sensors.lastLapTime[0]:.3f} s, damage {sensors.damage[0]:.0f}", flush=True)
    except RaceOver:
        if lap_time := time_at_line(sensors, briefing.length):
            print(f"lap: {lap_time:.3f} s, damage {sensors.damage[0]:.0f}")
        raise


def main(cockpit: Cockpit, policy: AnyPolicy) -> int:
    parser = argparse.ArgumentParser(description="Drive a car on an SCR server, such as TORCS with scr_server.")
    parser.add_argument("--host", "-H", default="127.0.0.1")
    parser.add_argument("--port", "-p", type=int, default=3001)
    parser.add_argument("--timeout", type=float, default=120, help="seconds to wait for the server (default: 120)")
    options = parser.parse_args()
    warnings.formatwarning = lambda message, *_where, **_more: f"warning: {message}\n"
    briefing = cockpit.briefing
    try:
        warm_up(cockpit, policy)
        print(
            f"{briefing.car_name!a} on {briefing.track_name!a}: waiting for {options.host}:{options.port}", flush=True
        )
        client = ScrClient(options.host, options.port, cockpit.ray_angles, spin_s=1.25 * TICK_S)
        try:
            while True:
                client.connect(options.timeout)
                try:
                    drive_race(client, Pilot(cockpit, policy), briefing, cockpit.ray_angles, options.timeout)
                except RaceRestarted:
                    print("restarted", flush=True)
        finally:
            client.leave()
    except RaceOver:
        print(f"race over, {client.missed_ticks} missed ticks")
        return 0
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
