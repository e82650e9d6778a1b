"""Start the app in a browser."""

from argparse import ArgumentParser, Namespace

from ppe_core.cli.options import add_model_options, model_options
from ppe_core.errors import InputError
from ppe_core.inspector import Inspector


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free one from 7860")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_model_options(parser)


def run(args: Namespace) -> int:
    if args.port is not None and not 0 < args.port < 2**16:
        raise InputError("--port must be between 1 and 65535")
    from ppe_demo.app import launch  # the folder `demo/` is installed under this name

    launch(Inspector(**model_options(args)), args.port, open_browser=not args.no_browser)
    return 0
