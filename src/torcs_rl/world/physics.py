"""All that differs between the versions of TORCS. The car reader and the embedded simulator ask here."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Physics:
    """Numbers only, since compiled code reads them as part of a car."""

    patch_level: int  # the x of 1.3.x

    # What a car gets where its file is silent.
    default_lock_torque: float  # N m
    default_max_slip: float
    default_viscosity: float
    default_anti_roll_rate: float  # N/m
    default_fast_damping: float  # as a share of the slow rate

    # Differentials.
    slip_over_signed_sum: bool  # of the two spins, rather than over the sum of their sizes
    spider_share: float  # of the difference in road torque, passed on from one output to the other
    locks_under_braking: bool  # or else a limited slip loosens under braking
    fixed_bias: bool  # a limited slip gives the slower wheel a set share, whatever the road torques
    lopsided_viscosity: bool  # the factor multiplies the first spin only, and the curve is rescaled

    # Suspension.
    has_third_spring: bool
    settable_damper_knees: bool
    damper_can_pull: bool  # the wheel up, though never the body down
    hop_feels_axle: bool  # the anti-roll bar and third spring move the wheel too, not just the body
    droop_tugs_body: bool  # or else a wheel at full droop carries nothing
    bottoms_out_in_flight: bool  # a wheel that hops into its packers counts, though the floor is clear

    # Body.
    max_tilt: float  # rad, of roll and of pitch
    climb_fades_ground_effect: bool

    # Not of the model, but of rounding: fitted to recordings of Corkscrew's grid. See sim/embedded/standing_starts.py.
    standstill_rank: float

    cuts_cost_time: bool = True  # in a race

    @property
    def version(self) -> str:
        return f"1.3.{self.patch_level}"


TORCS_1_3_4 = Physics(
    patch_level=4,
    default_lock_torque=300.0,
    default_max_slip=0.2,
    default_viscosity=2.0,
    default_anti_roll_rate=175_000.0,
    default_fast_damping=0.0,
    slip_over_signed_sum=True,
    spider_share=1.0,
    locks_under_braking=False,
    fixed_bias=True,
    lopsided_viscosity=True,
    has_third_spring=False,
    settable_damper_knees=False,
    damper_can_pull=True,
    hop_feels_axle=False,
    droop_tugs_body=False,
    bottoms_out_in_flight=True,
    max_tilt=0.35,
    climb_fades_ground_effect=False,
    standstill_rank=0.4,
    cuts_cost_time=False,
)
TORCS_1_3_7 = Physics(
    patch_level=7,
    default_lock_torque=3000.0,
    default_max_slip=0.03,
    default_viscosity=1.0,
    default_anti_roll_rate=0.0,
    default_fast_damping=1.0,
    slip_over_signed_sum=False,
    spider_share=0.5,
    locks_under_braking=True,
    fixed_bias=False,
    lopsided_viscosity=False,
    has_third_spring=True,
    settable_damper_knees=True,
    damper_can_pull=False,
    hop_feels_axle=True,
    droop_tugs_body=True,
    bottoms_out_in_flight=False,
    max_tilt=1.04,
    climb_fades_ground_effect=True,
    standstill_rank=0.8,
)

PHYSICS = {each.version: each for each in (TORCS_1_3_7, TORCS_1_3_4)}  # the default first
DEFAULT_VERSION = TORCS_1_3_7.version
BOTH = "both"


def versions_in(physics: str) -> list[str]:
    """Of a value of `physics=`."""
    return list(PHYSICS) if physics == BOTH else [physics]


def nearest_version(release: str) -> str:
    """Of those that we have, to a release such as 1.3.1."""
    patch_level = int(release.split(".")[2])
    return min(PHYSICS.values(), key=lambda each: abs(each.patch_level - patch_level)).version
