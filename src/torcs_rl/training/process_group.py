"""The processes that share one run. Without torchrun there is only this one."""

import os
from typing import Any

import torch
from torch import distributed

from torcs_rl.utils.worker import usable_cores


class ProcessGroup:
    """Every rank must make the same calls in the same order. Rank 0 leads: it alone touches the run's folder."""

    def __init__(self) -> None:
        launched = "MASTER_ADDR" in os.environ and int(os.environ.get("WORLD_SIZE", "1")) > 1
        if launched:
            distributed.init_process_group("gloo")
        self.rank, self.size = (distributed.get_rank(), distributed.get_world_size()) if launched else (0, 1)
        self.leads = self.rank == 0
        self.cores = max(usable_cores() // int(os.environ.get("LOCAL_WORLD_SIZE", "1")), 1)  # this rank's share

    def average(self, tensors: list[torch.Tensor]) -> None:
        """In place, and in one exchange."""
        if self.size > 1:
            joined = torch.cat([each.flatten() for each in tensors])
            distributed.all_reduce(joined)
            means = (joined / self.size).split([each.numel() for each in tensors])
            for tensor, mean in zip(tensors, means, strict=True):
                tensor.copy_(mean.view_as(tensor))

    def gather(self, value: Any) -> list[Any]:
        """Every rank's value, for every rank."""
        values = [value] * self.size
        if self.size > 1:
            distributed.all_gather_object(values, value)
        return values

    def close(self) -> None:
        if self.size > 1:
            distributed.destroy_process_group()
