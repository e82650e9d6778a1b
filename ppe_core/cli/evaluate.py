"""Measure a model on the catalogued sets, and print the figures as JSON."""

import json
from argparse import ArgumentParser, Namespace
from collections import defaultdict

from ppe_core.cli.options import add_model_options, add_root_option, model_options
from ppe_core.inspector import Inspector

SCORED_SETS = ("hard-hat-workers", "safety-helmet", "rf100-safety", "aizoo", "ilc2021")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(SCORED_SETS)}")
    parser.add_argument("--split", choices=("val", "test"), default="test", help="tune on val, report on test")
    parser.add_argument("--crops", action="store_true", help="score the classifier alone, on labelled crops")
    add_model_options(parser)
    add_root_option(parser)


def run(args: Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    from ppe_core.data.catalogue import default_root, load
    from ppe_core.data.download import download
    from ppe_core.data.examples import Source, examples
    from ppe_core.evaluation.crops import crop_scores
    from ppe_core.evaluation.end_to_end import Outcome, outcomes, summarise
    from ppe_core.training.recipe import Recipe

    root, inspector = args.root or default_root(), Inspector(**model_options(args))
    sources = Recipe.read("super-sam").sources
    photos = {}
    for name in args.names or (sources if args.crops else SCORED_SETS):
        download(name, root, args.split)
        photos[name] = load(name, root, args.split)
    if args.crops:
        items = inspector.classifier.spec.items
        crops = [e for name in photos for p in photos[name] for e in examples(p, sources.get(name, Source()), items)]
        print(json.dumps(crop_scores(inspector.classifier, crops), indent=2))
        return 0
    report = {}
    for name in photos:
        found: dict[str, list[Outcome]] = defaultdict(list)
        for photo in track(photos[name], name, console=Console(stderr=True), transient=True):
            people = inspector.check(photo.path).people
            for item in inspector.items:
                found[item] += outcomes(photo, people, item)
        report[name] = {item: summarise(pairs) for item, pairs in found.items() if any(truth for truth, _ in pairs)}
    print(json.dumps(report, indent=2))
    return 0
