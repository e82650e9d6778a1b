"""List or download the public data sets, or count the labels in a folder of your own."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ppe_core.cli.options import add_root_option
from ppe_core.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="sets to download; with none, the sets are listed")
    parser.add_argument("--all", action="store_true", help="download every set")
    parser.add_argument("--split", choices=("train", "val", "test"), help="only this split")
    add_root_option(parser)
    parser.add_argument("--labels", type=Path, metavar="FOLDER", help="count a folder's YOLO, VOC or COCO labels")
    parser.add_argument("--format", choices=("yolo", "voc", "coco"), help="which to read, if FOLDER holds several")


def run(args: Namespace) -> int:
    from ppe_core.data.catalogue import SETS, default_root

    if sum(map(bool, (args.names, args.all, args.labels))) > 1:
        raise InputError("give only one of NAME, --all and --labels")
    if args.format and not args.labels:
        raise InputError("--format goes with --labels")
    root = args.root or default_root()
    if args.labels:
        _count(args.labels, args.format, args.split)
    elif args.names or args.all:
        return _download(args.names or list(SETS), root, args.split)
    else:
        _list(root, args.split)
    return 0


def _download(names: list[str], root: Path, split: str | None) -> int:
    from ppe_core.data.catalogue import find
    from ppe_core.data.download import download

    status = 0
    for dataset in [find(name) for name in names]:  # a typing error shows before any wait
        try:
            download(dataset.name, root, split)
        except InputError as error:  # one lost repository must not cost the other sets
            print(error, file=sys.stderr)
            status = 2
            continue
        count = len(dataset.entries(split))
        outcome = f"{count:,} photos in {root / dataset.name}" if count else f"has no {split} split"
        print(f"{dataset.name}: {outcome}")
    return status


def _list(root: Path, split: str | None) -> None:
    from ppe_core.data.catalogue import SETS, SPLITS

    rows = []
    for dataset in SETS.values():
        if not dataset.entries(split):
            continue
        here = [name for name in SPLITS if dataset.entries(name) and not dataset.missing(root, name)]
        state = "yes" if {*here} == {entry.split for entry in dataset.manifest} else ", ".join(here) or "no"
        counts = (f"{len(dataset.entries(name)):,}" for name in SPLITS)
        rows.append((dataset.name, *counts, f"{dataset.megabytes:,}", dataset.licence, state))
    _table(("Set", "Train", "Val", "Test", "MB", "Licence", "Downloaded"), rows)
    print(f"Sets are kept in {root}. Get one with `ppe data NAME`.")


def _count(folder: Path, label_format: str | None, split: str | None) -> None:
    from ppe_core.data.formats.folder import read_folder

    photos = [photo for photo in read_folder(folder, label_format) if split in (None, photo.split)]
    boxes = Counter(label.name for photo in photos for label in photo.labels)
    first = {label.name: photo.file for photo in reversed(photos) for label in photo.labels}  # to trace a stray class
    _table(("Class", "Boxes", "First in"), [(name, f"{count:,}", first[name]) for name, count in boxes.most_common()])
    print(f"Photos: {len(photos):,}, of which without boxes: {sum(not photo.labels for photo in photos):,}")
    if unreadable := [photo.file for photo in photos if not photo.width]:
        raise InputError(f"{len(unreadable):,} photo(s) cannot be read, such as {unreadable[0]}")


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    numeric = ("Train", "Val", "Test", "MB", "Boxes")
    columns = (Column(title, justify="right" if title in numeric else "left", overflow="fold") for title in header)
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False).print(table)  # class and file names stay text
