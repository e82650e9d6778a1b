"""RetinaFaceMask's features: a backbone, the pyramid P3 to P5, and a context attention module on each level."""

from collections import OrderedDict

import timm
import torch
from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation, FeaturePyramidNetwork

from ppe_core.models.parts import SpatialAttention
from ppe_core.runtime.specs import MaskSpec

RESNET = "resnet50.a1_in1k"
MOBILENET = ((32, 64), (128, 128), (256, 256), (512,) * 6, (1024, 1024))  # each layer's channels, at strides 2 to 32


class MobileNetV1(nn.Module):
    """At any width, which timm does not offer. Gives the features at strides 8, 16 and 32."""

    def __init__(self, width: float) -> None:
        super().__init__()
        stages = [[round(width * channels) for channels in stage] for stage in MOBILENET]
        self.stages, self.channels, before = nn.ModuleList(), [stage[-1] for stage in stages[-3:]], 3
        for widths in stages:
            self.stages.append(stage := nn.Sequential())
            for index, after in enumerate(widths):
                stride = 1 if index else 2
                if before == 3:
                    stage.append(Conv2dNormActivation(before, after, stride=stride))
                else:
                    stage.append(Conv2dNormActivation(before, before, stride=stride, groups=before))
                    stage.append(Conv2dNormActivation(before, after, 1))
                before = after

    def forward(self, images: Tensor) -> list[Tensor]:
        levels = [images]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        return levels[-3:]


class ContextAttention(nn.Module):
    """Branches of one, two and three 3 x 3 filters, then attention to channels and to places."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList(
            nn.Sequential(Conv2dNormActivation(width, part), *(Conv2dNormActivation(part, part) for _ in range(more)))
            for more, part in enumerate((width // 2, width // 4, width // 4))
        )
        self.channels = nn.Sequential(nn.Linear(width, width // 8), nn.ReLU(), nn.Linear(width // 8, width))
        self.places = SpatialAttention(3)

    def forward(self, level: Tensor) -> Tensor:
        context = torch.cat([branch(level) for branch in self.branches], 1)
        channels = self.channels(context.mean((2, 3))) + self.channels(context.amax((2, 3)))
        context = context * channels.sigmoid()[..., None, None]
        return context * self.places(context).sigmoid()


class RetinaFaceMask(nn.Module):
    strides = (8, 16, 32)
    anchor_sides = ((12, 20, 32), (50, 80, 128), (200, 320, 500))

    def __init__(self, spec: MaskSpec, pretrained: bool) -> None:
        super().__init__()
        self.backbone: nn.Module
        if spec.backbone == "resnet50":
            self.backbone = timm.create_model(RESNET, pretrained, features_only=True, out_indices=(2, 3, 4))
            self.early = [self.backbone.get_submodule(name) for name in ("conv1", "bn1", "layer1")]
            channels, width = [512, 1024, 2048], 256
        else:
            self.backbone, self.early = (light := MobileNetV1(spec.width)), []
            channels, width = light.channels, 32 + light.channels[0] // 2
        self.widths = [width] * len(channels)
        self.pyramid = FeaturePyramidNetwork(channels, width, norm_layer=nn.BatchNorm2d)
        attends = "context-attention" in spec.ingredients
        self.attention = nn.ModuleList(ContextAttention(width) if attends else nn.ReLU() for _ in self.strides)

    def forward(self, images: Tensor) -> list[Tensor]:
        levels = self.pyramid(OrderedDict(zip("345", self.backbone(images), strict=True))).values()
        return [attend(level) for attend, level in zip(self.attention, levels, strict=True)]
