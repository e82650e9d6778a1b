"""Where the shipped weights are, and what a classifier's weights say about themselves."""

import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError, safe_open

from ppe_core.errors import InputError
from ppe_core.items import Item, Part

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, beside it in a checkout.
WEIGHTS = _PACKAGE / "weights" if (_PACKAGE / "weights").is_dir() else _PACKAGE.parent / "weights"
DETECTOR = WEIGHTS / "people-yolo11n.pt"
PEER = WEIGHTS / "onestage-yolo11n.pt"
PEER_SIZE = 640  # what Ultralytics runs it at
CLASSIFIERS = {name: WEIGHTS / f"{name}.safetensors" for name in ("super-sam", "sam", "plain")}
MODELS = {**CLASSIFIERS, "one-stage": PEER}
DEFAULT_MODEL = "super-sam"


@dataclass(frozen=True)
class Spec:
    """All that is needed to rebuild a classifier and feed it, stored in its weights' header."""

    items: tuple[Item, ...]
    size: int  # of a crop, in pixels
    looseness: dict[Part, float]  # a crop's side over its region's longer side
    variant: Literal["plain", "sam", "super-sam"] = "super-sam"
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[float, float, float] = (0.229, 0.224, 0.225)
    provenance: dict[str, Any] = field(default_factory=dict)
    format: Literal[1] = 1

    def header(self) -> dict[str, str]:
        return {"ppe": TypeAdapter(Spec).dump_json(self).decode()}

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with safe_open(path, "numpy") as weights:
                return TypeAdapter(cls).validate_json((weights.metadata() or {})["ppe"])
        except (SafetensorError, KeyError, ValidationError) as error:
            raise InputError(f"{path}: not weights that this version of `ppe train` writes") from error


def fingerprint(weights: Path) -> str:
    return hashlib.sha256(weights.read_bytes()).hexdigest()[:16]


def find_model(model: str | os.PathLike[str]) -> Path:
    """The weights of a shipped model by name, or a path."""
    path = MODELS.get(str(model), Path(model))
    if not path.is_file():
        raise InputError(f"no model {str(model)!r}: give {', '.join(MODELS)} or the path of a .safetensors file")
    return path
