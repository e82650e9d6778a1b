"""Runs a network in OpenVINO: the CPU path.

Making code for a new input shape takes five times as long as running it, and keeping the code takes 15 MB. So it is
kept for crops and whole photos, which come in a few shapes, and not for closer looks. A network that is compiled for
one shape alone gives the same outputs in two thirds of the time, but takes 30 MB.
"""

import threading
from collections import Counter
from pathlib import Path
from queue import SimpleQueue

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ppe_core.runtime.backends import LANES, Role
from ppe_core.runtime.conversions import compiled, converted
from ppe_core.runtime.memory import hold_less_memory

FREQUENT = 10  # inputs of one shape that earn it a network of its own
CROPS_AT_ONCE = 8

Shape = tuple[int, ...]
Requests = SimpleQueue[ov.InferRequest]  # that are idle

# OpenVINO fills its tables of NumPy's types on first use, and deadlocks if two threads get there at once.
_ = ov.Tensor(np.zeros(1, np.uint8)).data


class OpenVinoNetwork:
    def __init__(self, checkpoint: Path, role: Role, cores: int | None = None) -> None:
        self._core, self._path, self._cores = ov.Core(), converted(checkpoint, role), cores
        self._pairs = role == "classifier"
        # bfloat16 is too coarse for a box's edges.
        coarse = role == "classifier" and "BF16" in self._core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        self._precision = "bf16" if coarse else "f32"
        if cores:
            hold_less_memory()
        model = self._core.read_model(self._path)
        self.size: int = model.get_rt_info("size").astype(int)
        self.takes_any_size: bool = model.get_rt_info("takes_any_size").astype(bool)
        self._usual = self._compile(None, lanes=min(LANES, cores or 1))
        self._closer: Requests | None = None
        self._frequent: dict[Shape, Requests] = {}
        self._seen = Counter[Shape]()
        self._lock = threading.Lock()

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        count = len(images)
        if self._pairs and count % 2:  # which halves the number of shapes
            images = np.concatenate([images, images[:1]])
        parts = (images[start : start + CROPS_AT_ONCE] for start in range(0, count, CROPS_AT_ONCE))
        return [np.concatenate(output)[:count] for output in zip(*map(self._infer, parts), strict=True)]

    def _infer(self, images: NDArray[np.uint8]) -> tuple[NDArray[np.float32], ...]:
        request = (idle := self._requests_for(images.shape)).get()
        try:
            return request.infer(images).to_tuple()
        finally:
            idle.put(request)

    def _requests_for(self, shape: Shape) -> Requests:
        with self._lock:
            if max(shape[1:3]) != self.size:
                self._closer = self._closer or self._compile(None, CPU_RUNTIME_CACHE_CAPACITY="0")
                return self._closer
            if self._cores:  # two lanes would need twice the memory
                return self._usual
            self._seen[shape] += 1
            if self._seen[shape] == FREQUENT:
                self._frequent[shape] = self._compile(shape)
            return self._frequent.get(shape, self._usual)

    def _compile(self, shape: Shape | None, lanes: int = 1, **more: str) -> Requests:
        """A copy for each lane: OpenVINO's own streams leave a core idle a fifth of the time."""
        # Snippets round otherwise for one shape than for any, so a result would depend on the photos before it.
        settings, idle = {"INFERENCE_PRECISION_HINT": self._precision, "SNIPPETS_MODE": "DISABLE", **more}, Requests()
        if self._cores:  # lanes and workers must not all be pinned to the first cores
            settings |= {"INFERENCE_NUM_THREADS": str(self._cores // lanes), "ENABLE_CPU_PINNING": "NO"}
        for _ in range(lanes):
            idle.put(compiled(self._core, self._path, shape, settings).create_infer_request())
        return idle
