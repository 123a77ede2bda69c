"""Running a PyTorch network on the engine's inputs, and choosing where and in what precision."""

import numpy as np
import torch
from torch import Tensor

from crownsight.engine.inputs import NO_DATA_GREY
from crownsight.errors import InputError
from crownsight.evaluation import Run
from crownsight.networks.family import IMAGE_SPREAD, Network, Preset


def torch_device(device: str) -> torch.device:
    if device == "gpu" and not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA GPU to train on. Use --device cpu.")
    return torch.device("cuda" if device != "cpu" and torch.cuda.is_available() else "cpu")


def training_precision(preset: Preset, device: torch.device) -> torch.autocast:
    """A context that computes in bfloat16 where that is faster."""
    on_cpu = preset.bf16_on_cpu and torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda" or on_cpu)


def as_tensors(inputs: dict[str, np.ndarray], device: torch.device) -> tuple[Tensor, Tensor]:
    image, height = (torch.from_numpy(inputs[name]).to(device) for name in ("image", "height"))
    return (image.float() - NO_DATA_GREY) / IMAGE_SPREAD, height


def torch_run(network: Network) -> Run:
    """The counterpart of `Session.run`, for a network in evaluation mode."""
    device = next(network.parameters()).device

    @torch.no_grad()
    def run(inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        return {name: value[0].cpu().numpy() for name, value in network(*as_tensors(inputs, device)).items()}

    return run
