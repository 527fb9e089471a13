"""A policy from a checkpoint's plain data."""

from collections.abc import Mapping
from typing import Any

from torcs_rl.driver.onnx_policy import OnnxPolicy
from torcs_rl.driver.policy import AnyPolicy, Normalised, Policy, Stacked


def read_policy(data: Mapping[str, Any]) -> AnyPolicy:
    """Undoes `dataclasses.asdict`."""
    if "policy" in data:
        return (Stacked if "frames" in data else Normalised)(**{**data, "policy": read_policy(data["policy"])})
    return OnnxPolicy(**data) if "onnx" in data else Policy(**data)


def needs_onnx(policy: AnyPolicy) -> bool:
    return needs_onnx(policy.policy) if isinstance(policy, Normalised | Stacked) else isinstance(policy, OnnxPolicy)
