"""What weights say about themselves: all that is needed to rebuild a network and feed it, in the file's header."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError, safe_open

from ppe_core.errors import InputError
from ppe_core.items import Item, Part

# What each paper adds to its baseline. A recipe can leave any of them out.
INGREDIENTS = {
    "retinafacemask": ("context-attention", "transfer"),
    "ssd-mask": ("fitted-anchors", "mish", "pyramid", "spatial-attention", "focal-loss"),
}


@dataclass(frozen=True, kw_only=True)
class Header:
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[float, float, float] = (0.229, 0.224, 0.225)
    provenance: dict[str, Any] = field(default_factory=dict)
    format: Literal[1] = 1

    def header(self) -> dict[str, str]:
        return {"ppe": TypeAdapter(type(self)).dump_json(self).decode()}

    @classmethod
    def read(cls, path: Path) -> Self:
        if not isinstance(spec := read_spec(path), cls):
            raise InputError(f"{path}: weights of another kind of model")
        return spec


@dataclass(frozen=True)
class Spec(Header):
    """A classifier's."""

    items: tuple[Item, ...]
    size: int  # of a crop, in pixels
    looseness: dict[Part, float]  # a crop's side over its region's longer side
    variant: Literal["plain", "sam", "super-sam"] = "super-sam"


@dataclass(frozen=True)
class MaskSpec(Header):
    """A mask detector's."""

    backbone: Literal["resnet50", "mobilenetv1", "vgg16"]
    size: int  # a photo's longer side, in pixels
    item: Item
    min_score: float
    ingredients: tuple[str, ...]
    ratios: tuple[float, ...]  # of the anchors, height over width
    width: float = 1  # MobileNetV1's share of its usual channels

    @property
    def items(self) -> tuple[Item, ...]:
        return (self.item,)

    @property
    def architecture(self) -> str:
        return "ssd-mask" if self.backbone == "vgg16" else "retinafacemask"


def read_spec(path: Path) -> Spec | MaskSpec:
    try:
        with safe_open(path, "numpy") as weights:
            return TypeAdapter(Spec | MaskSpec).validate_json((weights.metadata() or {})["ppe"])
    except (SafetensorError, KeyError, ValidationError) as error:
        raise InputError(f"{path}: not weights that this version of `ppe train` writes") from error
