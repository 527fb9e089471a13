"""The default network for observations that begin with a picture."""

import math
from collections.abc import Callable, Iterable
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

_LAYERS = ((24, 4, 4, 0), (32, 3, 2, 1), (32, 3, 2, 1))  # channels, kernel, stride, padding
_MEAN, _SPREAD = 0.35, 0.25  # of a picture's numbers


class ConvNet(nn.Module):
    """Three convolutions below the sky. `head` makes the network for so many of their outputs, and the other inputs."""

    def __init__(self, picture_shape: tuple[int, int, int], head: Callable[[int], nn.Module]) -> None:
        super().__init__()
        height, width, channels = picture_shape
        height -= (sky := height // 4)  # these rows tell little, and would cost a quarter of the time
        self._seen = slice(sky * width * channels, math.prod(picture_shape))
        self.kernels = nn.ModuleList()  # as linear layers, which SOAP can train
        self._shape = height, width, channels
        for outputs, kernel, stride, padding in _LAYERS:
            self.kernels.append(layer := nn.Linear(channels * kernel**2, outputs))
            nn.init.kaiming_normal_(layer.weight)
            height, width = ((side + 2 * padding - kernel) // stride + 1 for side in (height, width))
            channels = outputs
        self.head = head(height * width * channels)

    def forward(self, inputs: Tensor) -> Tensor:
        values = inputs[:, self._seen].clamp(0, 1).view(-1, *self._shape).permute(0, 3, 1, 2)
        for index, (outputs, kernel, stride, padding) in enumerate(_LAYERS):
            weight, bias = cast(Iterable[Tensor], self.kernels[index].parameters())
            if not index:  # standardises the picture, with no pass over it
                weight, bias = weight / _SPREAD, bias - weight.sum(dim=1) * (_MEAN / _SPREAD)
            values = functional.conv2d(values, weight.view(outputs, -1, kernel, kernel), bias, stride, padding).relu_()
        return self.head(torch.cat([values.permute(0, 2, 3, 1).flatten(1), inputs[:, self._seen.stop :]], dim=1))
