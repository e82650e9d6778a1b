"""Trains RetinaFaceMask or SSD-Mask."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from ppe_core.data.pack import Shot
from ppe_core.data.scenes import FACE
from ppe_core.models.faces import FaceFinder
from ppe_core.training.anchor_loss import anchor_loss
from ppe_core.training.loop import WEIGHTS_NAME, accelerated, fit, set_to_train
from ppe_core.training.mosaics import Mosaic, Mosaics
from ppe_core.training.recipe import MaskRecipe

MIN_SHOWN = 0.6  # of a face; less may not show the mask
TRANSFER = 0.2  # of the steps


@dataclass(frozen=True)
class _Transfer(Dataset[Mosaic]):
    """Finding faces first, and masks after."""

    faces: Mosaics
    masks: Mosaics

    def __getitem__(self, step: int) -> Mosaic:
        return (self.faces if step < TRANSFER * self.masks.recipe.steps else self.masks)[step]


def fitted_ratios(shots: list[Shot], count: int) -> tuple[float, ...]:
    """Ratios of height to width that each stand in the middle of an equal share of the faces."""
    ratios = [label.box.height / label.box.width for shot in shots for label in shot.boxes]
    return tuple(np.quantile(ratios, (np.arange(count) + 0.5) / count).round(2).tolist())


def train_mask_detector(recipe: MaskRecipe, shots: list[Shot], run: Path, device: str) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, carrying on from `run`'s checkpoint. At the end, write the weights there."""
    torch.manual_seed(recipe.seed)
    spec, classes = recipe.model, (*recipe.model.item.classes, FACE)
    weights = [recipe.sources.get(shot.dataset, 0) for shot in shots]
    batches: Dataset[Mosaic]
    batches = masks = Mosaics(recipe, shots, weights, classes, MIN_SHOWN)
    if recipe.start_path:
        model = FaceFinder.load(recipe.start_path)
    else:
        if "fitted-anchors" in spec.ingredients:
            spec = replace(spec, ratios=fitted_ratios(shots, len(spec.ratios)))
        model = FaceFinder(spec, pretrained=True)
        if "transfer" in spec.ingredients:
            faces = Mosaics(recipe, shots, [shot.dataset == recipe.transfer_from for shot in shots], classes, MIN_SHOWN)
            batches = _Transfer(faces, masks)
    model.spec = replace(model.spec, provenance={"photos": len(shots), **recipe.settings()})
    set_to_train(model, recipe, device, frozen=model.features.early)
    forward = accelerated(model.raw, device)

    def loss_of(batch: Mosaic) -> Tensor:
        offsets, logits, levels = forward(batch.images)
        return anchor_loss(offsets, logits, model.anchors(levels), batch, "focal-loss" in spec.ingredients)

    yield from fit(model, batches, loss_of, recipe, run)
    model.save(run / WEIGHTS_NAME)
