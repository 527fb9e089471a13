"""`Lanes`: a float32 for each of 16 cars, pixels or neurons, as a numba type that lives in vector registers.

The physics reads like code for one car, and every operation on `Lanes` is a vector instruction by
construction. Numbers mix in without widening to float64. There are no branches on `Lanes`: comparisons
give masks, for `where` and `any_of`. The functions below take plain numbers too.
"""

import math
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.typeconv import Conversion
from numba.extending import intrinsic, lower_builtin, lower_cast, models, register_model, type_callable

from torcs_rl.utils.compiling import inlined

LANES = 16
Lanes: TypeAlias = Any
Mask: TypeAlias = Any

VECTOR = ir.VectorType(ir.FloatType(), LANES)
_intrinsic: Any = intrinsic  # numba's annotations count its first argument, which callers never give


def aligned_zeros(shape: tuple[int, ...]) -> np.ndarray:
    """Of float32, laid out so that no `Lanes` straddle two cache lines."""
    memory = np.zeros(math.prod(shape) + LANES, np.float32)
    return memory[-memory.ctypes.data % 64 // 4 :][: math.prod(shape)].reshape(shape)


class LanesType(types.Type):
    def can_convert_from(self, _context: Any, other: types.Type) -> Conversion | None:
        return Conversion.safe if isinstance(other, types.Number) else None


class MaskType(types.Type):
    pass


lanes_type, mask_type = LanesType("Lanes"), MaskType("Mask")
register_model(LanesType)(lambda manager, type_: models.PrimitiveModel(manager, type_, VECTOR))
register_model(MaskType)(
    lambda manager, type_: models.PrimitiveModel(manager, type_, ir.VectorType(ir.IntType(1), LANES))
)


@lower_cast(types.Number, LanesType)
def _broadcast(context: Any, builder: Any, source: types.Type, _target: types.Type, value: Any) -> Any:
    single = context.cast(builder, value, source, types.float32)
    first = builder.insert_element(VECTOR(ir.Undefined), single, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _define_operator(function: Any, operand: types.Type, result: types.Type, emit: Callable[..., Any]) -> None:
    """Teach numba a binary operator, for when at least one side is a vector."""
    allowed = (LanesType, types.Number) if operand is lanes_type else (MaskType,)

    def typer(left: types.Type, right: types.Type) -> Any:
        fits = operand in (left, right) and isinstance(left, allowed) and isinstance(right, allowed)
        return result(operand, operand) if fits else None

    type_callable(function)(lambda _context: typer)
    lower_builtin(function, operand, operand)(lambda _context, builder, _signature, args: emit(builder, *args))


def _arithmetic(instruction: str) -> Callable[..., Any]:
    return lambda builder, a, b: getattr(builder, instruction)(a, b, flags=("contract",))  # allows fused multiply-add


def _comparison(symbol: str) -> Callable[..., Any]:
    return lambda builder, a, b: builder.fcmp_ordered(symbol, a, b)


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    for _variant in (_name, f"i{_name}"):
        _define_operator(getattr(operator, _variant), lanes_type, lanes_type, _arithmetic(_instruction))
for _name, _symbol in {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}.items():
    _define_operator(getattr(operator, _name), lanes_type, mask_type, _comparison(_symbol))
_define_operator(operator.and_, mask_type, mask_type, lambda builder, a, b: builder.and_(a, b))
_define_operator(operator.or_, mask_type, mask_type, lambda builder, a, b: builder.or_(a, b))


def _define_unary(function: Any, operand: types.Type, result: types.Type, emit: Callable[..., Any]) -> None:
    type_callable(function)(lambda _context: lambda value: result(operand) if value == operand else None)
    lower_builtin(function, operand)(lambda _context, builder, _signature, args: emit(builder, *args))


def _llvm(name: str) -> Callable[..., Any]:
    def emit(builder: Any, value: Any) -> Any:
        suffix = f"v{LANES}f32" if value.type == VECTOR else value.type.intrinsic_name
        signature = ir.FunctionType(value.type, [value.type])
        return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.{suffix}"), [value])

    return emit


def sqrt(value: Lanes) -> Lanes:
    """The square root. Like the next three, it exists in compiled code only."""


def nearest_integer(value: Lanes) -> Lanes:
    """Rounded, and still a float."""


def bits(mask: Mask) -> Any:
    """An integer with one bit for each lane."""


def where(mask: Mask, if_true: Lanes, if_false: Lanes) -> Lanes:
    """A choice for each lane."""


_define_unary(operator.neg, lanes_type, lanes_type, lambda builder, value: builder.fneg(value))
_define_unary(operator.invert, mask_type, mask_type, lambda builder, mask: builder.not_(mask))
_define_unary(abs, lanes_type, lanes_type, _llvm("fabs"))
_define_unary(bits, mask_type, types.uint16, lambda builder, mask: builder.bitcast(mask, ir.IntType(LANES)))
for _operand in (lanes_type, types.float32, types.float64):
    _define_unary(sqrt, _operand, _operand, _llvm("sqrt"))
    _define_unary(nearest_integer, _operand, _operand, _llvm("rint"))


@type_callable(where)
def _type_where(_context: Any) -> Callable[..., Any]:
    def typer(mask: types.Type, if_true: types.Type, if_false: types.Type) -> Any:
        result = lanes_type if lanes_type in (if_true, if_false) or mask == mask_type else types.float64
        return result(mask, result, result)

    return typer


@lower_builtin(where, types.Any, types.Any, types.Any)
def _lower_where(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
    return builder.select(*args)


@inlined
def any_of(mask: Mask) -> bool:
    return bits(mask) != 0


@inlined
def has_lane(mask: Mask, lane: int) -> bool:
    return (bits(mask) >> lane) & 1 != 0


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    table = context.make_array(signature.args[0])(context, builder, args[0])
    first = builder.add(builder.mul(args[1], builder.extract_value(table.shape, 1)), args[2])
    return builder.bitcast(builder.gep(table.data, [first]), VECTOR.as_pointer())


@_intrinsic
def load(_typing: Any, table: types.Array, _row: Any, _first: Any) -> Any:
    """From a contiguous table of float32."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return lanes_type(table, types.intp, types.intp), emit


@_intrinsic
def store(_typing: Any, table: types.Array, _row: Any, _first: Any, _values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[3], _address(context, builder, signature, args), align=4)

    return types.none(table, types.intp, types.intp, lanes_type), emit


@_intrinsic
def prefetch(_typing: Any, table: types.Array, _index: Any) -> Any:
    """Asks for the cache line of a number, counted through a contiguous table. It may lie beyond the end."""

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        address = builder.gep(context.make_array(table)(context, builder, args[0]).data, [args[1]])
        word = ir.IntType(32)
        signature = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(address, cgutils.voidptr_t), word(0), word(3), word(1)])  # to read

    return types.none(table, types.intp), emit
