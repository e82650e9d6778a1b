"""Trains a classifier on the paper's joint loss."""

import math
import multiprocessing
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from ppe_core.errors import InputError
from ppe_core.media.files import staged
from ppe_core.models.super_sam import TRUNK, SuperSam
from ppe_core.training.batches import UNLABELLED, Batch, Batches
from ppe_core.training.recipe import Recipe

CHECKPOINT_EVERY = 100  # steps
WARM_UP = 0.03  # of the steps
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


def train(batches: Batches, run: Path, device: str, pretrained: bool = True) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, carrying on from `run`'s checkpoint. At the end, write the weights there."""
    recipe = batches.recipe
    settings = {name: value for name, value in asdict(recipe).items() if name != "model"}
    provenance = {"trunk": f"timm/{TRUNK}", "examples": len(batches.examples), **settings}
    spec = replace(recipe.model, provenance=provenance)
    torch.manual_seed(recipe.seed)
    model = SuperSam(spec, pretrained).to(device).to(memory_format=torch.channels_last)
    # The first layers are the slowest to train and have the least to learn.
    model.early.requires_grad_(False).eval()
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": [parameter for parameter in trained if parameter.ndim > 1]},
        {"params": [parameter for parameter in trained if parameter.ndim == 1], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=recipe.weight_decay, fused=True)
    checkpoint, done = run / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device, weights_only=True)
        if saved["header"] != spec.header():
            raise InputError(f"{run} holds a run of another recipe; choose another folder")
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]

    class_share = recipe.class_loss_share if spec.variant == "super-sam" else 1
    # On a CPU the network needs every core, and a worker that is not forked gets its own copy of every patch.
    workers = 0 if device == "cpu" else torch.get_num_threads() if multiprocessing.get_start_method() == "fork" else 2
    loader = DataLoader(batches, batch_size=None, sampler=range(done, recipe.steps), num_workers=workers)
    for step, batch in enumerate(loader, done + 1):
        for group in optimiser.param_groups:
            group["lr"] = _learning_rate(step, recipe)
        batch = Batch(*(tensor.to(device) for tensor in batch))
        loss = joint_loss(model.logits(batch.crops), batch, class_share, recipe.label_smoothing)
        if not loss.isfinite():
            raise InputError(f"the loss is {loss.item()} at step {step}; lower the recipe's learning rate")
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if step % CHECKPOINT_EVERY == 0 or step == recipe.steps:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            with staged(checkpoint) as draft:
                torch.save({"header": spec.header(), "step": step, **state}, draft)
        yield step, loss.item()
    model.save(run / WEIGHTS_NAME)


def _learning_rate(step: int, recipe: Recipe) -> float:
    progress = step / (recipe.steps + 1)
    return recipe.learning_rate * min(1, progress / WARM_UP) * (1 + math.cos(math.pi * progress)) / 2


def _mean(losses: Tensor) -> Tensor:
    """Zero for none, where `mean` would give NaN."""
    return losses.sum() / max(1, losses.numel())
