"""Where weights are: shipped, in a folder of the user's, or in a Hub repository."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from ppe_core.errors import InputError

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, beside it in a checkout.
WEIGHTS = _PACKAGE / "weights" if (_PACKAGE / "weights").is_dir() else _PACKAGE.parent / "weights"
DETECTOR = WEIGHTS / "people-yolo11n.pt"
PEER = WEIGHTS / "onestage-yolo11n.pt"
PEER_SIZE = 640  # what Ultralytics runs it at
CLASSIFIERS = {name: WEIGHTS / f"{name}.safetensors" for name in ("super-sam", "sam", "plain")}
MASK_DETECTORS = {
    "retinafacemask": WEIGHTS / "large" / "retinafacemask.safetensors",  # `large` is not in the wheel
    "retinafacemask-light": WEIGHTS / "retinafacemask-light.safetensors",
    "ssd-mask": WEIGHTS / "large" / "ssd-mask.safetensors",
}
MODELS = {**CLASSIFIERS, "one-stage": PEER, **MASK_DETECTORS}
DEFAULT_MODEL = "super-sam"
HUB = "hf://"


def fingerprint(weights: Path) -> str:
    return hashlib.sha256(weights.read_bytes()).hexdigest()[:16]


def find_model(model: str | os.PathLike[str]) -> Path:
    """The weights of a model by name, by path or as `hf://OWNER/REPO/FILE`."""
    name = os.fspath(model)
    if name.startswith(HUB):
        return _from_hub(name)
    if (path := MODELS.get(name, Path(name))).is_file():
        return path
    if name not in MODELS:
        raise InputError(f"no model {name!r}: give {', '.join(MODELS)} or the path of a .safetensors file")
    if store := os.environ.get("PPE_WEIGHTS"):
        return find_model(f"{os.path.expanduser(store).rstrip('/')}/{path.name}")
    raise InputError(
        f"no trained weights for {name} are installed: set PPE_WEIGHTS to a folder or to {HUB}OWNER/REPO that holds "
        f"{path.name}, or train them on a GPU with `ppe train {name}`"
    )


def installed(name: str) -> Path | None:
    """A named model's weights, if they can be had."""
    with suppress(InputError):
        return find_model(name)
    return None


def _from_hub(address: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        owner, repository, file = address.removeprefix(HUB).split("/", 2)
        return Path(hf_hub_download(f"{owner}/{repository}", file))
    except (ValueError, OSError) as error:
        raise InputError(f"{address}: cannot be downloaded; expected a readable {HUB}OWNER/REPO/FILE") from error
