"""Runs networks in OpenVINO: the CPU path."""

import os
import threading
from collections import Counter
from pathlib import Path

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ppe_core.runtime.backends import LANES, Role
from ppe_core.runtime.conversions import compiled, converted

FREQUENT, MAX_FREQUENT = 10, 4  # images of one shape that earn it a network of its own, and how many shapes may
CROPS_AT_ONCE = 16

Shape = tuple[int, ...]


class OpenVinoFinder:
    """Takes one image at a time.

    Making code for a new shape takes five times as long as running it, and keeping the code takes 15 MB. So it is kept
    for whole photos, which come in a few shapes, and not for closer looks. A network that is compiled for one shape
    alone gives the same outputs in two thirds of the time, but takes 35 MB.
    """

    def __init__(self, checkpoint: Path, role: Role, cores: int | None) -> None:
        self._core, self._path, self._cores = ov.Core(), converted(checkpoint, role), cores
        if cores:  # a second store of code, which closer looks would fill with 100 MB that is never used again
            os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "128")
        model = self._core.read_model(self._path)
        self.size: int = model.get_rt_info("size").astype(int)
        self.takes_any_size: bool = model.get_rt_info("takes_any_size").astype(bool)
        self._whole = self._compile(None, NUM_STREAMS=str(min(LANES, cores or 1)))
        self._closer: ov.CompiledModel | None = None
        self._frequent: dict[Shape, ov.CompiledModel] = {}
        self._seen = Counter[Shape]()
        self._lock = threading.Lock()

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        with self._lock:
            network = self._network_for(images.shape)
        return list(network.create_infer_request().infer(images).to_tuple())

    def _network_for(self, shape: Shape) -> ov.CompiledModel:
        if max(shape) != self.size:
            self._closer = self._closer or self._compile(None, CPU_RUNTIME_CACHE_CAPACITY="0")
            return self._closer
        self._seen[shape] += 1
        if self._seen[shape] == FREQUENT and len(self._frequent) < MAX_FREQUENT and not self._cores:
            self._frequent[shape] = self._compile(shape)
        return self._frequent.get(shape, self._whole)

    def _compile(self, shape: Shape | None, **more: str) -> ov.CompiledModel:
        # Left to itself OpenVINO takes bfloat16 where the CPU has it, which is too coarse for a box's edges.
        return compiled(self._core, self._path, shape, _settings("f32", "LATENCY", self._cores) | more)


class OpenVinoClassifier:
    """Gives each core a crop of its own, as crops are too small to share."""

    takes_any_size = False

    def __init__(self, checkpoint: Path, role: Role, cores: int | None) -> None:
        core, path = ov.Core(), converted(checkpoint, role)
        self.size: int = core.read_model(path).get_rt_info("size").astype(int)
        precision = "bf16" if "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"
        model = compiled(core, path, (1, self.size, self.size, 3), _settings(precision, "THROUGHPUT", cores))
        self._requests = [model.create_infer_request() for _ in range(CROPS_AT_ONCE)]
        self._inputs = [request.get_input_tensor().data for request in self._requests]
        self._outputs = [[tensor.data for tensor in request.output_tensors] for request in self._requests]
        self._lock = threading.Lock()

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        rows = []
        with self._lock:
            for start in range(0, len(images), CROPS_AT_ONCE):
                crops = images[start : start + CROPS_AT_ONCE]
                for request, place, crop in zip(self._requests, self._inputs, crops, strict=False):
                    request.wait()  # an interrupt can have left it running
                    place[0] = crop
                    request.start_async()
                for request, outputs in zip(self._requests[: len(crops)], self._outputs, strict=False):
                    request.wait()
                    rows.append([output.copy() for output in outputs])
        return [np.concatenate(output) for output in zip(*rows, strict=True)]


def _settings(precision: str, aim: str, cores: int | None) -> dict[str, str]:
    # Workers that each take a share of a machine must not all be pinned to its first cores.
    share = {"INFERENCE_NUM_THREADS": str(cores), "ENABLE_CPU_PINNING": "NO"} if cores else {}
    return {"INFERENCE_PRECISION_HINT": precision, "PERFORMANCE_HINT": aim, **share}
