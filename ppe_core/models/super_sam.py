"""SuPEr-SAM: MobileNetV2 with a spatial attention module that a pose estimator supervises in training."""

from pathlib import Path
from typing import Self

import timm
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import Conv2dNormActivation

from ppe_core.models.parts import Normalise, SpatialAttention, save_weights
from ppe_core.runtime.specs import Spec

TRUNK = "mobilenetv2_100.ra_in1k"
STRIDE = 16
WIDTH = 128  # channels of the features that the items share
ITEM_WIDTH = 64


class ItemHead(nn.Module):
    """Attention sees only how strong the features are, so each item needs features of its own to look elsewhere."""

    def __init__(self, class_count: int, attends: bool) -> None:
        super().__init__()
        self.features = Conv2dNormActivation(WIDTH, ITEM_WIDTH, 1)
        self.attention = SpatialAttention(7) if attends else None
        self.classify = nn.Linear(ITEM_WIDTH, class_count)

    def forward(self, shared: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(shared)
        if not self.attention:
            logits = self.classify(features.mean((2, 3)))
            return logits, self._grad_cam(features.detach(), logits)
        attention = self.attention(features)
        weights = attention.sigmoid()
        # A weighted mean, so that a part that fills little of its crop speaks as loudly as a large one.
        pooled = (features * weights).sum((2, 3)) / (weights.sum((2, 3)) + 1e-3)
        return self.classify(pooled), attention[:, 0]

    def _grad_cam(self, features: Tensor, logits: Tensor) -> Tensor:
        """For the likeliest class, and as logits. After a mean and one linear layer, the gradients are its weights."""
        heat = (self.classify.weight.detach()[logits.argmax(1), :, None, None] * features).sum(1).relu()
        share = (heat / (heat.amax((1, 2), keepdim=True) + 1e-6)).float().clamp(1e-3, 1 - 1e-3)
        return (share / (1 - share)).log()


class Trunk(nn.Module):
    """MobileNetV2 without its last layer. Gives the features at strides 16 and 32."""

    def __init__(self, spec: Spec, pretrained: bool) -> None:
        super().__init__()
        self.normalise = Normalise(spec)
        whole = timm.create_model(TRUNK, pretrained=pretrained)
        layers = [*map(whole.get_submodule, ("conv_stem", "bn1")), *whole.get_submodule("blocks").children()]
        self.early = nn.Sequential(*layers[:4])  # to stride 4
        self.middle = nn.Sequential(*layers[4:7])  # to stride 16
        self.late = nn.Sequential(*layers[7:])  # to stride 32

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        middle = self.middle(self.early(self.normalise(crops)))
        return middle, self.late(middle)


class Judge(nn.Module):
    """All that follows the trunk."""

    def __init__(self, class_counts: list[int], attends: bool) -> None:
        super().__init__()
        # Adding the last stage back at stride 16 costs half as much as running it there.
        self.fine = Conv2dNormActivation(96, WIDTH, 1, activation_layer=None)
        self.coarse = Conv2dNormActivation(320, WIDTH, 1, activation_layer=None)
        self.heads = nn.ModuleList(ItemHead(count, attends) for count in class_counts)

    def forward(self, middle: Tensor, late: Tensor) -> list[tuple[Tensor, Tensor]]:
        """For each item, the logits of its classes (N x classes) and of its attention (N x cells x cells)."""
        shared = (self.fine(middle) + functional.interpolate(self.coarse(late), scale_factor=2)).relu()
        return [head(shared) for head in self.heads]


class SuperSam(nn.Module):
    def __init__(self, spec: Spec, pretrained: bool = False) -> None:
        super().__init__()
        self.spec, self.size = spec, spec.size
        self.trunk = Trunk(spec, pretrained)
        self.judge = Judge([len(item.classes) for item in spec.items], attends=spec.variant != "plain")

    def logits(self, crops: Tensor) -> list[tuple[Tensor, Tensor]]:
        return self.judge(*self.trunk(crops))

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        """From N x size x size x RGB crops: each item's probabilities, then all maps, N x items x cells x cells."""
        classes, attention = zip(*self.logits(crops), strict=True)
        return *(logits.softmax(1) for logits in classes), torch.stack(attention, 1).sigmoid()

    def inherit(self, other: "SuperSam", trunk_only: bool) -> list[nn.Module]:
        """Take over and return another model's layers. An item that it lacks, or tells otherwise, starts anew."""
        self.trunk, judge = other.trunk, other.judge
        if not trunk_only and self.spec.variant == other.spec.variant:
            self.judge.fine, self.judge.coarse = judge.fine, judge.coarse
            heads = {(item.name, item.classes): head for item, head in zip(other.spec.items, judge.heads, strict=True)}
            for index, item in enumerate(self.spec.items):
                self.judge.heads[index] = heads.get((item.name, item.classes), self.judge.heads[index])
        theirs = set(other.modules())
        return [module for module in self.modules() if module in theirs and not list(module.children())]

    def save(self, path: Path) -> None:
        save_weights(self.state_dict(), self.spec, path)

    @classmethod
    def load(cls, path: Path) -> Self:
        model = cls(Spec.read(path))
        model.load_state_dict(load_file(path))
        return model.eval()
