"""Draws augmented batches. A batch depends only on the seed and its step, so a resumed run sees the same ones."""

from collections import defaultdict
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from ppe_core.data.examples import Example
from ppe_core.data.patches import Patch
from ppe_core.errors import InputError
from ppe_core.models.super_sam import STRIDE
from ppe_core.regions import window
from ppe_core.training.augment import degrade, jitter, target_mask, turn
from ppe_core.training.recipe import Recipe

UNLABELLED = -1


class Batch(NamedTuple):
    crops: Tensor  # N x size x size x RGB, uint8
    labels: Tensor  # N x items, a class's index or UNLABELLED
    masks: Tensor  # N x items x cells x cells, from 0 to 1 or UNLABELLED


class Batches(Dataset[Batch]):
    def __init__(self, recipe: Recipe, examples: list[Example], patches: list[Patch]) -> None:
        self.recipe, self.examples, self.patches = recipe, examples, patches
        self.chances = chances(examples, recipe.shares)

    def __getitem__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.recipe.seed, step])
        rows = [self._row(index, rng) for index in rng.choice(len(self.examples), self.recipe.batch, p=self.chances)]
        return Batch(*(torch.from_numpy(np.stack(column)) for column in zip(*rows, strict=True)))

    def _row(self, index: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        spec, example = self.recipe.model, self.examples[index]
        cells = spec.size // STRIDE
        labels = np.full(len(spec.items), UNLABELLED)
        box = jitter(window(example.box, spec.looseness[example.region]), rng)
        targets = {}
        for column, item in enumerate(spec.items):
            if answer := example.answers.get(item.name):
                labels[column] = item.classes.index(answer.label)
                if answer.looks_at is not None:
                    targets[column] = target_mask(answer.looks_at, box, spec.size)
        crop, turned = turn(self.patches[index].cut(box, spec.size), list(targets.values()), rng)
        masks = np.full((len(spec.items), cells, cells), UNLABELLED, np.float32)
        for column, mask in zip(targets, turned, strict=True):
            masks[column] = cv2.resize(mask, (cells, cells), interpolation=cv2.INTER_AREA)
        return degrade(crop, rng, any_hue=example.region != "torso"), labels, masks


def chances(examples: list[Example], shares: dict[str, dict[str, float]]) -> np.ndarray:
    """How often to draw each example.

    A class's share is split among its sources by the square root of their sizes, which lifts small sources
    without letting a handful of crops dominate.
    """
    pools: dict[tuple[str, str], dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, example in enumerate(examples):
        for item, answer in example.answers.items():
            pools[item, answer.label][answer.origin, example.photo.dataset].append(index)
    weights = np.zeros(len(examples))
    for item, classes in shares.items():
        for label, share in classes.items():
            if not (sources := pools[item, label].values()):
                raise InputError(f"the recipe's sources have no {item} labelled {label!r}")
            total = sum(len(pool) ** 0.5 for pool in sources)
            for pool in sources:
                weights[pool] += share / total / len(pool) ** 0.5
    return weights / weights.sum()
