"""Draws the detector's batches. Like the classifier's, a batch depends only on the seed and its step."""

from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import Dataset

from ppe_core.boxes import Box
from ppe_core.data.scenes import Scene
from ppe_core.media.photos import read_photo
from ppe_core.models.people import PEOPLE
from ppe_core.regions import GREY, Pixels, resize
from ppe_core.training.augment import relight
from ppe_core.training.recipe import DetectorRecipe

MAX_BOXES = 80  # per photo; a larger crowd is left out, as the loss's memory grows with it
MIN_SHOWN = 0.3  # of a box, for it to be a target
MIN_SIDE = 4  # pixels


class Mosaic(NamedTuple):
    images: Tensor  # N x canvas x canvas x RGB, uint8
    targets: Tensor  # N x boxes x (x0, y0, x1, y1, class), padded with zeros
    ignored: Tensor  # likewise


class Mosaics(Dataset[Mosaic]):
    def __init__(self, recipe: DetectorRecipe, scenes: list[Scene]) -> None:
        self.recipe, self.scenes = recipe, [scene for scene in scenes if len(scene.boxes) <= MAX_BOXES]
        confirmed = [any(box.trust == "confirmed" for box in scene.boxes) for scene in self.scenes]
        weights = np.where(confirmed, recipe.confirmed_weight, 1) * [scene.weight for scene in self.scenes]
        self.chances = weights / weights.sum()

    def __getitem__(self, step: int) -> Mosaic:
        rng = np.random.default_rng([self.recipe.seed, step])
        images, *tables = zip(*(self._image(rng) for _ in range(self.recipe.batch)), strict=True)
        targets, ignored = ([torch.tensor(rows).view(-1, 5).float() for rows in table] for table in tables)
        return Mosaic(torch.from_numpy(np.stack(images)), pad_sequence(targets, True), pad_sequence(ignored, True))

    def _image(self, rng: Generator) -> tuple[Pixels, list[list[float]], list[list[float]]]:
        side = self.recipe.canvas
        image = np.full((side, side, 3), GREY, np.uint8)
        alone = rng.random() >= self.recipe.mosaics
        xs, ys = ([0, side] if alone else [0, round(side * rng.uniform(0.25, 0.75)), side] for _ in range(2))
        targets: list[list[float]] = []
        ignored: list[list[float]] = []
        for (x0, x1), (y0, y1) in product(pairwise(xs), pairwise(ys)):
            scene, tile = self.scenes[rng.choice(len(self.scenes), p=self.chances)], Box(x0, y0, x1, y1)
            zoom = 0.55 * 2.2 ** rng.random() if alone else 0.4 * 3.2 ** rng.random()
            for label, whole in zip(scene.boxes, _paste(scene, image, tile, zoom * self.recipe.size, rng), strict=True):
                shown = whole & tile
                clear = whole.share_in(tile) > MIN_SHOWN and min(shown.width, shown.height) > MIN_SIDE
                if shown.area:
                    rows = targets if clear and label.trust != "doubtful" else ignored
                    rows.append([*shown, PEOPLE.index(label.name)])
        return relight(image, rng), targets, ignored


def _paste(scene: Scene, image: Pixels, tile: Box, side: float, rng: Generator) -> list[Box]:
    """Lay a photo anywhere over a tile of the image, its longer side about `side`, and return where its boxes land."""
    pixels = read_photo(scene.photo.path)
    shape = np.array(pixels.shape[1::-1])
    size = (shape / shape.max() * side * 1.15 ** rng.uniform(-1, 1, 2)).round().clip(1).astype(int)
    origin = (tile[:2] + ([tile.width, tile.height] - size) * rng.random(2)).round().astype(int)
    pixels = resize(pixels, *size.tolist())
    boxes = np.array([label.box for label in scene.boxes]).reshape(-1, 4) * np.tile(size / shape, 2)
    if rng.random() < 0.5:
        pixels, boxes[:, [0, 2]] = pixels[:, ::-1], size[0] - boxes[:, [2, 0]]
    x0, y0, x1, y1 = (Box(*origin, *(origin + size)) & tile).rounded()
    image[y0:y1, x0:x1] = pixels[y0 - origin[1] : y1 - origin[1], x0 - origin[0] : x1 - origin[0]]
    return [Box(*box) for box in (boxes + np.tile(origin, 2)).tolist()]
