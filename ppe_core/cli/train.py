"""Train a classifier or a detector from a recipe. Run the same command again to resume."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ppe_core.cli.options import add_device_option, add_root_option
from ppe_core.errors import InputError
from ppe_core.render.terminal import follow_training
from ppe_core.runtime.backends import training_device


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "recipe", nargs="?", default="super-sam", help="a shipped recipe (default: super-sam) or a file"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="the run's folder (default: runs/RECIPE-SEED)")
    parser.add_argument("--start", metavar="WEIGHTS", help="weights to carry on from, in place of the recipe's")
    parser.add_argument("--steps", type=int, metavar="N", help="in place of the recipe's")
    parser.add_argument("--seed", type=int, metavar="N", help="in place of the recipe's")
    add_device_option(parser)
    parser.add_argument("--data", type=Path, metavar="FILE", help="a detector's packed photos, in place of the sets")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--pack", type=Path, metavar="FILE", help="only write that file, to take to a GPU machine")
    kind.add_argument("--without", metavar="INGREDIENT,...", help="leave these out of a mask detector")
    kind.add_argument("--ablation", action="store_true", help="train it with no ingredient, each alone, and all")
    add_root_option(parser)


def run(args: Namespace) -> int:
    from ppe_core.data.catalogue import default_root
    from ppe_core.data.download import fetched
    from ppe_core.data.pack import write_pack
    from ppe_core.evaluation.mask_papers import ablation
    from ppe_core.evaluation.saving import save_table
    from ppe_core.training.recipe import MaskRecipe, Recipe, read_recipe
    from ppe_core.training.runs import prepare, shots_for

    recipe = read_recipe(args.recipe, start=args.start, steps=args.steps, seed=args.seed)
    root, device = args.root or default_root(), training_device(args.device)
    out = args.out or Path("runs", f"{Path(args.recipe).stem}-{recipe.seed}")
    if isinstance(recipe, Recipe) and (args.data or args.pack):
        raise InputError("--data and --pack go with a detector's recipe")
    if not isinstance(recipe, MaskRecipe) and (args.without or args.ablation):
        raise InputError("--without and --ablation go with a mask detector's recipe")
    if recipe.start and (args.without or args.ablation):
        raise InputError("weights to start from fix the ingredients, so --without and --ablation cannot go with them")
    if isinstance(recipe, MaskRecipe) and args.without:
        recipe = recipe.without(args.without.split(","))

    if not isinstance(recipe, Recipe) and args.pack:
        write_pack(shots_for(recipe, root, args.data), args.pack)
        print(f"Wrote {args.pack}. Give it to `ppe train {args.recipe}` with --data.")
    elif isinstance(recipe, MaskRecipe) and args.ablation:
        table = ablation(recipe, shots_for(recipe, root, args.data), fetched("aizoo", root, "val"), out, device)
        save_table(table, out / "ablation.csv")
        print(table.to_string(index=False))
    else:
        steps, weights = prepare(recipe, root, out, device, args.data)
        follow_training(steps, recipe.length, device)
        option = "--detector" if weights.suffix == ".pt" else "--model"
        print(f"Wrote {weights}. Give it to `ppe evaluate` or `ppe check` with {option}.")
    return 0
