"""What more than one of the papers' networks use: two layers, and the writing of weights."""

from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from ppe_core.media.files import staged
from ppe_core.runtime.specs import Header


class Normalise(nn.Module):
    """From N x H x W x RGB in uint8 to what an ImageNet backbone expects."""

    mean: Tensor
    std: Tensor

    def __init__(self, spec: Header) -> None:
        super().__init__()
        self.register_buffer("mean", 255 * torch.tensor(spec.mean).view(3, 1, 1), persistent=False)
        self.register_buffer("std", 255 * torch.tensor(spec.std).view(3, 1, 1), persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        return (images.permute(0, 3, 1, 2).float() - self.mean) / self.std


class SpatialAttention(nn.Module):
    """Maximum and mean over the channels, then one filter. Returns logits."""

    def __init__(self, kernel: int) -> None:
        super().__init__()
        self.filter = nn.Conv2d(2, 1, kernel, padding=kernel // 2)

    def forward(self, features: Tensor) -> Tensor:
        return self.filter(torch.cat([features.amax(1, keepdim=True), features.mean(1, keepdim=True)], 1))


def save_weights(state: dict[str, Tensor], spec: Header, path: Path) -> None:
    with staged(path) as draft:
        save_file({name: tensor.cpu().contiguous() for name, tensor in state.items()}, draft, spec.header())
