"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from ppe_core.errors import InputError
from ppe_core.media.photos import find_photos
from ppe_core.runtime.backends import BACKENDS
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR, MODELS

DEFAULTS = {"model": DEFAULT_MODEL, "detector": DETECTOR, "backend": "auto", "min_score": None}


def add_model_options(parser: ArgumentParser) -> None:
    models = f"{', '.join(MODELS)}, or a path from `ppe train` (default: {DEFAULT_MODEL})"
    parser.add_argument("--model", metavar="NAME", help=models)
    parser.add_argument("--detector", metavar="FILE.pt", help="an Ultralytics model with a person class")
    parser.add_argument("--backend", choices=BACKENDS, help="auto: CUDA if present, else OpenVINO")
    parser.add_argument("--min-score", type=float, metavar="X", help="the detection score that a head needs, 0.01 to 1")
    parser.set_defaults(**DEFAULTS)


def model_options(args: Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in DEFAULTS}


def photos_in(paths: list[Path], skip: Path | None = None) -> list[Path]:
    if not (photos := find_photos(paths, skip)):
        raise InputError(f"no photos in {', '.join(map(str, paths))}")
    return photos


def add_root_option(parser: ArgumentParser) -> None:
    parser.add_argument("--root", type=Path, metavar="DIR", help="where sets are kept (default: $PPE_DATA, or a cache)")
