"""A large network that learns the classifier's task first, and then labels every crop that the classifier sees."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from ppe_core.models.parts import Normalise
from ppe_core.runtime.specs import Spec

BACKBONE = "vit_small_patch14_dinov2.lvd142m"
WIDTH = 384
SIZE = 140  # pixels: 10 x 10 patches


class Teacher(nn.Module):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.normalise = Normalise(spec)
        self.backbone = timm.create_model(BACKBONE, pretrained=True, img_size=SIZE, global_pool="", drop_path_rate=0.1)
        self.counts = [len(item.classes) for item in spec.items]
        self.classify = nn.Linear(2 * WIDTH, sum(self.counts))
        nn.init.zeros_(self.classify.weight)

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        """Each item's logits."""
        tokens = self.backbone(functional.interpolate(self.normalise(crops), SIZE, mode="bilinear"))
        return self.classify(torch.cat([tokens[:, 0], tokens[:, 1:].mean(1)], 1)).split(self.counts, 1)
