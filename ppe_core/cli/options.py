"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from ppe_core.errors import InputError
from ppe_core.media.photos import find_photos
from ppe_core.policy import DEFAULT_POLICY, POLICIES
from ppe_core.runtime.backends import BACKENDS
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR, MODELS

DEFAULTS = {"model": DEFAULT_MODEL, "detector": DETECTOR, "backend": "auto", "min_score": None}


def add_policy_options(parser: ArgumentParser) -> None:
    rule = parser.add_mutually_exclusive_group()
    rule.add_argument("--require", metavar="ITEMS", help="such as helmet,vest; from helmet, mask, vest and boots")
    rule.add_argument("--policy", choices=POLICIES, help=f"a preset of required items (default: {DEFAULT_POLICY})")
    parser.add_argument("--fail-on-violation", action="store_true", help="exit with 1 if anyone is in violation")


def add_model_options(parser: ArgumentParser) -> None:
    models = f"{', '.join(MODELS)}, a path or hf://OWNER/REPO/FILE (default: {DEFAULT_MODEL})"
    parser.add_argument("--model", metavar="NAME", help=models)
    parser.add_argument("--detector", metavar="FILE.pt", help="an Ultralytics model with a person class")
    parser.add_argument("--backend", choices=BACKENDS, help="auto: CUDA if present, else OpenVINO")
    parser.add_argument("--min-score", type=float, metavar="X", help="the detection score that a head needs, 0.01 to 1")
    parser.set_defaults(**DEFAULTS)


def model_options(args: Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in DEFAULTS}


def model_flags(args: Namespace) -> list[str]:
    """To hand the options on to another `ppe` command."""
    return [f"--{name.replace('_', '-')}={value}" for name, value in model_options(args).items() if value is not None]


def photos_in(paths: list[Path], skip: Path | None = None) -> list[Path]:
    if not (photos := find_photos(paths, skip)):
        raise InputError(f"no photos in {', '.join(map(str, paths))}")
    return photos


def add_root_option(parser: ArgumentParser) -> None:
    parser.add_argument("--root", type=Path, metavar="DIR", help="where sets are kept (default: $PPE_DATA, or a cache)")


def add_device_option(parser: ArgumentParser) -> None:
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")


def add_page_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="default: the first free one from 7860")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def add_label_options(parser: ArgumentParser) -> None:
    parser.add_argument("--classes", action="append", default=[], metavar="NAME=ITEM/STATE,...", help="in a folder")
    parser.add_argument("--format", choices=("yolo", "voc", "coco"), help="which to read, if a folder holds several")


def given_classes(options: list[str]) -> dict[str, str]:
    pairs = [pair.rpartition("=") for option in options for pair in option.split(",")]
    if wrong := [meaning for name, _, meaning in pairs if not name]:
        raise InputError(f"--classes {wrong[0]}: expected NAME=ITEM/STATE, such as hat=helmet/worn")
    return {name.strip(): meaning.strip() for name, _, meaning in pairs}


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError("must be between 1 and 65535")
    return int(text)
