"""Named access to flat float32 arrays from compiled code.

A layout is a class whose annotations are numbers, other layouts, or `Annotated[tuple[Layout, ...], count]`.
State is kept as (block, field, lane), so `cars.wheels[2].spin` is one vector load at a fixed offset.
Tables are kept as (row, field), and their fields read as plain numbers.
"""

import dataclasses
import operator
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    type_callable,
)

from torcs_rl.utils.lanes import LANES, VECTOR, lanes_type

_INDEX = ir.IntType(64)
_intrinsic: Any = intrinsic  # what it decorates is called without its first argument


def _is_row(layout: Any) -> bool:
    return get_origin(layout) is Annotated


def _row_item(layout: Any) -> Any:
    return get_args(get_args(layout)[0])[0]


@cache
def size_of(layout: Any) -> int:
    """How many numbers a layout holds."""
    if _is_row(layout):
        return size_of(_row_item(layout)) * get_args(layout)[1]
    return sum(map(size_of, layout.__annotations__.values())) if dataclasses.is_dataclass(layout) else 1


def offset_of(layout: Any, name: str) -> int:
    names = list(layout.__annotations__)
    return sum(size_of(layout.__annotations__[earlier]) for earlier in names[: names.index(name)])


def field_names(layout: Any, prefix: str = "") -> list[str]:
    """One for each number, such as `wheels.2.spin`."""
    if _is_row(layout):
        parts = dict.fromkeys(map(str, range(get_args(layout)[1])), _row_item(layout))
    elif dataclasses.is_dataclass(layout):
        parts = layout.__annotations__
    else:
        return [prefix[:-1]]
    return [name for key, part in parts.items() for name in field_names(part, f"{prefix}{key}.")]


def table(rows: Sequence[Any]) -> np.ndarray:
    """Instances of one layout as an array of (row, field)."""
    return np.array([list(_numbers(row)) for row in rows], np.float32)


def columns(instance: Any) -> np.ndarray:
    """The same, from one instance whose fields are columns, or one number for all rows."""
    return np.column_stack(np.broadcast_arrays(*_numbers(instance))).astype(np.float32)


def _numbers(value: Any) -> Iterator[Any]:
    for item in value if isinstance(value, tuple) else vars(value).values():
        if isinstance(item, tuple) or dataclasses.is_dataclass(item):
            yield from _numbers(item)
        else:
            yield item


class _View(types.Type):
    """A pointer to the first field. `stride` is the step between fields, and `wide` means all lanes."""

    def __init__(self, layout: Any, stride: int, wide: bool) -> None:
        self.layout, self.stride, self.wide = layout, stride, wide
        super().__init__(f"View({layout!r}, {stride}, {wide})")

    def part(self, layout: Any) -> types.Type:
        if _is_row(layout) or dataclasses.is_dataclass(layout):
            return _View(layout, self.stride, self.wide)
        return lanes_type if self.wide else types.float32

    def address(self, builder: Any, pointer: Any, field: int) -> Any:
        return builder.gep(pointer, [_INDEX(field * self.stride)], inbounds=True)

    def read(self, builder: Any, address: Any, layout: Any) -> Any:
        if isinstance(self.part(layout), _View):
            return address
        value = builder.load(builder.bitcast(address, VECTOR.as_pointer()) if self.wide else address, align=4)
        if self.stride == 1:  # no kernel writes to a table, so what follows from it can be worked out before a loop
            value.set_metadata("invariant.load", builder.module.add_metadata([]))
        return value

    def write(self, builder: Any, address: Any, value: Any) -> None:
        builder.store(value, builder.bitcast(address, value.type.as_pointer()), align=4)


register_model(_View)(lambda manager, type_: models.PrimitiveModel(manager, type_, ir.FloatType().as_pointer()))


@infer_getattr
class _Fields(AttributeTemplate):
    key = _View

    def generic_resolve(self, view: _View, name: str) -> types.Type | None:  # type: ignore[override]
        layout = view.layout.__annotations__.get(name)
        return None if layout is None else view.part(layout)


@lower_getattr_generic(_View)
def _get_field(_context: Any, builder: Any, view: _View, pointer: Any, name: str) -> Any:
    address = view.address(builder, pointer, offset_of(view.layout, name))
    return view.read(builder, address, view.layout.__annotations__[name])


@lower_setattr_generic(_View)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    view, given = signature.args
    value = context.cast(builder, args[1], given, view.part(float))
    view.write(builder, view.address(builder, args[0], offset_of(view.layout, name)), value)


@type_callable(operator.getitem)
def _type_item(_context: Any) -> Callable[..., Any]:
    def typer(view: types.Type, index: types.Type) -> Any:
        if isinstance(view, _View) and _is_row(view.layout) and isinstance(index, types.Integer):
            return view.part(_row_item(view.layout))(view, types.int64)
        return None

    return typer


@lower_builtin(operator.getitem, _View, types.int64)
def _get_item(_context: Any, builder: Any, signature: Any, args: Any) -> Any:
    view = signature.args[0]
    item = _row_item(view.layout)
    step = _INDEX(size_of(item) * view.stride)
    return view.read(builder, builder.gep(args[0], [builder.mul(args[1], step)], inbounds=True), item)


def accessor(layout: Any, wide: bool = False) -> Any:
    """A compiled function (array, index) that views one row of a table or, if `wide`, one block of state."""
    stride = LANES if wide else 1

    @intrinsic
    def view_at(_typing: Any, array: types.Array, index: types.Type) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            data = context.make_array(array)(context, builder, args[0]).data
            return builder.gep(data, [builder.mul(args[1], _INDEX(size_of(layout) * stride))], inbounds=True)

        fits = array.dtype == types.float32 and array.layout == "C"
        return (_View(layout, stride, wide)(array, types.int64), emit) if fits else None

    return view_at


@_intrinsic
def in_lane(_typing: Any, view: _View, lane: types.Type) -> Any:
    """The same fields, for one car of the block."""
    signature = _View(view.layout, view.stride, False)(view, types.int64)
    return signature, lambda _context, builder, _signature, args: builder.gep(args[0], [args[1]], inbounds=True)


@_intrinsic
def assign(_typing: Any, target: _View, source: _View) -> Any:
    """Copy every field."""

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        for field in range(size_of(target.layout)):
            value = source.read(builder, source.address(builder, args[1], field), float)
            target.write(builder, target.address(builder, args[0], field), value)
        return context.get_dummy_value()

    fits = target.layout is source.layout and target.wide == source.wide
    return (types.none(target, source), emit) if fits else None
