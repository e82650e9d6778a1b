"""Adapt a model to your own site: select photos, review their labels, and fine-tune."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ppe_core.cli.options import add_device_option, add_label_options, add_page_options, given_classes, photos_in
from ppe_core.errors import InputError
from ppe_core.render.terminal import printable
from ppe_core.runtime.backends import training_device
from ppe_core.runtime.weights import DEFAULT_MODEL

if TYPE_CHECKING:
    from ppe_core.adaptation.site import Site


def add_arguments(parser: ArgumentParser) -> None:
    steps = parser.add_subparsers(required=True, metavar="STEP")

    def add(step: Callable[[Namespace], str]) -> ArgumentParser:
        command = steps.add_parser(step.__name__.strip("_"), help=step.__doc__, description=step.__doc__)
        command.add_argument("site", type=Path, metavar="SITE", help="the folder that keeps the work")
        command.set_defaults(step=step)
        return command

    select, review, train, take, export = map(add, (_select, _review, _train, _import, _export))
    select.add_argument("photos", nargs="+", type=Path, metavar="PHOTOS", help="unlabelled photos, or folders of them")
    select.add_argument("--budget", type=int, metavar="N", help="default: 200, or for a mask detector the paper's rule")
    take.add_argument("folder", type=Path, metavar="FOLDER", help="photos with YOLO, VOC or COCO labels")
    take.add_argument("--reviewed", action="store_true", help="the labels are right and complete, and need no review")
    take.add_argument("--overwrite", action="store_true", help="replace work on photos that the site has already")
    add_label_options(take)
    for command in (select, take):
        command.add_argument("--model", metavar="NAME", help=f"for a new site (default: {DEFAULT_MODEL})")
        command.add_argument("--items", metavar="ITEM,...", help="for a new site: review only these")
        command.add_argument(
            "--new-item", action="append", default=[], metavar="NAME:PART", help="for a new site, such as gloves:torso"
        )
    add_page_options(review)
    add_device_option(train)
    export.add_argument("folder", type=Path, metavar="FOLDER", help="a new folder")
    export.add_argument("--format", choices=("yolo", "voc", "coco"), required=True)


def run(args: Namespace) -> int:
    print(printable(args.step(args)))
    return 0


def _select(args: Namespace) -> str:
    """Pre-label the photos that the model is least sure of."""
    from ppe_core.adaptation.intake import add_selected

    if args.budget is not None and args.budget < 1:
        raise InputError("--budget must be 1 or more")
    photos = photos_in(args.photos, skip=args.site)
    if count := add_selected(_site(args), photos, args.budget):
        return f"Selected {count:,} of {len(photos):,} photos. Next: ppe adapt review {args.site}"
    return "Selected no photo: each is unreadable, shows nobody, looks like one in the site, or is not in doubt."


def _review(args: Namespace) -> str:
    """Confirm or correct the labels in a browser."""
    from ppe_demo.review import launch

    from ppe_core.adaptation.site import Site

    launch(site := Site(args.site), args.port, open_browser=not args.no_browser)
    sheets = site.sheets()
    return f"{sum(sheet.reviewed for sheet in sheets):,} of {len(sheets):,} photos are reviewed."


def _train(args: Namespace) -> str:
    """Fine-tune on the reviewed photos, and compare before and after on every fifth one."""
    from ppe_core.adaptation.rounds import before_and_after, train_round, worsened
    from ppe_core.adaptation.site import Site
    from ppe_core.evaluation.saving import save_table

    weights = train_round(site := Site(args.site), training_device(args.device))
    table = before_and_after(site, weights)
    save_table(table, weights.with_name("held-back.csv"))
    if table.empty:
        return f"Wrote {weights}, untested: no held-back photo has labels. Review more photos, and train again."
    print(table.to_string(index=False, na_rep=""))
    if worse := worsened(table):
        return f"Wrote {weights}, which did worse on {', '.join(worse)}. Weigh that before you switch, or review more."
    return f"Wrote {weights}. Give it to `ppe check` with --model."


def _import(args: Namespace) -> str:
    """Take in photos that have labels, and merge those with the model's."""
    from ppe_core.adaptation.intake import add_labelled
    from ppe_core.data.formats.folder import read_folder

    photos, classes = read_folder(args.folder, args.format), given_classes(args.classes)
    counts = add_labelled(_site(args), photos, classes, args.reviewed, args.overwrite)
    kept = f", and left {counts['kept']:,} as they were (see --overwrite)" if counts["kept"] else ""
    step = "train" if args.reviewed else "review"
    return f"Added {counts['added']:,} photos, updated {counts['updated']:,}{kept}. Next: ppe adapt {step} {args.site}"


def _export(args: Namespace) -> str:
    """Write the photos and their labels for another tool."""
    from ppe_core.adaptation.site import Site
    from ppe_core.data.formats.export import write_folder

    sheets = (site := Site(args.site)).sheets()
    write_folder([site.photo(sheet) for sheet in sheets], args.folder, args.format)
    unreviewed = sum(not sheet.reviewed for sheet in sheets)
    return f"Wrote {len(sheets):,} photos to {args.folder}, of which {unreviewed:,} are not reviewed."


def _site(args: Namespace) -> "Site":
    from ppe_core.adaptation.intake import settings_for
    from ppe_core.adaptation.site import Site

    stated = args.model or args.items is not None or args.new_item
    if Site.is_at(args.site) and not stated:
        return Site(args.site)
    return Site.create(args.site, settings_for(args.model or DEFAULT_MODEL, args.items, args.new_item))
