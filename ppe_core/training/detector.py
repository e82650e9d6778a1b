"""Trains the first stage on photos in which not every person or head is labelled."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.loss import BboxLoss
from ultralytics.utils.tal import TaskAlignedAssigner, dist2bbox, make_anchors

from ppe_core.data.pack import Shot
from ppe_core.errors import InputError
from ppe_core.media.files import staged
from ppe_core.models.people import PEOPLE, load_yolo
from ppe_core.training.loop import accelerated, fit, set_to_train
from ppe_core.training.mosaics import Mosaic, Mosaics
from ppe_core.training.recipe import DetectorRecipe

WEIGHTS_NAME = "detector.pt"
BINS = 16  # of YOLO's distribution over a box's distances
MIN_SHOWN = 0.3  # of a body or head


def detection_loss(outputs: dict[str, Any], batch: Mosaic, strides: Tensor) -> Tensor:
    """Ultralytics' loss, except that nothing inside an ignored box counts as background for its class."""
    distances, scores = (outputs[name].float().transpose(1, 2) for name in ("boxes", "scores"))
    points, steps = make_anchors(outputs["feats"], strides)
    points, steps = points.float(), steps.float()
    bins = torch.arange(BINS, device=scores.device)
    boxes = dist2bbox((distances.unflatten(2, (4, BINS)).softmax(3) * bins).sum(3), points, xywh=False)
    corners, classes = batch.targets.split(4, -1)
    assign = TaskAlignedAssigner(topk=10, num_classes=len(PEOPLE), alpha=0.5, beta=6.0)
    _, goal_boxes, goals, foreground, _ = assign(
        scores.detach().sigmoid(), boxes.detach() * steps, points * steps, classes, corners, corners.any(-1, True)
    )
    inside, kinds = batch.ignores(points * steps), batch.ignored[..., 4:]
    ignored = torch.stack([(inside & (kinds == index)).any(1) for index in range(len(PEOPLE))], -1)
    counted, total = ((goals > 0) | ~ignored).float(), goals.sum().clamp(min=1)
    kind = functional.binary_cross_entropy_with_logits(scores, goals, counted, reduction="sum") / total
    overlap, focal = BboxLoss(BINS)(
        distances, boxes, points, goal_boxes / steps, goals, total, foreground.bool(), steps, steps
    )
    return 7.5 * overlap + 0.75 * kind + 1.5 * focal


def mosaics(recipe: DetectorRecipe, shots: list[Shot]) -> Mosaics:
    confirmed = [any(box.trust == "confirmed" for box in shot.boxes) for shot in shots]
    weights = np.where(confirmed, recipe.confirmed_weight, 1) * [recipe.sources[shot.dataset].weight for shot in shots]
    return Mosaics(recipe, shots, weights.tolist(), PEOPLE, MIN_SHOWN)


def train_detector(recipe: DetectorRecipe, shots: list[Shot], run: Path, device: str) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, carrying on from `run`'s checkpoint. At the end, write the weights there."""
    torch.manual_seed(recipe.seed)
    if recipe.start_path:
        model, _ = load_yolo(recipe.start_path)
        if tuple(model.names.values()) != PEOPLE:
            raise InputError(f"{recipe.start}: its classes are not {' and '.join(PEOPLE)}")
    else:
        model = DetectionModel(f"{recipe.architecture}.yaml", nc=len(PEOPLE), verbose=False)
        model.names = dict(enumerate(PEOPLE))
    set_to_train(model, recipe, device, frozen=[model.model[: recipe.frozen_layers], model.model[-1].dfl])
    forward = accelerated(lambda images: model(images.permute(0, 3, 1, 2) / 255), device)

    def loss_of(batch: Mosaic) -> Tensor:
        return detection_loss(forward(batch.images), batch, model.stride)

    yield from fit(model, mosaics(recipe, shots), loss_of, recipe, run)
    model.zero_grad()
    model.to("cpu", memory_format=torch.contiguous_format).half().eval()
    with staged(run / WEIGHTS_NAME) as draft, draft.open("wb") as file:
        torch.save({"model": model, "train_args": {"imgsz": recipe.size}, "recipe": recipe.record()}, file)
