"""From a recipe to a run: fetches and prepares its data."""

from collections.abc import Iterator
from pathlib import Path

from ppe_core.data.patches import patches
from ppe_core.training import classifier, detector
from ppe_core.training.batches import Batches
from ppe_core.training.mosaics import Mosaics
from ppe_core.training.recipe import DetectorRecipe, Recipe


def prepare(
    recipe: Recipe | DetectorRecipe, root: Path, run: Path, device: str
) -> tuple[Iterator[tuple[int, float]], Path]:
    """The steps, each with its loss, and where the weights will be once they are all taken."""
    if isinstance(recipe, DetectorRecipe):
        mosaics = Mosaics(recipe, recipe.scenes(root, "train"))
        return detector.train_detector(mosaics, run, device), run / detector.WEIGHTS_NAME
    train, val = recipe.examples(root, "train"), recipe.examples(root, "val")
    train_patches, val_patches = (patches(found, recipe.model.size, root / ".patches") for found in (train, val))
    batches, held_out = Batches(recipe, train, train_patches), list(zip(val, val_patches, strict=True))
    return classifier.train_classifier(batches, held_out, run, device), run / classifier.WEIGHTS_NAME
