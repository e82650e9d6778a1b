"""Runs a network in torch: the CUDA path, and the reference for the CPU one."""

import threading
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from ppe_core.runtime.backends import Role


class TorchNetwork:
    def __init__(self, checkpoint: Path, role: Role, device: str) -> None:
        from ppe_core.models.people import PeopleFinder
        from ppe_core.models.super_sam import SuperSam

        module = SuperSam.load(checkpoint) if role == "classifier" else PeopleFinder(checkpoint, role == "one-stage")
        self.size: int = module.size
        self.takes_any_size = isinstance(module, PeopleFinder) and not module.needs_square
        self.module = module.eval().to(device)
        self._device = device
        self._lock = threading.Lock()  # YOLO keeps the anchors of the last image's shape

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        with self._lock, torch.inference_mode():
            return [output.cpu().numpy() for output in self.module(torch.from_numpy(images).to(self._device))]
