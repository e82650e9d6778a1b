"""Check photos and folders of photos. After a kill, the same command carries on."""

import json
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from importlib.util import find_spec
from pathlib import Path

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
from ppe_core.render.terminal import following, printable, report, standard_output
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
    uses_ray = bool(args.ray or args.ray_address)
    _refuse_early(args, uses_ray)
    photos = photos_in(args.paths, skip=args.out)
    cores = cv2.getNumberOfCPUs() if len(photos) >= MANY and not uses_ray else None
    inspector = Inspector(args.require, policy=args.policy, cores=cores, **model_options(args))
    for folder in filter(None, (args.out, args.report)):
        folder.mkdir(parents=True, exist_ok=True)
    summary = None
    if args.report:
        from ppe_core.render.report import FILES, Report

        summary = Report(inspector.items, inspector.required, blur=not args.show_faces)
    console = standard_output()
    done, unreadable, violations = 0, False, False
    with Journal(_settings(args, inspector)) as journal, ExitStack() as stack:
        stack.enter_context(_ended_by_sigterm())
        check = stack.enter_context(_on_ray(args, inspector)) if uses_ray else partial(in_lanes, inspector)
        write = args.results and stack.enter_context(results_file(args.results, inspector.items))
        stack.enter_context(following("Checking", lambda: done, len(photos)))
        stack.enter_context(redirect_stdout(sys.stderr))  # Ray prints its news
        for entry in entries(photos, check, journal, args.out):
            done += 1
            if write:
                write(entry.record)
            if args.json:
                console.out(json.dumps(entry.record), highlight=False)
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


def _refuse_early(args: Namespace, uses_ray: bool) -> None:
    if uses_ray and not find_spec("ray"):
        raise InputError('this needs the ray extra: pip install -e ".[ray]" in a clone, or pip install "ray[data]"')
    if not args.results:
        return
    if args.results.suffix.lower() not in SUFFIXES:
        raise InputError(f"{args.results}: the name must end in {' or '.join(SUFFIXES)}")
    if os.path.lexists(args.results):
        raise InputError(f"{args.results} is there already: delete it, or choose another name")
    if args.results.suffix.lower() == ".parquet" and not find_spec("pyarrow"):
        raise InputError("writing Parquet needs PyArrow: pip install pyarrow")


@contextmanager
def _on_ray(args: Namespace, inspector: Inspector) -> Iterator[Check]:
    # Ray reads these on import.
    os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")  # it logs as an error what Ray Data always does
    if not args.ray_address:  # keeps to loopback, on Linux too: whoever reaches a cluster can run code on it
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    print("Starting Ray", file=sys.stderr)
    from ppe_core.batch.cluster import connected, on_ray

    # A worker has the shipped weights in a place of its own, and is in another folder.
    options = {name: value for name, value in model_options(args).items() if value != DEFAULTS[name]}
    for name in options.keys() & {"model", "detector"}:
        options[name] = os.path.abspath(options[name]) if os.path.isfile(options[name]) else options[name]
    with connected(args.ray_address):
        yield partial(on_ray, options | {"require": inspector.required})


@contextmanager
def _ended_by_sigterm() -> Iterator[None]:
    """So that drafts are deleted, and the terminal gets its cursor back."""
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _settings(args: Namespace, inspector: Inspector) -> tuple[object, ...]:
    """What makes one run the same as another."""
    weights = [fingerprint(find_model(args.model)), fingerprint(Path(args.detector))]
    places = [path and path.absolute() for path in (*args.paths, args.out)]
    code = max(path.stat().st_mtime_ns for path in Path(__file__).parents[1].rglob("*.py"))
    return code, weights, places, inspector.required, inspector.backend, args.min_score
