"""Check photos and folders of photos. After a kill, the same command carries on."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, redirect_stdout
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cv2

from ppe_core.batch.journal import Journal
from ppe_core.batch.lanes import in_lanes
from ppe_core.batch.run import Check, entries
from ppe_core.batch.tables import SUFFIXES, results_file
from ppe_core.cli.options import DEFAULTS, add_model_options, add_policy_options, model_options, photos_in
from ppe_core.errors import InputError
from ppe_core.inspector import Inspector
from ppe_core.media.files import output_paths
from ppe_core.media.photos import read_photo
from ppe_core.render.terminal import following, print_line, printable, report, standard_output
from ppe_core.runtime.weights import find_model, fingerprint

MANY = 10  # photos, from which the last result matters more than the first


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="photos, or folders to search")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per photo")
    add_policy_options(parser)
    parser.add_argument("--results", type=Path, metavar="FILE", help="write a .jsonl or .parquet file, not tables")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write annotated photos here")
    parser.add_argument("--report", type=Path, metavar="DIR", help="write a page to print, CSV and JSON here")
    parser.add_argument("--show-faces", action="store_true", help="do not blur them in that page")
    parser.add_argument("--ray", action="store_true", help="check on a Ray cluster that is started on this machine")
    parser.add_argument("--ray-address", metavar="HOST:PORT", help="check on this Ray cluster")
    add_model_options(parser)


def run(args: Namespace) -> int:
    _refuse_early(args)
    photos = photos_in(args.paths, skip=args.out)
    inspector, check = _checker(args, len(photos))
    for folder in filter(None, (args.out, args.report)):
        folder.mkdir(parents=True, exist_ok=True)
    summary = None
    if args.report:
        from ppe_core.render.report import FILES, Report

        summary = Report(inspector.items, inspector.required, blur=not args.show_faces)
    console = standard_output()
    done, unreadable, violations = 0, False, False
    with Journal(_settings(args, inspector)) as journal, ExitStack() as stack:
        write = args.results and stack.enter_context(results_file(args.results, inspector.items))
        stack.enter_context(following("Checking", lambda: done, len(photos)))
        stack.enter_context(redirect_stdout(sys.stderr))  # Ray prints its news
        for entry in entries(photos, check, journal, args.out):
            done += 1
            if write:
                write(entry.record)
            if args.json:
                print_line(console, json.dumps(entry.record))
            if entry.error:
                unreadable = True
                print(printable(f"ppe: {entry.error}"), file=sys.stderr)
                if summary:
                    summary.add_error(entry.error)
                continue
            inspection = entry.inspection(inspector.required)
            violations |= any(person.compliant is False for person in inspection.people)
            if summary:
                summary.add(inspection, partial(read_photo, inspection.source))
            if not (args.json or write):
                console.print(report(inspection))
        if summary:
            summary.write([output_paths([name], args.report, name.suffix)[name] for name in map(Path, FILES)])
    return 2 if unreadable else int(violations and args.fail_on_violation)


def _refuse_early(args: Namespace) -> None:
    if (args.ray or args.ray_address) and not find_spec("ray"):
        raise InputError('this needs the ray extra: pip install -e ".[ray]" in a clone, or pip install "ray[data]"')
    if not args.results:
        return
    if args.results.suffix.lower() not in SUFFIXES:
        raise InputError(f"{args.results}: the name must end in {' or '.join(SUFFIXES)}")
    if os.path.lexists(args.results):
        raise InputError(f"{args.results} is there already: delete it, or choose another name")
    if args.results.suffix.lower() == ".parquet" and not find_spec("pyarrow"):
        raise InputError("writing Parquet needs PyArrow: pip install pyarrow")


def _checker(args: Namespace, photos: int) -> tuple[Inspector, Check]:
    """With an inspector of this machine, which knows the items and has refused bad options."""
    load = partial(Inspector, args.require, policy=args.policy, **model_options(args))
    if args.ray or args.ray_address:
        # Ray reads these on import.
        os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")  # it logs as an error what Ray Data always does
        if not args.ray_address:  # keeps to loopback, on Linux too: whoever reaches a cluster can run code on it
            os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        from ppe_core.batch.cluster import on_ray

        inspector = load()
        return inspector, partial(on_ray, _remote_options(args, inspector), address=args.ray_address)
    inspector = load(cores=cv2.getNumberOfCPUs() if photos >= MANY else None)
    return inspector, partial(in_lanes, inspector)


def _remote_options(args: Namespace, inspector: Inspector) -> dict[str, Any]:
    """A worker has the shipped weights in a place of its own, and is in another folder."""
    options = {name: value for name, value in model_options(args).items() if value != DEFAULTS[name]}
    for name in options.keys() & {"model", "detector"}:
        options[name] = os.path.abspath(options[name]) if os.path.isfile(options[name]) else options[name]
    return options | {"require": inspector.required}


def _settings(args: Namespace, inspector: Inspector) -> tuple[object, ...]:
    """What makes one run the same as another."""
    weights = [fingerprint(find_model(args.model)), fingerprint(Path(args.detector))]
    places = [path and path.absolute() for path in (*args.paths, args.out)]
    return version("ppe-checker"), weights, places, inspector.required, inspector.backend, args.min_score
