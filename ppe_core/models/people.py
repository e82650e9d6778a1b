"""The first stage's network: any Ultralytics checkpoint with a person class, behind one output layout."""

from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import box_convert
from ultralytics.nn.modules import OBB, Detect, RTDETRDecoder
from ultralytics.nn.tasks import torch_safe_load

from ppe_core.errors import InputError
from ppe_core.search import STRIDE

PEOPLE = ("person", "head")


def load_yolo(checkpoint: Path) -> tuple[Any, int]:
    """The network of an Ultralytics checkpoint and the size that it was trained at, without running code from it."""
    try:
        # Ultralytics strips apostrophes from a path, and looks online for a file that it then cannot find.
        with patch("ultralytics.utils.downloads.attempt_download_asset", str):
            saved, _ = torch_safe_load(checkpoint.resolve(), safe_only=True)
        yolo = (saved.get("ema") or saved["model"]).float().eval()
        head, names = yolo.model[-1], [name.lower() for name in yolo.names.values()]
    except Exception as error:  # a damaged pickle can raise anything
        raise InputError(f"{checkpoint}: not an Ultralytics checkpoint that can be loaded safely") from error
    if "person" not in names or not isinstance(head, Detect | RTDETRDecoder) or isinstance(head, OBB):
        raise InputError(f"{checkpoint}: does not find upright boxes of a class named 'person'")
    return yolo, int(torch.tensor(saved.get("train_args", {}).get("imgsz", 640)).max())


class PeopleFinder(nn.Module):
    def __init__(self, checkpoint: Path, every_class: bool = False) -> None:
        super().__init__()
        self.yolo, trained_at = load_yolo(checkpoint)
        head, names = self.yolo.model[-1], [name.lower() for name in self.yolo.names.values()]
        self.yolo.fuse(verbose=False)
        head.dynamic = True  # or the traced network keeps the anchors of one shape
        self.is_detr = isinstance(head, RTDETRDecoder)
        self.is_ranked = self.is_detr or head.end2end
        self.classes = [names.index(name) for name in (names if every_class else PEOPLE) if name in names]
        stride = max(STRIDE, int(self.yolo.stride.max()))
        self.needs_square = self.is_detr or stride > STRIDE
        self.size: int = stride * round(trained_at / stride)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Boxes, N x candidates x (cx, cy, w, h) in pixels, and their scores for each of `classes`."""
        images = images.permute(0, 3, 1, 2).float() / 255
        if self.needs_square:
            images = functional.pad(images, (0, self.size - images.shape[3], 0, self.size - images.shape[2]))
        found = self.yolo(images)
        while not isinstance(found, Tensor):  # masks and raw features come after the boxes
            found = found[0]
        if not self.is_ranked:
            found = found.transpose(1, 2)
            return found[..., :4], torch.stack([found[..., 4 + index] for index in self.classes], -1)
        # A row is a box, its score and its class.
        boxes = found[..., :4] * self.size if self.is_detr else box_convert(found[..., :4], "xyxy", "cxcywh")
        return boxes, torch.stack([found[..., 4] * (found[..., 5] == index) for index in self.classes], -1)
