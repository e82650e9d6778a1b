"""Backends differ only in how they run a network."""

import ctypes.util
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from ppe_core.errors import InputError

BACKENDS = ("auto", "openvino", "cuda", "torch")
LANES = 2  # photos that a folder is checked at a time
Role = Literal["detector", "classifier", "one-stage", "faces"]


class Network(Protocol):
    """Takes RGB images, N x H x W x 3 in uint8. Safe to call from several threads."""

    size: int  # the longer side of the images that it was trained on
    takes_any_size: bool

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]: ...


def choose_backend(backend: str) -> str:
    if backend not in BACKENDS:
        raise InputError(f"unknown backend {backend!r}; choose from {', '.join(BACKENDS)}")
    if backend == "auto":
        # Importing torch takes seconds, so look for a driver before asking it.
        driver = ctypes.util.find_library("cuda") or ctypes.util.find_library("nvcuda")
        return "cuda" if driver and _cuda_works() else "openvino"
    if backend == "cuda" and not _cuda_listed():
        raise InputError("no CUDA device that torch can use")
    return backend


def training_device(device: str = "auto") -> str:
    return "cuda" if device != "cpu" and choose_backend(device) == "cuda" else "cpu"


def load_network(checkpoint: Path, role: Role, backend: str, cores: int | None = None) -> Network:
    if backend == "openvino":
        from ppe_core.runtime.openvino_network import OpenVinoNetwork

        return OpenVinoNetwork(checkpoint, role, cores)
    from ppe_core.runtime.torch_network import TorchNetwork

    return TorchNetwork(checkpoint, role, "cuda" if backend == "cuda" else "cpu")


def _cuda_listed() -> bool:
    """Runs nothing on the device, which on ZeroGPU is not there until a call."""
    import torch

    return torch.cuda.is_available()


def _cuda_works() -> bool:
    import torch

    try:  # a device can be listed and yet be too old for this build of torch, or full
        return _cuda_listed() and bool(torch.ones(1, device="cuda").sum())
    except RuntimeError:
        return False
