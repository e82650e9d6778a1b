"""Measure a model on catalogued sets or on labelled folders of your own, or run one of the project's studies."""

import json
import sys
from argparse import ArgumentParser, Namespace
from itertools import count
from math import inf
from pathlib import Path

from ppe_core.cli.options import (
    DEFAULTS,
    add_label_options,
    add_model_options,
    add_root_option,
    given_classes,
    model_options,
)
from ppe_core.errors import InputError
from ppe_core.inspector import Inspector
from ppe_core.media.files import write_text
from ppe_core.render.terminal import printable
from ppe_core.two_stage import TwoStage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="SET|FOLDER", help="default: the sets that have an accuracy target")
    parser.add_argument("--split", choices=("train", "val", "test"), help="default: a set's test split, a whole folder")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a new folder under runs/")
    add_label_options(parser)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--crops", action="store_true", help="score the classifier alone, on the sets' labelled crops")
    kind.add_argument("--study", nargs="+", metavar="NAME", help="of the shipped models, such as table-1, or all")
    add_model_options(parser)
    add_root_option(parser)


def run(args: Namespace) -> int:
    from ppe_core.data.catalogue import default_root

    root = args.root or default_root()
    out = args.out or next(path for n in count(1) if not (path := Path("runs", f"evaluation-{n}")).exists())
    if out.is_file():
        raise InputError(f"{out}: not a folder")
    if (args.classes or args.format) and (args.crops or not any(Path(name).is_dir() for name in args.names)):
        raise InputError("--classes and --format go with a folder")
    status = (_studies if args.study else _crops if args.crops else _photos)(args, root, out)
    print(printable(f"Wrote {out}"), file=sys.stderr)
    return status


def _photos(args: Namespace, root: Path, out: Path) -> int:
    from ppe_core.data.catalogue import SCORED_SETS, SETS
    from ppe_core.data.class_names import renamed
    from ppe_core.data.download import fetched
    from ppe_core.data.formats.folder import read_folder
    from ppe_core.evaluation.assessment import FOLDER_MAX_SIDE, assess
    from ppe_core.evaluation.report import write_report

    inspector, photos = Inspector(**model_options(args)), {}
    report: dict[str, dict[str, object]] = {}
    for name in args.names or [name for name in SCORED_SETS if SETS[name].entries(args.split or "test")]:
        is_folder = bool(args.names) and Path(name).is_dir()
        if is_folder and name in SETS:
            raise InputError(f"{name} is both a set and a folder here; write ./{name} for the folder")
        if is_folder:
            found = [photo for photo in read_folder(Path(name), args.format) if args.split in (None, photo.split)]
            photos[name], classes = renamed(found, inspector.items, given_classes(args.classes))
            report[name] = {"classes": classes}
        elif name in SETS:
            photos[name], report[name] = fetched(name, root, args.split or "test"), {}
        else:
            raise InputError(f"{name}: neither a folder nor one of the sets {', '.join(SETS)}")
        if not photos[name]:
            raise InputError(f"{name} has no {args.split or 'test'} split")
    for number, name in enumerate(photos, 1):
        assessment = assess(inspector, photos[name], inf if name in SETS else FOLDER_MAX_SIDE)
        report[name] |= assessment.metrics()
        write_report(assessment, out / f"{number}-{photos[name][0].dataset}" if len(photos) > 1 else out)
    write_text(out / "metrics.json", text := json.dumps(report, indent=2))
    print(text)
    return 2 if any(found["unreadable"] for found in report.values()) else 0


def _crops(args: Namespace, root: Path, out: Path) -> int:
    from ppe_core.evaluation.crops import crop_scores, labelled_crops

    if not isinstance(model := Inspector(**model_options(args)).model, TwoStage):
        raise InputError(f"{args.model} has no classifier to score on crops")
    table = crop_scores(model.classifier, labelled_crops(root, args.names, args.split or "test"))
    write_text(out / "crops.csv", table.to_csv(index=False, lineterminator="\n"))
    print(table.to_string(index=False))
    return 0


def _studies(args: Namespace, root: Path, out: Path) -> int:
    from ppe_core.evaluation.studies import STUDIES

    if args.names or args.split or model_options(args) != DEFAULTS:
        raise InputError("a study chooses its own sets, splits and models")
    if unknown := set(args.study) - {*STUDIES, "all"}:
        raise InputError(f"unknown study {unknown.pop()!r}; choose from {', '.join(STUDIES)} or all")
    for name in STUDIES if "all" in args.study else args.study:
        table = STUDIES[name](root, out)
        write_text(out / f"{name}.csv", table.to_csv(index=False, lineterminator="\n"))
        print(name, table.to_string(index=False, na_rep=""), sep="\n", flush=True)
    return 0
