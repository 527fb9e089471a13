"""The columns of a scene's tables, and a triangle's weights.

Triangles are scanned in homogeneous coordinates (Olano and Greer, 1997), which need no clipping. At the pixel (x, y)
each corner has a weight a x + b y + c. All three are positive inside the triangle, and their sum is 1 / depth.
"""

from typing import Any

from torcs_rl.utils.compiling import inlined

UV, SHADOW_UV, LIGHT = 0, 2, 4  # a corner's columns
TEXTURE, SHADOW, FLAGS = range(3)  # a triangle's
NO_TEXTURE = -1
ONE_SIDED, CUT_OUT = 1, 2  # flags
LEVELS = 3  # the first column of a texture's offsets
GAIN, BLUR, GRAIN = 0, 3, 4  # a picture's tone: factors on RGB, a factor on a pixel's area in a texture, and noise
TINT, PRESENCE = 12, 15  # a car's columns, after its 3 x 4 matrix
ABSENT, IN_LIVERY, TINTED, GHOST = range(4)
WEIGHTS = 11  # for each drawn triangle: a, b and c of each corner, its number, and its car or -1


@inlined
def dot(p: Any, q: Any) -> float:
    return p[0] * q[0] + p[1] * q[1] + p[2] * q[2]


@inlined
def weights_at(a: Any, b: Any, c: Any, x: float, y: float) -> Any:
    """The three weights."""
    return a[0] * x + b[0] * y + c[0], a[1] * x + b[1] * y + c[1], a[2] * x + b[2] * y + c[2]


@inlined
def of_each_corner(scene: Any, triangle: Any, column: int) -> Any:
    return scene.corners[triangle, 0, column], scene.corners[triangle, 1, column], scene.corners[triangle, 2, column]
