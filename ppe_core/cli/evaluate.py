"""Measure a model on catalogued sets or on labelled folders of your own, or run one of the project's studies."""

import json
import sys
from argparse import ArgumentParser, Namespace
from itertools import count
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
    from ppe_core.evaluation.scoring import score

    inspector, classes = Inspector(**model_options(args)), given_classes(args.classes)
    metrics = score(inspector, args.names, root, out, split=args.split, label_format=args.format, classes=classes)
    print(json.dumps(metrics, indent=2))
    return 2 if any(found["unreadable"] for found in metrics.values()) else 0


def _crops(args: Namespace, root: Path, out: Path) -> int:
    from ppe_core.evaluation.crops import crop_scores, labelled_crops
    from ppe_core.evaluation.saving import save_table

    if not isinstance(model := Inspector(**model_options(args)).model, TwoStage):
        raise InputError(f"{args.model} has no classifier to score on crops")
    table = crop_scores(model.classifier, labelled_crops(root, args.names, args.split or "test"))
    save_table(table, out / "crops.csv")
    print(table.to_string(index=False))
    return 0


def _studies(args: Namespace, root: Path, out: Path) -> int:
    from ppe_core.evaluation.saving import save_table
    from ppe_core.evaluation.studies import STUDIES

    if args.names or args.split or model_options(args) != DEFAULTS:
        raise InputError("a study chooses its own sets, splits and models")
    if unknown := set(args.study) - {*STUDIES, "all"}:
        raise InputError(f"unknown study {unknown.pop()!r}; choose from {', '.join(STUDIES)} or all")
    for name in STUDIES if "all" in args.study else args.study:
        table = STUDIES[name](root, out)
        save_table(table, out / f"{name}.csv")
        print(name, table.to_string(index=False, na_rep=""), sep="\n", flush=True)
    return 0
