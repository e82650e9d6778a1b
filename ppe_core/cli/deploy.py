"""Create or update a Hugging Face Space that runs the app."""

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
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils import validate_repo_id
    from ppe_demo.space import deploy, write_space

    if args.space.count("/") != 1:
        raise InputError(f"{args.space}: expected OWNER/SPACE")
    try:
        validate_repo_id(args.space)
    except HFValidationError as error:
        raise InputError(str(error)) from error
    if args.hardware not in (ids := [hardware.value for hardware in SpaceHardware]):
        raise InputError(f"unknown hardware {args.hardware!r}; choose from {', '.join(ids)}")
    if args.dry_run:
        write_space(args.dry_run)
        print(printable(f"Wrote {args.dry_run}, and uploaded nothing."))
    else:
        address = deploy(args.space, args.hardware, args.private)
        print(f"Deployed {address} on {args.hardware}. Its build takes minutes.")
    return 0
