"""From a recipe to a run: fetches and prepares its data."""

from collections.abc import Iterator
from pathlib import Path

from ppe_core.data.pack import Shot, pack, read_pack
from ppe_core.data.patches import patches
from ppe_core.errors import InputError
from ppe_core.training import detector
from ppe_core.training.batches import Batches
from ppe_core.training.classifier import train_classifier
from ppe_core.training.loop import WEIGHTS_NAME
from ppe_core.training.mask_detector import train_mask_detector
from ppe_core.training.recipe import DetectorRecipe, MaskRecipe, Recipe


def shots_for(recipe: DetectorRecipe | MaskRecipe, root: Path, packed: Path | None = None) -> list[Shot]:
    """From the catalogued sets, or from a packed file."""
    if not packed:
        return pack(recipe.scenes(root), recipe.side)
    shots = [shot for shot in read_pack(packed) if shot.dataset in recipe.sets]
    if lacking := set(recipe.sets) - {shot.dataset for shot in shots}:
        raise InputError(f"{packed}: was packed for another recipe, and lacks {', '.join(sorted(lacking))}")
    return shots


def prepare(
    recipe: Recipe | DetectorRecipe | MaskRecipe, root: Path, run: Path, device: str, packed: Path | None = None
) -> tuple[Iterator[tuple[int, float]], Path]:
    """The steps, each with its loss, and where the weights will be once they are all taken."""
    if isinstance(recipe, DetectorRecipe):
        steps = detector.train_detector(recipe, shots_for(recipe, root, packed), run, device)
        return steps, run / detector.WEIGHTS_NAME
    if isinstance(recipe, MaskRecipe):
        return train_mask_detector(recipe, shots_for(recipe, root, packed), run, device), run / WEIGHTS_NAME
    train, val = recipe.examples(root, "train"), recipe.examples(root, "val")
    train_patches, val_patches = (patches(found, recipe.model.size, root / ".patches") for found in (train, val))
    batches, held_out = Batches(recipe, train, train_patches), list(zip(val, val_patches, strict=True))
    return train_classifier(batches, held_out, run, device), run / WEIGHTS_NAME
