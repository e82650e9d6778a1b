"""Draws a detector's batches. Like the classifier's, a batch depends only on the seed and its step."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import Dataset

from ppe_core.boxes import Box
from ppe_core.data.pack import Shot
from ppe_core.errors import InputError
from ppe_core.regions import GREY, Pixels
from ppe_core.training.augment import relight
from ppe_core.training.recipe import SceneRecipe

MAX_BOXES = 80  # per photo; a larger crowd is left out, as the loss's memory grows with it
MIN_SIDE = 4  # pixels
AIMED = 0.75  # of the tiles, at one of the boxes: a small tile would mostly show none


class Mosaic(NamedTuple):
    images: Tensor  # N x canvas x canvas x RGB, uint8
    targets: Tensor  # N x boxes x (x0, y0, x1, y1, class), padded with zeros
    ignored: Tensor  # likewise

    def ignores(self, points: Tensor) -> Tensor:
        """Which of the (x, y) points lie in each ignored box: N x boxes x points."""
        (x, y), (x0, y0, x1, y1, _) = points.T, self.ignored.split(1, -1)
        return (x > x0) & (x < x1) & (y > y0) & (y < y1)


class Mosaics(Dataset[Mosaic]):
    """Draws shots by their `weights`. A box is a target if more than `min_shown` of it is in the image."""

    def __init__(
        self, recipe: SceneRecipe, shots: list[Shot], weights: Sequence[float], classes: Sequence[str], min_shown: float
    ) -> None:
        self.recipe, self.shots, self.classes, self.min_shown = recipe, shots, classes, min_shown
        self.cumulative = np.cumsum(np.where([len(shot.boxes) <= MAX_BOXES for shot in shots], weights, 0))
        if not self.cumulative.any():
            raise InputError(f"no photo to train on; one with over {MAX_BOXES} boxes is left out")

    def __getitem__(self, step: int) -> Mosaic:
        rng = np.random.default_rng([self.recipe.seed, step])
        images, *tables = zip(*(self._image(rng) for _ in range(self.recipe.batch)), strict=True)
        targets, ignored = ([torch.tensor(rows).view(-1, 5).float() for rows in table] for table in tables)
        return Mosaic(torch.from_numpy(np.stack(images)), pad_sequence(targets, True), pad_sequence(ignored, True))

    def _image(self, rng: Generator) -> tuple[Pixels, list[list[float]], list[list[float]]]:
        side = self.recipe.canvas
        image = np.empty((side, side, 3), np.uint8)
        alone = rng.random() >= self.recipe.mosaics
        xs, ys = ([0, side] if alone else [0, round(side * rng.uniform(0.25, 0.75)), side] for _ in range(2))
        targets: list[list[float]] = []
        ignored: list[list[float]] = []
        for (x0, x1), (y0, y1) in product(pairwise(xs), pairwise(ys)):
            shot = self.shots[self.cumulative.searchsorted(rng.random() * self.cumulative[-1], "right")]
            tile, zoom = Box(x0, y0, x1, y1), 0.65 * 2 ** rng.random() if alone else 0.4 * 3.2 ** rng.random()
            image[y0:y1, x0:x1], boxes = _view(shot, tile, zoom * self.recipe.side, rng)
            for label, whole in zip(shot.boxes, boxes, strict=True):
                shown = whole & tile
                clear = shown.area > self.min_shown * whole.area and min(shown.width, shown.height) > MIN_SIDE
                if shown.area:
                    rows = targets if clear and label.trust != "doubtful" else ignored
                    rows.append([*shown, self.classes.index(label.name)])
        return relight(image, rng), targets, ignored


def _view(shot: Shot, tile: Box, side: float, rng: Generator) -> tuple[np.ndarray, list[Box]]:
    """What a tile shows of a photo laid anywhere over it, its longer side about `side`, and where its boxes land."""
    pixels, room = shot.pixels(), (round(tile.width), round(tile.height))
    shape = np.array(pixels.shape[1::-1])
    scale = side / shape.max() * 1.15 ** rng.uniform(-1, 1, 2)
    slack, mirrored = room - shape * scale, rng.random() < 0.5
    origin = slack * rng.random(2)
    if shot.boxes and rng.random() < AIMED:
        centre = np.array(shot.boxes[rng.integers(len(shot.boxes))].box.centre)
        centre[0] = shape[0] - centre[0] if mirrored else centre[0]
        origin = (rng.uniform(0.3, 0.7, 2) * room - centre * scale).clip(np.minimum(slack, 0), np.maximum(slack, 0))
    if mirrored:
        origin[0], scale[0] = origin[0] + shape[0] * scale[0], -scale[0]
    move = np.column_stack([np.diag(scale), origin + (scale - 1) / 2])  # OpenCV counts from a pixel's middle
    corners = np.array([label.box for label in shot.boxes]).reshape(-1, 2, 2) * scale + origin + tile[:2]
    boxes = [Box(*box) for box in np.sort(corners, 1).reshape(-1, 4).tolist()]
    return cv2.warpAffine(pixels, move, room, borderValue=(GREY,) * 3), boxes
