"""Train a classifier from a recipe. Run the same command again to resume."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ppe_core.cli.options import add_root_option


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", default="super-sam", help="super-sam (the default), or a .toml file")
    parser.add_argument("--out", type=Path, metavar="DIR", help="the run's folder (default: runs/VARIANT-SEED)")
    parser.add_argument("--variant", choices=("plain", "sam", "super-sam"), help="in place of the recipe's")
    parser.add_argument("--steps", type=int, metavar="N", help="in place of the recipe's")
    parser.add_argument("--seed", type=int, metavar="N", help="in place of the recipe's")
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    add_root_option(parser)


def run(args: Namespace) -> int:
    from rich.progress import MofNCompleteColumn, Progress

    from ppe_core.data.catalogue import default_root
    from ppe_core.data.download import download
    from ppe_core.data.patches import patches
    from ppe_core.runtime.backends import choose_backend
    from ppe_core.training.batches import Batches
    from ppe_core.training.recipe import Recipe
    from ppe_core.training.train import WEIGHTS_NAME, train

    recipe = Recipe.read(args.recipe, args.variant, steps=args.steps, seed=args.seed)
    device = "cuda" if args.device != "cpu" and choose_backend(args.device) == "cuda" else "cpu"
    root, out = args.root or default_root(), args.out or Path("runs", f"{recipe.model.variant}-{recipe.seed}")
    for name in recipe.sources:
        download(name, root, "train")
    examples = recipe.examples(root, "train")
    batches = Batches(recipe, examples, patches(examples, recipe.model.size, root / ".patches"))
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
        task = progress.add_task(f"Training on {device}", total=recipe.steps)
        for step, loss in train(batches, out, device):
            progress.update(task, completed=step, description=f"Training on {device}, loss {loss:.3f}")
    print(f"Wrote {out / WEIGHTS_NAME}. Give it to `ppe evaluate` or `ppe check` with --model.")
    return 0
