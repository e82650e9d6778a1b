"""Start the app in a browser."""

from argparse import ArgumentParser, Namespace

from ppe_core.cli.options import add_model_options, add_page_options, model_options


def add_arguments(parser: ArgumentParser) -> None:
    add_page_options(parser)
    add_model_options(parser)


def run(args: Namespace) -> int:
    from ppe_demo.app import launch  # the folder `demo/` is installed under this name

    launch(model_options(args), args.port, open_browser=not args.no_browser)
    return 0
