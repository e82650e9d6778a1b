"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from ppe_core.errors import InputError
from ppe_core.media.photos import find_photos
from ppe_core.runtime.backends import BACKENDS
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR


def add_model_options(parser: ArgumentParser) -> None:
    parser.add_argument("--model", default=DEFAULT_MODEL, metavar="NAME", help="super-sam, or a path from `ppe train`")
    parser.add_argument(
        "--detector", default=DETECTOR, metavar="FILE.pt", help="an Ultralytics model with a person class"
    )
    parser.add_argument("--backend", default="auto", choices=BACKENDS, help="auto: CUDA if present, else OpenVINO")


def model_options(args: Namespace) -> dict[str, Any]:
    return {"model": args.model, "detector": args.detector, "backend": args.backend}


def photos_in(paths: list[Path], skip: Path | None = None) -> list[Path]:
    if not (photos := find_photos(paths, skip)):
        raise InputError(f"no photos in {', '.join(map(str, paths))}")
    return photos


def add_root_option(parser: ArgumentParser) -> None:
    parser.add_argument("--root", type=Path, metavar="DIR", help="where sets are kept (default: $PPE_DATA, or a cache)")
