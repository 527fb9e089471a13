"""A car's figures in SI units, with TORCS's defaults where its file is silent.

x points forward, y to the left and z up. Positions are measured from the centre of gravity.
"""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated
from xml.etree.ElementTree import Element

from torcs_rl.world.params import Section
from torcs_rl.world.physics import TORCS_1_3_7, Physics

GRAVITY = 9.80665
MAX_TORQUE_POINTS = 64
WIDEST_FLOOR_GAP_M = 0.02  # between floor and road. A simulator need not tell wider ones apart
WHEEL_NAMES = ("Front Right", "Front Left", "Rear Right", "Rear Left")
_IF_A_SETUP = "A file that only changes a car is given as setup=."
_GEAR_NAMES = "rn12345678"
_DAMPER_KNEE = 0.5  # m/s


class Drive(IntEnum):
    RWD = 0
    FWD = 1
    AWD = 2


class Coupling(IntEnum):
    NONE = 0
    FREE = 1
    SPOOL = 2
    LIMITED_SLIP = 3
    VISCOUS_COUPLER = 4


@dataclass(frozen=True)
class Damper:
    slow: float  # N s/m, below the threshold
    fast: float
    threshold: float  # m/s


@dataclass(frozen=True)
class Spring:
    """A spring and damper. Its length is the ride height times the bellcrank."""

    rate: float
    rest_length: float
    preload: float  # N at the rest length
    max_length: float
    bellcrank: float
    packers: float  # the ride height at which the car bottoms out
    bump: Damper
    rebound: Damper


@dataclass(frozen=True)
class Tyre:
    """Pacejka's magic formula, with friction that falls as the load grows."""

    friction: float  # camber included
    stiffness: float  # B
    shape: float  # C
    curvature: float  # E
    load_factor_min: float
    load_factor_max: float
    load_decay: float  # 1/N


@dataclass(frozen=True)
class Wheel:
    x: float
    y: float
    radius: float
    mass: float
    inertia: float  # with half its axle. TORCS leaves the brake disc out
    toe: float
    roll_centre: float
    brake_torque: float  # at full pedal
    spring: Spring
    tyre: Tyre


@dataclass(frozen=True)
class Axle:
    x: float
    anti_roll_rate: float
    heave_spring: Spring
    ground_effect: float  # N per (m/s)²
    wing_area: float
    wing_angle: float
    wing_x: float
    wing_z: float


@dataclass(frozen=True)
class TorquePoint:
    revs: float  # rad/s
    torque: float


@dataclass(frozen=True)
class Engine:
    idle: float  # rad/s
    limiter: float
    max_revs: float
    inertia: float
    braking: float
    fuel_per_joule: float
    point_count: int
    curve: Annotated[tuple[TorquePoint, ...], MAX_TORQUE_POINTS]  # padded with its last point


@dataclass(frozen=True)
class Gear:
    ratio: float  # with the final drive; 0 for neutral and for a gear that the car lacks
    inertia: float  # as felt at the wheels
    efficiency: float


@dataclass(frozen=True)
class Differential:
    coupling: Coupling
    ratio: float
    inertia: float  # of itself and its two wheels
    min_bias: float
    bias_range: float
    max_slip: float
    lock_torque: float
    lock_torque_braking: float
    viscosity: float
    bias: float = 0.0  # see `Physics.fixed_bias`


@dataclass(frozen=True)
class Car:
    length: float
    width: float
    overall_width: float
    mass: float  # without fuel
    fuel: float  # litres, each of which TORCS weighs as 1 kg
    cg_x: float  # from the middle of the body
    cg_y: float
    cg_height: float
    roll_inertia: float
    pitch_inertia: float
    yaw_inertia: float
    wheelbase: float
    wheel_track: float
    drag: float  # N per (m/s)²
    steer_lock: float
    steer_rate: float
    shift_time: float
    lowest_gear: int
    top_gear: int
    drive: Drive
    engine: Engine
    gears: Annotated[tuple[Gear, ...], 10]  # reverse, neutral, first, ...
    differentials: Annotated[tuple[Differential, ...], 3]  # front, rear, central
    axles: Annotated[tuple[Axle, ...], 2]
    wheels: Annotated[tuple[Wheel, ...], 4]  # as in WHEEL_NAMES
    physics: Physics = TORCS_1_3_7


def read_car(params: Section, physics: Physics = TORCS_1_3_7) -> Car:
    if not params.has("Car") or not params.has("Engine"):
        raise ValueError(f'{params.file} is not a car: it needs the sections "Car" and "Engine". {_IF_A_SETUP}')
    try:
        return _car(params, physics)
    except ZeroDivisionError:
        raise ValueError(f"{params.file} gives 0 for a mass, a bellcrank, a load or an efficiency.") from None


def _car(params: Section, physics: Physics) -> Car:
    body = params["Car"]
    length, width = body.number("body length", 4.7), body.number("body width", 1.9)
    height, mass = body.number("body height", 1.2), body.number("mass", 1500)
    front = body.number("front-rear weight repartition", 0.5)
    front_right = body.number("front right-left weight repartition", 0.5)
    rear_right = body.number("rear right-left weight repartition", 0.5)
    shares = (front * front_right, front * (1 - front_right), (1 - front) * rear_right, (1 - front) * (1 - rear_right))
    cg_x = params["Front Axle"].number("xpos") * front + params["Rear Axle"].number("xpos") * (1 - front)
    cg_y = width * (0.5 - shares[0] - shares[2])
    wheels = tuple(
        _wheel(params, name, mass * GRAVITY * share, cg_x, cg_y, physics)
        for name, share in zip(WHEEL_NAMES, shares, strict=True)
    )
    drives = {"RWD": Drive.RWD, "FWD": Drive.FWD, "4WD": Drive.AWD}
    drive_name = params["Drivetrain"].text("type", "RWD")
    if drive_name not in drives:
        raise ValueError(f'{params.file}: the drivetrain is "{drive_name}", not RWD, FWD or 4WD.')
    differentials = (
        _differential(params["Front Differential"], wheels[:2], physics),
        _differential(params["Rear Differential"], wheels[2:], physics),
        _differential(params["Central Differential"], (), physics),
    )
    final_drive = differentials[{"FWD": 0, "RWD": 1, "4WD": 2}[drive_name]].ratio
    gears = tuple(_gear(params["Gearbox"]["gears"][name], final_drive) for name in _GEAR_NAMES)
    if gears[2].ratio <= 0:
        raise ValueError(f"{params.file} has no first gear.")
    aero = params["Aerodynamics"]
    return Car(
        length=length,
        width=width,
        overall_width=body.number("overall width", width),
        mass=mass,
        fuel=min(body.number("initial fuel", 80), body.number("fuel tank", 80)),
        cg_x=cg_x,
        cg_y=cg_y,
        cg_height=body.number("GC height", 0.5),
        roll_inertia=mass * (width**2 + height**2) / 12,
        pitch_inertia=mass * (length**2 + height**2) / 12,
        yaw_inertia=mass * (width**2 + (body.number("mass repartition coefficient", 1) * length) ** 2) / 12,
        wheelbase=wheels[0].x - wheels[2].x,
        wheel_track=(wheels[1].y + wheels[3].y - wheels[0].y - wheels[2].y) / 2,
        drag=0.645 * aero.number("Cx", 0.4) * aero.number("front area", 2.5),
        steer_lock=params["Steer"].number("steer lock", 0.43),
        steer_rate=params["Steer"].number("max steer speed", 1),
        shift_time=params["Gearbox"].number("shift time", 0.2),
        lowest_gear=-1 if gears[0].ratio else 0,
        top_gear=max(index - 1 for index, gear in enumerate(gears) if gear.ratio),
        drive=drives[drive_name],
        engine=_engine(params["Engine"]),
        gears=gears,
        differentials=differentials,
        axles=(_axle(params, "Front", cg_x, physics), _axle(params, "Rear", cg_x, physics)),
        wheels=wheels,
        physics=physics,
    )


def _spring(section: Section, load: float, ride_height: float, physics: Physics) -> Spring:
    def damper(stroke: str) -> Damper:
        slow = section.number(f"slow {stroke}")
        fast = section.number(f"fast {stroke}", physics.default_fast_damping * slow)
        if physics.settable_damper_knees:
            return Damper(slow, fast, section.number(f"fast {stroke} threshold", _DAMPER_KNEE))
        return Damper(slow, fast, _DAMPER_KNEE)

    bellcrank = section.number("bellcrank", 1)
    return Spring(
        rate=section.number("spring", 175_000),
        rest_length=bellcrank * ride_height,
        preload=load / bellcrank,
        max_length=section.number("suspension course", 0.5),
        bellcrank=bellcrank,
        packers=section.number("packers"),
        bump=damper("bump"),
        rebound=damper("rebound"),
    )


def _tyre(section: Section, static_load: float) -> Tyre:
    sliding_grip = min(max(section.number("dynamic friction", 0.8), 0.1), 1.0)
    shape = 2 - math.asin(sliding_grip) * 2 / math.pi
    low = min(section.number("load factor min", 0.8), 0.8)
    high = max(section.number("load factor max", 1.6), 1.6)
    return Tyre(
        friction=section.number("mu", 1) * (1 - 0.05 * math.sin(18 * section.number("camber"))),
        stiffness=section.number("stiffness", 30) / shape,
        shape=shape,
        curvature=min(section.number("elasticity factor", 0.7), 1.0),
        load_factor_min=low,
        load_factor_max=high,
        load_decay=math.log((high - low) / (1 - low)) / section.number("operating load", 1.2 * static_load),
    )


def _wheel(params: Section, name: str, static_load: float, cg_x: float, cg_y: float, physics: Physics) -> Wheel:
    end = name.split()[0]
    wheel, brake, axle = params[f"{name} Wheel"], params[f"{name} Brake"], params[f"{end} Axle"]
    front_share = params["Brake System"].number("front-rear brake repartition", 0.5)
    pressure = params["Brake System"].number("max pressure", 1e6)
    pad_force = pressure * (front_share if end == "Front" else 1 - front_share) * brake.number("piston area", 0.002)
    sidewall = wheel.number("tire width", 0.145) * wheel.number("tire height-width ratio", 0.75)
    return Wheel(
        x=axle.number("xpos") - cg_x,
        y=wheel.number("ypos") - cg_y,
        radius=wheel.number("rim diameter", 0.33) / 2 + sidewall,
        mass=wheel.number("mass", 20),
        inertia=wheel.number("inertia", 1.5) + axle.number("inertia", 0.15) / 2,
        toe=wheel.number("toe"),
        roll_centre=axle.number("roll center height", 0.15),
        brake_torque=pad_force * brake.number("mu", 0.3) * brake.number("disk diameter", 0.2) / 2,
        spring=_spring(params[f"{name} Suspension"], static_load, wheel.number("ride height", 0.2), physics),
        tyre=_tyre(wheel, static_load),
    )


def _axle(params: Section, end: str, cg_x: float, physics: Physics) -> Axle:
    axle, wing = params[f"{end} Axle"], params[f"{end} Wing"]
    third = axle if physics.has_third_spring else Section(Element("section"), params.file)
    return Axle(
        x=axle.number("xpos") - cg_x,
        anti_roll_rate=params[f"{end} Anti-Roll Bar"].number("spring", physics.default_anti_roll_rate),
        heave_spring=_spring(third, 0.0, third.number("suspension course"), physics),
        ground_effect=params["Aerodynamics"].number(f"{end.lower()} Clift"),
        wing_area=wing.number("area"),
        wing_angle=wing.number("angle"),
        wing_x=wing.number("xpos") - cg_x,
        wing_z=wing.number("zpos"),
    )


def _engine(section: Section) -> Engine:
    max_revs = section.number("revs maxi", 1000)
    points = section["data points"]
    curve = [
        TorquePoint(points[str(number)].number("rpm", max_revs), points[str(number)].number("Tq"))
        for number, _ in enumerate(points, start=1)
    ]
    if not 2 <= len(curve) <= MAX_TORQUE_POINTS:
        raise ValueError(f"{section.file}: the engine has {len(curve)} data points, not 2 to {MAX_TORQUE_POINTS}.")
    return Engine(
        idle=section.number("tickover", 150),
        limiter=section.number("revs limiter", 800),
        max_revs=max_revs,
        inertia=section.number("inertia", 0.2423),
        braking=section.number("brake coefficient", 0.33),
        fuel_per_joule=section.number("fuel cons factor", 0.0622) * 1e-7,
        point_count=len(curve),
        curve=tuple(curve + curve[-1:] * (MAX_TORQUE_POINTS - len(curve))),
    )


def _gear(section: Section, final_drive: float) -> Gear:
    ratio = section.number("ratio") * final_drive
    efficiency = min(section.number("efficiency", 1), 1.0) if ratio else 1.0
    return Gear(ratio, section.number("inertia") * ratio**2, efficiency)


def _differential(section: Section, wheels: tuple[Wheel, ...], physics: Physics) -> Differential:
    ratio, min_bias = section.number("ratio", 1), section.number("min torque bias", 0.05)
    lock_torque = section.number("locking input torque", physics.default_lock_torque)
    wheel_inertia = sum(wheel.inertia for wheel in wheels) / section.number("efficiency", 1)
    return Differential(
        coupling=Coupling.__members__.get(section.text("type").replace(" ", "_"), Coupling.NONE),
        ratio=ratio,
        inertia=section.number("inertia", 0.1) * ratio**2 + wheel_inertia,
        min_bias=min_bias,
        bias_range=max(section.number("max torque bias", 0.8) - min_bias, 0.0),
        max_slip=section.number("max slip bias", physics.default_max_slip),
        lock_torque=lock_torque,
        lock_torque_braking=section.number("locking brake input torque", 0.33 * lock_torque),
        viscosity=section.number("viscosity factor", physics.default_viscosity),
        bias=section.number("bias", 0.1) if physics.fixed_bias else 0.0,
    )
