"""Write the models as ONNX for other runtimes."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from ppe_core.cli.options import add_root_option
from ppe_core.errors import InputError
from ppe_core.render.terminal import printable
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR, MODELS, find_model, installed

PEOPLE = "people"  # the first stage, which is no `--model` to the other commands


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="each model goes to DIR/NAME.onnx")
    models = f"{PEOPLE}, {', '.join(MODELS)}, a path or hf://OWNER/REPO/FILE (default: all that are installed)"
    parser.add_argument("--model", metavar="NAME", help=models)
    parser.add_argument("--overwrite", action="store_true", help="replace ONNX files that are there already")
    formats = "openvino rebuilds the default model's shipped forms in DIR/openvino, from the sets in --root"
    parser.add_argument("--format", choices=("onnx", "openvino"), default="onnx", help=formats)
    add_root_option(parser)


def run(args: Namespace) -> int:
    for path in _onnx(args) if args.format == "onnx" else _openvino(args):
        print(printable(str(path)), flush=True)
    return 0


def _onnx(args: Namespace) -> Iterator[Path]:
    if not find_spec("onnx"):
        raise InputError('writing ONNX needs the onnx extra: pip install -e ".[onnx]" in a clone, or pip install onnx')
    targets = {args.out / f"{name}.onnx": weights for name, weights in _chosen(args.model).items()}
    if not args.overwrite and (taken := [target.name for target in targets if os.path.lexists(target)]):
        raise InputError(f"{args.out} already holds {', '.join(taken)}: name another folder, or add --overwrite")
    from ppe_core.runtime.onnx_export import write_onnx

    for target, weights in targets.items():
        write_onnx(weights, target)
        yield target


def _chosen(model: str | None) -> dict[str, Path]:
    """Weights by the name of their ONNX file."""
    if model is None:
        return {PEOPLE: DETECTOR} | {name: weights for name in MODELS if (weights := installed(name))}
    if model == PEOPLE:
        return {PEOPLE: DETECTOR}
    return {Path(model).stem: find_model(model)}


def _openvino(args: Namespace) -> Iterator[Path]:
    if args.model is not None:
        raise InputError("--format openvino rebuilds the default model, and takes no --model")
    if not find_spec("nncf"):
        raise InputError("quantising the detector needs NNCF: pip install nncf")
    from ppe_core.data.catalogue import default_root
    from ppe_core.runtime.conversions import convert, converted_path, save
    from ppe_core.training.quantise import quantise

    classifier = MODELS[DEFAULT_MODEL]
    models = {
        converted_path(classifier, "classifier"): convert(classifier, "classifier"),
        converted_path(DETECTOR, "detector"): quantise(convert(DETECTOR, "detector"), args.root or default_root()),
    }
    for name, model in models.items():
        save(model, args.out / name)
        yield args.out / name
