"""Reads the texels of `Lanes` of neighbouring pixels. These exist in compiled code only."""

from typing import Any

from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic

from torcs_rl.utils.lanes import LANES, VECTOR, lanes_type

PAGE = 4096  # texels. A float32 cannot count all of a scene's, so an index is a page and an offset
_INT = ir.IntType(32)
_INTS = ir.VectorType(_INT, LANES)
_intrinsic: Any = intrinsic  # numba's annotations count its first argument, which callers never give


@_intrinsic
def rgb_of_texels(_typing: Any, texels: types.Array, _pages: Any, _offsets: Any) -> Any:
    """A lane beyond the picture's edge may hold any index, and then gets texel 0."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        table = context.make_array(texels)(context, builder, args[0])
        pages, offsets = (builder.fptosi(each, _INTS) for each in args[1:])
        indices = builder.add(builder.mul(pages, _INTS([PAGE] * LANES)), offsets)
        count = builder.insert_element(_INTS(None), builder.trunc(table.nitems, _INT), _INT(0))
        is_inside = builder.icmp_unsigned("<", indices, builder.shuffle_vector(count, count, _INTS(None)))
        indices, found = builder.select(is_inside, indices, _INTS(None)), _INTS(None)
        for lane in map(_INT, range(LANES)):
            index = builder.zext(builder.extract_element(indices, lane), ir.IntType(64))
            found = builder.insert_element(found, builder.load(builder.gep(table.data, [index])), lane)
        shifted = (builder.lshr(found, _INTS([bits] * LANES)) for bits in (0, 8, 16))
        bands = [builder.sitofp(builder.and_(each, _INTS([255] * LANES)), VECTOR) for each in shifted]
        return context.make_tuple(builder, signature.return_type, bands)

    return types.UniTuple(lanes_type, 3)(texels, lanes_type, lanes_type), emit


@_intrinsic
def lowest_bit(_typing: Any, _bits: Any) -> Any:
    """Its place, from 0."""
    return types.int64(types.int64), lambda _context, builder, _signature, args: builder.cttz(*args, ir.IntType(1)(0))
