"""Check photos and folders of photos."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console

from ppe_core.cli.options import add_model_options, add_policy_options, model_options, photos_in
from ppe_core.errors import PhotoError
from ppe_core.inspector import Inspector
from ppe_core.media.files import output_paths, staged
from ppe_core.render.terminal import printable, report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="photos, or folders to search")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per photo")
    add_policy_options(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="write annotated photos here")
    parser.add_argument("--report", type=Path, metavar="DIR", help="write a page to print, CSV and JSON here")
    parser.add_argument("--show-faces", action="store_true", help="do not blur them in that page")
    add_model_options(parser)


def run(args: Namespace) -> int:
    photos = photos_in(args.paths, skip=args.out)
    inspector = Inspector(args.require, policy=args.policy, **model_options(args))
    for folder in filter(None, (args.out, args.report)):
        folder.mkdir(parents=True, exist_ok=True)
    summary = None
    if args.report:
        from ppe_core.render.report import FILES, Report

        summary = Report(inspector.items, inspector.required, blur=not args.show_faces)
    outputs = output_paths(photos, args.out, ".jpg") if args.out else {}
    console = Console(width=None if sys.stdout.isatty() else 1000)  # a line in a pipe is never folded
    unreadable = violations = False
    for photo in photos:
        try:
            inspection = inspector.check(photo)
        except PhotoError as error:
            unreadable = True
            print(printable(f"ppe: {error}"), file=sys.stderr)
            if args.json:
                print(json.dumps(error.to_dict()), flush=True)
            if summary:
                summary.add_error(error)
            continue
        if summary:
            summary.add(inspection)
        violations |= any(person.compliant is False for person in inspection.people)
        if args.json:
            print(json.dumps(inspection.to_dict()), flush=True)
        else:
            console.print(report(inspection))
        if outputs:
            with staged(outputs[photo]) as draft:
                inspection.annotated().save(draft, quality=92)
    if summary:
        summary.write([output_paths([name], args.report, name.suffix)[name] for name in map(Path, FILES)])
    return 2 if unreadable else int(violations and args.fail_on_violation)
