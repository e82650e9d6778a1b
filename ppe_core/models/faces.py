"""What the two mask detectors share: anchors, the heads that score and move them, and their weights' file."""

from pathlib import Path
from typing import Self

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torchvision.models.detection._utils import BoxCoder
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.ssd import SSDHead
from torchvision.ops import box_convert

from ppe_core.models.parts import Normalise, save_weights
from ppe_core.models.retinafacemask import RetinaFaceMask
from ppe_core.models.ssd_mask import SsdMask
from ppe_core.runtime.specs import MaskSpec

CODER = BoxCoder((10, 10, 5, 5))  # SSD's
BACKGROUND_BIAS = 5.0  # nearly every anchor is background, so training starts from that belief


class FaceFinder(nn.Module):
    def __init__(self, spec: MaskSpec, pretrained: bool = False) -> None:
        super().__init__()
        self.spec, self.size = spec, spec.size
        self.normalise = Normalise(spec)
        self.features = (SsdMask if spec.architecture == "ssd-mask" else RetinaFaceMask)(spec, pretrained)
        self.grid = AnchorGenerator(self.features.anchor_sides, (spec.ratios,) * len(self.features.strides))
        classes = 1 + len(spec.item.classes)
        self.head = SSDHead(self.features.widths, self.grid.num_anchors_per_location(), classes)
        for layer in self.head.classification_head.module_list:
            nn.init.constant_(layer.bias[::classes], BACKGROUND_BIAS)

    def raw(self, images: Tensor) -> tuple[Tensor, Tensor, list[Tensor]]:
        """Each anchor's offsets and its logits, with the background's first, and the maps that they come from."""
        levels = self.features(self.normalise(images))
        outputs = self.head(levels)
        return outputs["bbox_regression"].float(), outputs["cls_logits"].float(), levels

    def anchors(self, levels: list[Tensor]) -> Tensor:
        """Anchors x (x0, y0, x1, y1), around the middle of each cell."""
        strides, shapes = self.features.strides, [level.shape[2:] for level in levels]
        self.grid.cell_anchors = [cell.to(levels[0].device) for cell in self.grid.cell_anchors]
        grids = self.grid.grid_anchors(shapes, [(stride, stride) for stride in strides])
        return torch.cat([grid + stride / 2 for grid, stride in zip(grids, strides, strict=True)])

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """For one image: boxes, 1 x anchors x (cx, cy, w, h) in pixels, and the probability of each state."""
        offsets, logits, levels = self.raw(images)
        boxes = CODER.decode_single(offsets[0], self.anchors(levels))
        return box_convert(boxes, "xyxy", "cxcywh")[None], logits.softmax(2)[..., 1:]

    def save(self, path: Path) -> None:
        """Filters go in half precision. Normalisation statistics can leave its range."""
        save_weights({name: t.half() if t.ndim > 1 else t for name, t in self.state_dict().items()}, self.spec, path)

    @classmethod
    def load(cls, path: Path) -> Self:
        model = cls(MaskSpec.read(path))
        model.load_state_dict(load_file(path))
        return model.eval()
