"""Runs a network in torch: the CUDA path, and the reference for the CPU one."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from ppe_core.runtime.backends import Role


class TorchNetwork:
    def __init__(self, checkpoint: Path, role: Role, device: str) -> None:
        module = _load(checkpoint, role)
        self.size: int = module.size
        self.takes_any_size = role != "classifier" and not getattr(module, "needs_square", False)
        self.module = module.eval().to(device)
        self._device = device
        self._lock = threading.Lock()  # YOLO keeps the anchors of the last image's shape

    def __call__(self, images: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        with self._lock, torch.inference_mode():
            return [output.cpu().numpy() for output in self.module(torch.from_numpy(images).to(self._device))]


def _load(checkpoint: Path, role: Role) -> Any:
    """Each network's libraries take seconds to import."""
    if role == "classifier":
        from ppe_core.models.super_sam import SuperSam

        return SuperSam.load(checkpoint)
    if role == "faces":
        from ppe_core.models.faces import FaceFinder

        return FaceFinder.load(checkpoint)
    from ppe_core.models.people import PeopleFinder

    return PeopleFinder(checkpoint, every_class=role == "one-stage")
