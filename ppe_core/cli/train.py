"""Train a classifier or the detector from a recipe. Run the same command again to resume."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ppe_core.cli.options import add_root_option


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "recipe", nargs="?", default="super-sam", help="a shipped recipe (default: super-sam) or a file"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="the run's folder (default: runs/RECIPE-SEED)")
    parser.add_argument("--start", metavar="WEIGHTS", help="weights to carry on from, in place of the recipe's")
    parser.add_argument("--steps", type=int, metavar="N", help="in place of the recipe's")
    parser.add_argument("--seed", type=int, metavar="N", help="in place of the recipe's")
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    add_root_option(parser)


def run(args: Namespace) -> int:
    from rich.progress import MofNCompleteColumn, Progress

    from ppe_core.data.catalogue import default_root
    from ppe_core.runtime.backends import choose_backend
    from ppe_core.training.recipe import read_recipe
    from ppe_core.training.runs import prepare

    recipe = read_recipe(args.recipe, start=args.start, steps=args.steps, seed=args.seed)
    device = "cuda" if args.device != "cpu" and choose_backend(args.device) == "cuda" else "cpu"
    out = args.out or Path("runs", f"{Path(args.recipe).stem}-{recipe.seed}")
    steps, weights = prepare(recipe, args.root or default_root(), out, device)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
        task = progress.add_task(f"Training on {device}", total=recipe.steps)
        for step, loss in steps:
            progress.update(task, completed=step, description=f"Training on {device}, loss {loss:.3f}")
    option = "--detector" if weights.suffix == ".pt" else "--model"
    print(f"Wrote {weights}. Give it to `ppe evaluate` or `ppe check` with {option}.")
    return 0
