"""SSD-Mask's features: SSD512 on VGG16, with Mish, a pyramid over the four lowest maps, and pointwise attention."""

from collections import OrderedDict
from itertools import pairwise

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models import vgg
from torchvision.ops import FeaturePyramidNetwork

from ppe_core.runtime.specs import MaskSpec

VGG = "vgg16.tv_in1k"
POOL2, CONV4_3, POOL5 = 9, 23, 30  # places in VGG16's layers
WIDTHS = (512, 1024, 512, 256, 256, 256, 256)  # conv4_3, conv7, then conv8_2 to conv12_2
PYRAMID_LEVELS, PYRAMID_WIDTH = 4, 256
SCALES = (20, 51, 133, 215, 296, 378, 460, 542)  # SSD512's for small objects, in pixels


class PointwiseAttention(nn.Conv2d):
    def forward(self, features: Tensor) -> Tensor:
        return features * super().forward(features).sigmoid()


class SsdMask(nn.Module):
    strides = (8, 16, 32, 64, 128, 256, 512)
    anchor_sides = tuple((side, (side * larger) ** 0.5) for side, larger in pairwise(SCALES))

    def __init__(self, spec: MaskSpec, pretrained: bool) -> None:
        super().__init__()
        activate = nn.Mish if "mish" in spec.ingredients else nn.ReLU
        plain = vgg.make_layers(vgg.cfgs["D"])
        if pretrained:
            plain.load_state_dict(timm.create_model(VGG, pretrained=True).get_submodule("features").state_dict())
        layers = [activate() if isinstance(layer, nn.ReLU) else layer for layer in plain]
        conv6, conv7 = _conv(512, 1024, 3, padding=6, dilation=6), _conv(1024, 1024, 1)
        self.stages = nn.ModuleList([
            nn.Sequential(*layers[:CONV4_3]),
            nn.Sequential(*layers[CONV4_3:POOL5], nn.MaxPool2d(3, 1, 1), conv6, activate(), conv7, activate()),
        ])  # fmt: skip
        for before, after in pairwise(WIDTHS[1:]):
            squeeze, shrink = _conv(before, after // 2, 1), _conv(after // 2, after, 3, stride=2, padding=1)
            self.stages.append(nn.Sequential(squeeze, activate(), shrink, activate()))
        self.early = layers[:POOL2]
        self.scale = nn.Parameter(torch.full((WIDTHS[0],), 20.0))  # SSD normalises conv4_3, whose values are larger
        self.widths, self.pyramid = list(WIDTHS), None
        if "pyramid" in spec.ingredients:
            self.pyramid = FeaturePyramidNetwork(self.widths[:PYRAMID_LEVELS], PYRAMID_WIDTH)
            self.widths[:PYRAMID_LEVELS] = [PYRAMID_WIDTH] * PYRAMID_LEVELS
        attends = "spatial-attention" in spec.ingredients
        self.attention = nn.ModuleList(PointwiseAttention(w, w, 1) if attends else nn.Identity() for w in self.widths)

    def forward(self, images: Tensor) -> list[Tensor]:
        levels = [images]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        levels[:2] = [functional.normalize(levels[1]) * self.scale[:, None, None]]
        if self.pyramid:
            levels[:PYRAMID_LEVELS] = self.pyramid(OrderedDict(zip("4789", levels, strict=False))).values()
        return [attend(level) for attend, level in zip(self.attention, levels, strict=True)]


def _conv(before: int, after: int, kernel: int, stride: int = 1, padding: int = 0, dilation: int = 1) -> nn.Conv2d:
    """With no batch normalisation, torch's default start would fade the signal at each layer."""
    conv = nn.Conv2d(before, after, kernel, stride, padding, dilation)
    nn.init.xavier_uniform_(conv.weight)
    return conv
