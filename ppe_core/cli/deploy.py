"""Create or update a Hugging Face Space that runs the app."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ppe_core.errors import InputError
from ppe_core.render.terminal import printable

ZERO_GPU = "zero-a10g"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("space", metavar="OWNER/SPACE")
    parser.add_argument("--hardware", default=ZERO_GPU, metavar="ID", help=f"such as t4-small (default: {ZERO_GPU})")
    parser.add_argument("--private", action="store_true", help="visible to its owner only")
    parser.add_argument("--dry-run", type=Path, metavar="DIR", help="only write what would be uploaded")


def run(args: Namespace) -> int:
    from huggingface_hub import SpaceHardware
    from ppe_demo.space import deploy, write_space

    if not re.fullmatch(r"\w([\w.-]*\w)?/\w([\w.-]{0,94}\w)?", args.space, re.ASCII) or re.search(
        r"--|\.\.", args.space
    ):
        raise InputError(f"{args.space}: expected OWNER/SPACE, in letters, digits and single hyphens")
    if args.hardware not in (ids := [hardware.value for hardware in SpaceHardware]):
        raise InputError(f"unknown hardware {args.hardware!r}; choose from {', '.join(ids)}")
    if args.dry_run:
        write_space(args.dry_run)
        print(printable(f"Wrote {args.dry_run}, and uploaded nothing."))
    else:
        print(
            f"Deployed {deploy(args.space, args.hardware, args.private)} on {args.hardware}. Its build takes minutes."
        )
    return 0
