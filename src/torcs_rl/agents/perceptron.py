"""The default network. To its users it is an ordinary module under autograd.

Inside, its backward pass is written out, into tensors that are used again. Fresh ones this large would come as new
pages from the system every time, and an update would take 1.4 times as long. The tests hold it to autograd's.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

_relu_backward, _tanh_backward = torch.ops.aten.threshold_backward.grad_input, torch.ops.aten.tanh_backward.grad_input


class Perceptron(nn.Module):
    """All parameters lie in one `vector`, so that an optimiser step is a handful of operations."""

    def __init__(
        self, sizes: Sequence[int], activation: str, generator: torch.Generator | None = None, device: str = "cpu"
    ) -> None:
        super().__init__()
        self.sizes, self.activation = tuple(sizes), activation
        layers = [
            (2 * torch.rand((inputs + 1) * outputs, generator=generator) - 1) * inputs**-0.5
            for inputs, outputs in pairwise(sizes)
        ]
        self.vector = nn.Parameter(torch.cat(layers).to(device))
        self._views: dict[int, tuple[list[Tensor], list[Tensor], list[Tensor]]] = {}

    @property
    def weights(self) -> list[Tensor]:
        """Views of `vector`, outside autograd."""
        return self._detached()[0]

    @property
    def biases(self) -> list[Tensor]:
        return self._detached()[1]

    def forward(self, values: Tensor) -> Tensor:
        if values.ndim != 2 or torch.jit.is_tracing() or torch.is_inference_mode_enabled():
            return self._plainly(values)
        if torch.is_grad_enabled():
            return _Passes.apply(values, self.vector, self)
        return self._forwards(values, _Workspace(self, values).layers)

    def layers_of(self, vector: Tensor) -> list[list[Tensor]]:
        """Each layer's weights and its column of biases, as views of `vector` or of its gradient."""
        return [[weight, bias.unsqueeze(1)] for weight, bias in zip(*self._split(vector), strict=True)]

    def orthogonalise(self, generator: torch.Generator) -> None:
        """Saxe et al. (2014), with the gains usual for PPO."""
        for weight, bias in zip(self.weights, self.biases, strict=True):
            gain = 1.0 if weight is self.weights[-1] else math.sqrt(2)
            weight.copy_(nn.init.orthogonal_(torch.empty(weight.shape), generator=generator) * gain)
            bias.zero_()

    def as_policy(self, outputs: int, squash: bool) -> dict[str, Any]:
        """The network as plain arrays, cut down to its first outputs."""
        weights = [weight.cpu().numpy().copy() for weight in self.weights]
        biases = [bias.cpu().numpy().copy() for bias in self.biases]
        weights[-1], biases[-1] = weights[-1][:outputs], biases[-1][:outputs]
        return {"weights": weights, "biases": biases, "activation": self.activation, "squash": squash}

    def load_policy(self, policy: dict[str, Any]) -> None:
        for mine, given in zip(self.weights + self.biases, policy["weights"] + policy["biases"], strict=True):
            mine[: len(given)] = torch.as_tensor(given)

    def _plainly(self, values: Tensor) -> Tensor:
        weights, biases = self._split(self.vector)
        for weight, bias in zip(weights[:-1], biases[:-1], strict=True):
            values = getattr(torch, self.activation)(functional.linear(values, weight, bias))
        return functional.linear(values, weights[-1], biases[-1])

    def _forwards(self, values: Tensor, hidden: list[Tensor]) -> Tensor:
        _, biases, transposed = self._detached()
        for weight, bias, out in zip(transposed, biases, hidden, strict=False):
            values = torch.mm(values, weight, out=out).add_(bias)
            values = values.relu_() if self.activation == "relu" else values.tanh_()
        return torch.addmm(biases[-1], values, transposed[-1])

    def _backwards(self, slope: Tensor, inputs: list[Tensor], wanted: Sequence[bool]) -> list[Tensor | None]:
        """The loss's slope along the first of the layers' `inputs`, and along `vector`, as far as they are `wanted`."""
        weights, workspace, parts = self.weights, _Workspace(self, slope), []
        for layer in reversed(range(len(weights))):
            if wanted[1]:
                parts += [slope.sum(0), torch.mm(slope.T, inputs[layer]).view(-1)]
            if layer:
                product = torch.mul if slope.shape[1] == 1 else torch.mm  # the same result, and faster
                slope = product(slope, weights[layer], out=workspace.layers[layer - 1])
                if self.activation == "relu":
                    _relu_backward(slope, inputs[layer], 0, grad_input=slope)
                else:
                    _tanh_backward(slope, inputs[layer], grad_input=slope)
        return [slope @ weights[0] if wanted[0] else None, torch.cat(parts[::-1]) if parts else None]

    def _detached(self) -> tuple[list[Tensor], list[Tensor], list[Tensor]]:
        """Weights, biases and transposed weights. A copy or a move to another device gets its own."""
        address = self._parameters["vector"].data_ptr()  # type: ignore[union-attr]
        if address not in self._views:
            weights, biases = self._split(self.vector.detach())
            self._views = {address: (weights, biases, [weight.T for weight in weights])}
        return self._views[address]

    def _split(self, vector: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        shapes = list(pairwise(self.sizes))
        parts = vector.split_with_sizes([size for inputs, outputs in shapes for size in (inputs * outputs, outputs)])
        return [part.view(-1, inputs) for part, (inputs, _) in zip(parts[::2], shapes, strict=True)], list(parts[1::2])

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_views": {}}


@lru_cache(maxsize=16)
def _spare_layers(*_shape_and_kind: Any) -> list[list[Tensor]]:
    return []


class _Workspace:
    """A tensor for each hidden layer, on loan for as long as this object lives."""

    def __init__(self, network: Perceptron, like: Tensor) -> None:
        rows, sizes = like.shape[0], network.sizes[1:-1]
        self._spare = _spare_layers(rows, sizes, like.dtype, like.device)
        self.layers = self._spare.pop() if self._spare else [like.new_empty(rows, size) for size in sizes]

    def __del__(self) -> None:
        self._spare.append(self.layers)


class _Passes(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, values: Tensor, vector: Tensor, network: Perceptron) -> Tensor:
        context.network, context.workspace = network, _Workspace(network, values)
        context.save_for_backward(values, vector)
        return network._forwards(values, context.workspace.layers)

    @staticmethod
    def backward(context: Any, slope: Tensor) -> Any:  # type: ignore[override]
        network, wanted, saved = context.network, context.needs_input_grad, context.saved_tensors
        if torch.is_grad_enabled():  # the gradient is itself to be differentiated
            along = [each for each, is_wanted in zip(saved, wanted, strict=False) if is_wanted]
            slopes = iter(torch.autograd.grad(network._plainly(saved[0]), along, slope, create_graph=True))
            return tuple(next(slopes) if is_wanted else None for is_wanted in wanted)
        return *network._backwards(slope.contiguous(), [saved[0], *context.workspace.layers], wanted), None
