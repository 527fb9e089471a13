"""Branch-free elementary functions, good to single precision, for `Lanes` and plain numbers alike."""

from math import pi

from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import Lanes, nearest_integer, where


@inlined
def minimum(a: Lanes, b: Lanes) -> Lanes:
    return where(a < b, a, b)


@inlined
def maximum(a: Lanes, b: Lanes) -> Lanes:
    return where(a > b, a, b)


@inlined
def clamp(value: Lanes, limit: Lanes) -> Lanes:
    """Held between -limit and limit."""
    return minimum(maximum(value, -limit), limit)


@inlined
def wrap_angle(angle: Lanes) -> Lanes:
    return angle - 2 * pi * nearest_integer(angle * (0.5 / pi))


@inlined
def rotate(x: Lanes, y: Lanes, cosine: Lanes, sine: Lanes) -> tuple[Lanes, Lanes]:
    return x * cosine - y * sine, x * sine + y * cosine


@inlined
def sin(angle: Lanes) -> Lanes:
    x = wrap_angle(angle)
    x = where(x > pi / 2, pi - x, where(x < -pi / 2, -pi - x, x))
    z = x * x
    return x + x * z * (-1 / 6 + z * (1 / 120 + z * (-1 / 5040 + z * (1 / 362880 - z * (1 / 39916800)))))


@inlined
def cos(angle: Lanes) -> Lanes:
    return sin(angle + pi / 2)


@inlined
def atan2(y: Lanes, x: Lanes) -> Lanes:
    ratio = minimum(abs(x), abs(y)) / maximum(maximum(abs(x), abs(y)), 1e-30)
    z = maximum(ratio * ratio, 1e-9)  # or its powers would be denormal on every straight, and very slow
    z2 = z * z
    # atan(r) / r on [0, 1], interpolated at Chebyshev nodes in r²; in pairs, to keep the chain short.
    low = 0.999999882 - 0.333318127 * z + z2 * (0.199669618 - 0.140032902 * z)
    high = 0.0986886546 - 0.0588297531 * z + z2 * (0.0237805186 - 0.00455979199 * z)
    angle = ratio * (low + z2 * z2 * high)
    angle = where(abs(y) > abs(x), pi / 2 - angle, angle)
    angle = where(x < 0.0, pi - angle, angle)
    return where(y < 0.0, -angle, angle)


@inlined
def decay(x: Lanes) -> Lanes:
    """exp(-x) for x ≥ 0, as the 16th power of a short series."""
    y = minimum(x, 20.0) * (-1 / 16)
    value = 1.0 + y * (1.0 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24 + y * (1 / 120 + y * (1 / 720))))))
    for _ in range(4):
        value = value * value
    return value


@inlined
def tanh(x: Lanes) -> Lanes:
    decayed = decay(2.0 * abs(x))
    size = (1.0 - decayed) / (1.0 + decayed)
    return where(x < 0.0, -size, size)
