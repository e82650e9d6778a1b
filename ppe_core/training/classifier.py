"""Trains the second stage on the paper's joint loss."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from ppe_core.data.examples import Example
from ppe_core.data.patches import Patch
from ppe_core.models.super_sam import TRUNK, SuperSam
from ppe_core.training.batches import UNLABELLED, Batch, Batches
from ppe_core.training.calibrate import calibrate
from ppe_core.training.loop import fit

WEIGHTS_NAME = "model.safetensors"


def joint_loss(outputs: list[tuple[Tensor, Tensor]], batch: Batch, class_share: float, smoothing: float = 0) -> Tensor:
    """Equation 3 of the paper, over the items that each crop is labelled for."""
    class_losses, attention_losses = [], []
    for column, (classes, attention) in enumerate(outputs):
        labels, masks = batch.labels[:, column], batch.masks[:, column]
        labelled, located = labels != UNLABELLED, masks[:, 0, 0] != UNLABELLED
        class_losses.append(
            functional.cross_entropy(classes[labelled], labels[labelled], reduction="none", label_smoothing=smoothing)
        )
        attention_losses.append(
            functional.binary_cross_entropy_with_logits(attention[located], masks[located], reduction="none")
        )
    class_loss, attention_loss = (_mean(torch.cat(losses)) for losses in (class_losses, attention_losses))
    return class_share * class_loss + (1 - class_share) * attention_loss


def train_classifier(
    batches: Batches, held_out: list[tuple[Example, Patch]], run: Path, device: str
) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, carrying on from `run`'s checkpoint.

    At the end, calibrate the confidences on the `held_out` crops, and write the weights to `run`.
    """
    recipe = batches.recipe
    settings = {name: value for name, value in recipe.record().items() if name != "model"}
    spec = replace(recipe.model, provenance={"trunk": f"timm/{TRUNK}", "examples": len(batches.examples), **settings})
    torch.manual_seed(recipe.seed)
    model = SuperSam(spec, pretrained=not recipe.start)
    inherited = []
    if recipe.start_path:
        inherited = model.inherit(SuperSam.load(recipe.start_path), trunk_only=recipe.frozen == "trunk")
    model.to(device).to(memory_format=torch.channels_last)
    weights = [tensor for part in inherited for tensor in part.state_dict().values() if tensor.is_floating_point()]
    starts = [tensor.clone() for tensor in weights]
    # The first layers are the slowest to train and have the least to learn.
    (model.trunk if recipe.frozen == "trunk" else model.trunk.early).requires_grad_(False).eval()
    class_share = recipe.class_loss_share if spec.variant == "super-sam" else 1

    def loss_of(batch: Batch) -> Tensor:
        return joint_loss(model.logits(batch.crops), batch, class_share, recipe.label_smoothing)

    yield from fit(model, batches, loss_of, recipe, run)
    for tensor, start in zip(weights, starts, strict=True):
        tensor.lerp_(start, recipe.blend)
    calibrate(model.eval(), held_out)
    model.save(run / WEIGHTS_NAME)


def _mean(losses: Tensor) -> Tensor:
    """Zero for none, where `mean` would give NaN."""
    return losses.sum() / max(1, losses.numel())
