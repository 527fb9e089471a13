"""Arrays that record what NumPy code does with them. The code is run once, for one car."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.fused.interpreter import Op

#: An operation, the nodes that it reads, and its constant, column or curve.
Node = tuple[Op, tuple[int, ...], Any]

# NumPy's other functions, in terms of those that the interpreter has. Finite numbers give the same results.
_DERIVED: dict[str, Callable[..., Any]] = {
    "minimum": np.fmin,
    "maximum": np.fmax,
    "bitwise_and": np.fmin,
    "bitwise_or": np.fmax,
    "invert": lambda a: 1 - a,
    "negative": lambda a: 0 - a,
    "square": lambda a: a * a,
    "greater": lambda a, b: np.less(b, a),
    "greater_equal": lambda a, b: np.less_equal(b, a),
    "equal": lambda a, b: np.less_equal(a, b) & np.less_equal(b, a),
}


class Untraceable(Exception):
    """The code does something that the interpreter cannot, so it stays NumPy."""


class Curves(NamedTuple):
    """Those of `np.interp` that share their knots, so that a place is looked up once for them all."""

    knots: np.ndarray
    values: list[np.ndarray]


class Graph:
    """Equal nodes are stored once, so what two functions share is worked out once."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.curves: list[Curves] = []
        self._indices: dict[Node, int] = {}

    def inputs(self, op: Op, columns: Any) -> "Traced":
        """One for each of the `columns`, in their shape."""
        return self._leaves(op, np.asarray(columns, int))

    def sensors(self, op: Op) -> Sensors:
        sensors = Sensors(1)
        sensors.rows = self.inputs(op, [range(sensors.rows.size)])  # type: ignore[assignment]
        return sensors

    def traced(self, values: Any) -> "Traced":
        if isinstance(values, Traced):
            return values
        if np.iscomplexobj(values):
            return _complex(self.traced(np.real(values)), self.traced(np.imag(values)))
        return self._leaves(Op.CONSTANT, np.asarray(values, float))

    def apply(self, op: Op, operands: Sequence[Any], detail: Any = None) -> "Traced":
        each = np.broadcast(*(self.traced(operand).nodes for operand in operands))
        return Traced(
            self, np.array([self._index((op, tuple(map(int, read)), detail)) for read in each]).reshape(each.shape)
        )

    def interpolate(self, places: "Traced", knots: np.ndarray, values: np.ndarray) -> "Traced":
        if np.iscomplexobj(values):
            return _complex(self.interpolate(places, knots, values.real), self.interpolate(places, knots, values.imag))
        if (table := _place_of(knots, [each.knots for each in self.curves])) == len(self.curves):
            self.curves.append(Curves(knots, []))
        if (curve := _place_of(values, known := self.curves[table].values)) == len(known):
            known.append(values)
        knot = self.apply(Op.KNOT, [places], (table, 0))
        return self.apply(Op.CURVE, [self.apply(Op.SHARE, [places, knot], (table, 0)), knot], (table, 2 + curve))

    def _leaves(self, op: Op, details: np.ndarray) -> "Traced":
        nodes = [self._index((op, (), detail)) for detail in details.ravel().tolist()]
        return Traced(self, np.array(nodes, int).reshape(details.shape))

    def _index(self, node: Node) -> int:
        if node not in self._indices:
            self._indices[node] = len(self.nodes)
            self.nodes.append(node)
        return self._indices[node]


class Traced(NDArrayOperatorsMixin):
    """It holds a node for each number, and NumPy itself reshapes those. A complex number has one in each part."""

    def __init__(self, graph: Graph, nodes: Any) -> None:
        self.graph, self.nodes = graph, np.asarray(nodes)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        name, traced = ufunc.__name__, [self.graph.traced(operand) for operand in operands]
        if method == "reduce" and options.keys() == {"axis"}:
            return reduce(ufunc, (Traced(self.graph, part) for part in np.moveaxis(self.nodes, options["axis"], 0)))
        if method == "accumulate" and options.keys() == {"axis"}:
            parts = (Traced(self.graph, part) for part in np.moveaxis(self.nodes, options["axis"], 0))
            return np.stack(list(accumulate(parts, ufunc)), axis=options["axis"])
        if method == "outer":
            return ufunc(traced[0][(..., *[None] * traced[1].nodes.ndim)], traced[1])
        if method != "__call__" or options:
            raise Untraceable(name)
        if any(np.iscomplexobj(each.nodes) for each in traced):
            return _in_parts(ufunc, *traced)
        if name in Op.__members__:
            return self.graph.apply(Op[name], traced)
        if name in _DERIVED:
            return _DERIVED[name](*traced)
        raise Untraceable(name)

    def __array_function__(self, function: Any, _types: Any, arguments: Sequence[Any], options: dict[str, Any]) -> Any:
        if function in (np.concatenate, np.stack):
            return Traced(self.graph, function([self.graph.traced(each).nodes for each in arguments[0]], **options))
        if function is np.where:
            return self.graph.apply(Op.where, arguments)
        if function is np.clip:
            return np.fmin(np.fmax(self, arguments[1]), arguments[2])
        if function is np.interp:
            return self.graph.interpolate(*arguments)
        raise Untraceable(function.__name__)

    def __array__(self, *_arguments: Any, **_options: Any) -> np.ndarray:
        raise Untraceable("an array")

    def __bool__(self) -> bool:
        raise Untraceable("a branch")

    def __getattr__(self, name: str) -> "Traced":
        if name not in ("T", "real", "imag"):
            raise (AttributeError if name.startswith("_") else Untraceable)(name)
        return Traced(self.graph, getattr(self.nodes, name))

    def __len__(self) -> int:
        return len(self.nodes)

    def __getitem__(self, index: Any) -> "Traced":
        return Traced(self.graph, self.nodes[index].copy())

    def __setitem__(self, index: Any, values: Any) -> None:
        self.nodes[index] = self.graph.traced(values).nodes

    def min(self, axis: int) -> "Traced":
        return np.minimum.reduce(self, axis=axis)

    def astype(self, kind: Any) -> "Traced":
        """The interpreter works in double precision."""
        if not np.issubdtype(kind, np.inexact):
            raise Untraceable("a whole number")
        return self


def _place_of(array: np.ndarray, known: Sequence[np.ndarray]) -> int:
    """Its index, or else their count."""
    return next((index for index, each in enumerate(known) if np.array_equal(array, each)), len(known))


def _complex(real: Traced, imaginary: Traced) -> Traced:
    return Traced(real.graph, real.nodes + 1j * imaginary.nodes)


def _in_parts(ufunc: np.ufunc, *operands: Traced) -> Traced:
    if ufunc not in (np.add, np.subtract, np.multiply):
        raise Untraceable(f"a complex {ufunc.__name__}")
    parts: Any = [(each.real, each.imag if np.iscomplexobj(each.nodes) else 0.0) for each in operands]
    (a, b), (c, d) = parts
    return _complex(a * c - b * d, a * d + b * c) if ufunc is np.multiply else _complex(ufunc(a, c), ufunc(b, d))
