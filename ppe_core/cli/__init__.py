"""Checks who wears a hard hat, mask, hi-vis vest and boots."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from ppe_core.cli import adapt, bench, check, data, demo, deploy, evaluate, export, train, watch
from ppe_core.errors import InputError
from ppe_core.render.terminal import printable

# Each command imports what is slow to import only when it runs.
COMMANDS = (check, watch, demo, deploy, data, train, evaluate, adapt, bench, export)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse repeats what it does not understand, and an address can hold a password."""
        super().error(re.sub(r"\w+://\S+", "(an address)", message))


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="ppe", description=__doc__)
    parser.add_argument("--version", action="version", version=version("ppe-checker"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in COMMANDS:
        command = commands.add_parser(module.__name__.split(".")[-1], help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the terminal's encoding lacks
    try:
        return args.run(args)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(printable(f"ppe: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
