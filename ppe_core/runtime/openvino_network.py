"""Runs a network in OpenVINO: the CPU path. Torch is imported only to convert a checkpoint seen for the first time."""

import threading
import warnings
from pathlib import Path

import numpy as np
import openvino as ov
from numpy.typing import NDArray
from platformdirs import user_cache_path

from ppe_core.media.files import staged
from ppe_core.runtime.backends import Role
from ppe_core.runtime.weights import WEIGHTS, fingerprint

CONVERSION = 1  # raise it when a model's `forward` changes


class OpenVinoNetwork:
    def __init__(self, checkpoint: Path, role: Role) -> None:
        core = ov.Core()
        model = core.read_model(converted(checkpoint, role))
        self.size: int = model.get_rt_info("size").astype(int)
        self.takes_any_size: bool = model.get_rt_info("takes_any_size").astype(bool)
        # Left to itself OpenVINO takes bf16 where the CPU has it, and verdicts would differ between machines.
        self._request = core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}).create_infer_request()
        self._lock = threading.Lock()

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        with self._lock:
            return list(self._request.infer(images).to_tuple())


def converted(checkpoint: Path, role: Role) -> Path:
    """A checkpoint's conversion: shipped, or else made once and cached."""
    name = converted_path(checkpoint, role)
    if (shipped := WEIGHTS / name).exists():
        return shipped
    if not (cached := user_cache_path("ppe") / name).exists():
        save(convert(checkpoint, role), cached)
    return cached


def converted_path(checkpoint: Path, role: Role) -> Path:
    """Named after the checkpoint's content, so that a stale conversion is never served."""
    return Path("openvino", f"{role}-{fingerprint(checkpoint)}-{CONVERSION}.xml")


def convert(checkpoint: Path, role: Role) -> ov.Model:
    import torch

    from ppe_core.runtime.torch_network import TorchNetwork

    network = TorchNetwork(checkpoint, role, "cpu")
    size = network.size
    shape = [-1, size, size, 3] if role == "classifier" else [1, -1, -1, 3]
    with warnings.catch_warnings(action="ignore"):  # the tracer warns of every shape that it reads
        example = torch.zeros(1, size, size, 3, dtype=torch.uint8)
        model = ov.convert_model(network.module, example_input=example, input=[(shape, ov.Type.u8)])
    model.set_rt_info(size, "size")
    model.set_rt_info(network.takes_any_size, "takes_any_size")
    return model


def save(model: ov.Model, path: Path) -> None:
    with staged(path) as draft:
        ov.save_model(model, draft)
        draft.with_suffix(".bin").replace(path.with_suffix(".bin"))
