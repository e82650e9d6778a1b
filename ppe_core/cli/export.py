"""Rebuild the OpenVINO forms of the default model."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from ppe_core.cli.options import add_root_option
from ppe_core.errors import InputError
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR, MODELS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="they are written to DIR/openvino")
    add_root_option(parser)


def run(args: Namespace) -> int:
    if not find_spec("nncf"):
        raise InputError("quantising the detector needs NNCF: pip install nncf")
    from ppe_core.data.catalogue import default_root
    from ppe_core.runtime.openvino_network import convert, converted_path, save
    from ppe_core.training.quantise import quantise

    classifier = MODELS[DEFAULT_MODEL]
    models = {
        converted_path(classifier, "classifier"): convert(classifier, "classifier"),
        converted_path(DETECTOR, "detector"): quantise(convert(DETECTOR, "detector"), args.root or default_root()),
    }
    for name, model in models.items():
        save(model, args.out / name)
        print(args.out / name)
    return 0
