"""Trains the first stage on photos in which not every person or head is labelled."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.loss import BboxLoss
from ultralytics.utils.tal import TaskAlignedAssigner, dist2bbox, make_anchors

from ppe_core.errors import InputError
from ppe_core.media.files import staged
from ppe_core.models.people import PEOPLE, load_yolo
from ppe_core.training.loop import fit
from ppe_core.training.mosaics import Mosaic, Mosaics

WEIGHTS_NAME = "detector.pt"
BINS = 16  # of YOLO's distribution over a box's distances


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
    x, y = (points * steps).T
    x0, y0, x1, y1, kinds = batch.ignored.split(1, -1)
    inside = (x > x0) & (x < x1) & (y > y0) & (y < y1)  # N x ignored boxes x points
    ignored = torch.stack([(inside & (kinds == index)).any(1) for index in range(len(PEOPLE))], -1)
    counted, total = ((goals > 0) | ~ignored).float(), goals.sum().clamp(min=1)
    kind = functional.binary_cross_entropy_with_logits(scores, goals, counted, reduction="sum") / total
    overlap, focal = BboxLoss(BINS)(
        distances, boxes, points, goal_boxes / steps, goals, total, foreground.bool(), steps, steps
    )
    return 7.5 * overlap + 0.75 * kind + 1.5 * focal


def train_detector(batches: Mosaics, run: Path, device: str) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, carrying on from `run`'s checkpoint. At the end, write the weights there."""
    recipe = batches.recipe
    torch.manual_seed(recipe.seed)
    if recipe.start_path:
        model, _ = load_yolo(recipe.start_path)
        if tuple(model.names.values()) != PEOPLE:
            raise InputError(f"{recipe.start}: its classes are not {' and '.join(PEOPLE)}")
    else:
        model = DetectionModel(f"{recipe.architecture}.yaml", nc=len(PEOPLE), verbose=False)
        model.names = dict(enumerate(PEOPLE))
    model.to(device, memory_format=torch.channels_last).train().requires_grad_(True)
    for frozen in (model.model[: recipe.frozen_layers], model.model[-1].dfl):
        frozen.requires_grad_(False)
    for module in model.modules():
        if recipe.start and isinstance(module, nn.BatchNorm2d):  # a few small batches would spoil its statistics
            module.eval()

    def loss_of(batch: Mosaic) -> Tensor:
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            outputs = model(batch.images.permute(0, 3, 1, 2) / 255)
        return detection_loss(outputs, batch, model.stride)

    yield from fit(model, batches, loss_of, recipe, run)
    model.zero_grad()
    model.to("cpu", memory_format=torch.contiguous_format).half().eval()
    with staged(run / WEIGHTS_NAME) as draft, draft.open("wb") as file:
        torch.save({"model": model, "train_args": {"imgsz": recipe.size}, "recipe": recipe.record()}, file)
