"""Trains the second stage on the paper's joint loss, and on what a teacher says."""

from collections.abc import Callable, Generator, Iterator, Sequence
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
from ppe_core.training.loop import WEIGHTS_NAME, accelerated, fit, set_to_train
from ppe_core.training.recipe import Lessons
from ppe_core.training.teacher import Teacher

Logits = Sequence[Tensor]  # for each item, N x classes


def class_loss(logits: Logits, batch: Batch, smoothing: float = 0) -> Tensor:
    losses = [
        functional.cross_entropy(classes.float(), labels.clamp(min=0), reduction="none", label_smoothing=smoothing)
        for classes, labels in zip(logits, batch.labels.T, strict=True)
    ]
    return _mean(torch.stack(losses, 1), batch.labels != UNLABELLED)


def attention_loss(maps: tuple[Tensor, ...], batch: Batch) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(torch.stack(maps, 1).float(), batch.masks, reduction="none")
    return _mean(losses, batch.masks != UNLABELLED)


def joint_loss(outputs: list[tuple[Tensor, Tensor]], batch: Batch, class_share: float, smoothing: float = 0) -> Tensor:
    """Equation 3 of the paper, over the items that each crop is labelled for."""
    logits, maps = zip(*outputs, strict=True)
    return class_share * class_loss(logits, batch, smoothing) + (1 - class_share) * attention_loss(maps, batch)


@torch.no_grad()
def batch_scores(model: SuperSam, batch: Batch) -> dict[str, float]:
    """The two losses apart, and the percentage of labels that are answered rightly."""
    logits, maps = zip(*model.logits(batch.crops), strict=True)
    right = torch.stack([classes.argmax(1) for classes in logits], 1) == batch.labels
    return {
        "class loss": class_loss(logits, batch).item(),
        "attention loss": attention_loss(maps, batch).item(),
        "accuracy": 100 * _mean(right, batch.labels != UNLABELLED).item(),
    }


def imitation_loss(logits: Logits, taught: Logits, counted: Tensor) -> Tensor:
    """How far the answers are from a teacher's, where `counted` (N x items). It may lack the last items."""
    losses = [
        functional.kl_div(ours.float().log_softmax(1), theirs.float().softmax(1), reduction="none").sum(1)
        for ours, theirs in zip(logits, taught, strict=False)
    ]
    return _mean(torch.stack(losses, 1), counted[:, : len(losses)])


def train_classifier(
    batches: Batches,
    held_out: list[tuple[Example, Patch]],
    run: Path,
    device: str,
    watch: Callable[[int, SuperSam], None] | None = None,
) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, carrying on from `run`'s checkpoint.

    At the end, calibrate the confidences on the `held_out` crops, and write the weights to `run`.
    `watch` is shown the model after each step, and must not change it.
    """
    recipe = batches.recipe
    teacher = yield from _teacher(batches, run, device)
    provenance = {"trunk": f"timm/{TRUNK}", "examples": len(batches.examples), **recipe.settings()}
    torch.manual_seed(recipe.seed)
    model = SuperSam(replace(recipe.model, provenance=provenance), pretrained=not recipe.start)
    inherited = []
    if recipe.start_path:
        inherited = model.inherit(SuperSam.load(recipe.start_path), trunk_only=recipe.frozen == "trunk")
    # The first layers are the slowest to train and have the least to learn.
    frozen = {"nothing": (), "early": (model.trunk.early,), "trunk": (model.trunk,)}
    set_to_train(model, recipe, device, frozen[recipe.frozen])
    weights = [tensor for layer in inherited for tensor in layer.state_dict().values() if tensor.is_floating_point()]
    starts = [tensor.clone() for tensor in weights]
    if recipe.keep and recipe.start_path:
        start = SuperSam.load(recipe.start_path).to(device).to(memory_format=torch.channels_last)
        teacher = accelerated(lambda crops: [classes for classes, _ in start.logits(crops)], device)
    forward = accelerated(model.logits, device)
    class_share = recipe.class_loss_share if recipe.model.variant == "super-sam" else 1

    def loss_of(batch: Batch) -> Tensor:
        outputs = forward(batch.crops)
        loss = joint_loss(outputs, batch, class_share, recipe.label_smoothing)
        if not teacher:
            return loss
        with torch.no_grad():
            taught = teacher(batch.crops)
        # A trained teacher softens wrong labels too, whereas a start's answers are what the labels correct.
        counted = batch.asked & (batch.labels == UNLABELLED) if recipe.keep else batch.asked
        return loss + imitation_loss([classes for classes, _ in outputs], taught, counted)

    before = recipe.length - recipe.steps
    for step, loss in fit(model, batches, loss_of, recipe, run):
        if watch:
            watch(before + step, model)
        yield before + step, loss
    for tensor, first in zip(weights, starts, strict=True):
        tensor.lerp_(first, recipe.blend)
    calibrate(model.eval(), held_out)
    model.save(run / WEIGHTS_NAME)


def _teacher(
    batches: Batches, run: Path, device: str
) -> Generator[tuple[int, float], None, Callable[[Tensor], Logits] | None]:
    """Train the recipe's teacher, if it has one, on the labelled crops."""
    if not (schedule := batches.recipe.teacher):
        return None
    recipe: Lessons = replace(batches.recipe, **vars(schedule), unlabelled=0)
    torch.manual_seed(recipe.seed)
    teacher = Teacher(recipe.model).to(device)
    forward = accelerated(teacher, device)

    def loss_of(batch: Batch) -> Tensor:
        return class_loss(forward(batch.crops), batch, recipe.label_smoothing)

    yield from fit(teacher, Batches(recipe, batches.examples, batches.patches), loss_of, recipe, run / "teacher")
    return accelerated(teacher.eval(), device)


def _mean(losses: Tensor, counted: Tensor) -> Tensor:
    """Zero for none. Indexing by `counted` would make a GPU wait."""
    return (losses * counted).sum() / counted.sum().clamp(min=1)
