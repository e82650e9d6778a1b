"""Draws augmented batches. A batch depends only on the seed and its step, so a resumed run sees the same ones."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from ppe_core.classifier import Classifier
from ppe_core.data.examples import Example
from ppe_core.data.patches import Patch, probabilities
from ppe_core.errors import InputError
from ppe_core.models.super_sam import STRIDE
from ppe_core.regions import window
from ppe_core.training.augment import coarse, degrade, jitter, obstruct, target_mask, turn
from ppe_core.training.drawn_masks import can_wear, draw_mask
from ppe_core.training.recipe import Lessons

UNLABELLED = -1
EASIEST, HARDEST = 0.05, 0.4  # bounds on a mined crop's weight: some that look hard are only mislabelled


class Batch(NamedTuple):
    crops: Tensor  # N x size x size x RGB, uint8
    labels: Tensor  # N x items, a class's index or UNLABELLED
    masks: Tensor  # N x items x cells x cells, from 0 to 1 or UNLABELLED
    asked: Tensor  # N x items: whether the item is judged on this crop's region


class Batches(Dataset[Batch]):
    def __init__(self, recipe: Lessons, examples: list[Example], patches: list[Patch]) -> None:
        self.recipe, self.examples, self.patches = recipe, examples, patches
        start = recipe.start_path if recipe.mine else None
        weights = difficulty(Classifier(start, "openvino"), examples, patches) if start else None
        self.chances = chances(examples, recipe.shares, weights)
        if unlabelled := [index for index, example in enumerate(examples) if not example.answers]:
            self.chances *= 1 - recipe.unlabelled
            self.chances[unlabelled] = recipe.unlabelled * _spread([examples[i].photo.dataset for i in unlabelled])
        self.bare_faces = np.flatnonzero([can_wear(example) for example in examples])

    def __getitem__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.recipe.seed, step])
        drawn = rng.binomial(self.recipe.batch, self.recipe.drawn_masks) if len(self.bare_faces) else 0
        photographed = rng.choice(len(self.examples), self.recipe.batch - drawn, p=self.chances)
        rows = [self._row(index, rng) for index in photographed]
        rows += [self._row(index, rng, masked=True) for index in rng.choice(self.bare_faces, drawn)]
        return Batch(*(torch.from_numpy(np.stack(column)) for column in zip(*rows, strict=True)))

    def _row(self, index: int, rng: np.random.Generator, masked: bool = False) -> tuple[np.ndarray, ...]:
        spec, example = self.recipe.model, self.examples[index]
        cells = spec.size // STRIDE
        labels = np.full(len(spec.items), UNLABELLED)
        box = jitter(window(example.box, spec.looseness[example.region]), rng)
        crop, said = self.patches[index].cut(box, spec.size), {name: a.label for name, a in example.answers.items()}
        if masked:
            crop, said["mask"] = draw_mask(crop, box, example, rng)
        targets = {}
        for column, item in enumerate(spec.items):
            if answer := example.answers.get(item.name):
                labels[column] = item.classes.index(said[item.name])
                if answer.looks_at is not None:
                    targets[column] = target_mask(answer.looks_at, box, spec.size)
        crop, turned = turn(crop, list(targets.values()), rng)
        masks = np.full((len(spec.items), cells, cells), UNLABELLED, np.float32)
        for column, mask in zip(targets, turned, strict=True):
            masks[column] = coarse(mask, cells)
        asked = np.array([item.region == example.region for item in spec.items])
        return degrade(obstruct(crop, rng), rng, any_hue=example.region != "torso"), labels, masks, asked


def difficulty(classifier: Classifier, examples: list[Example], patches: list[Patch]) -> list[dict[str, float]]:
    """For each example and item, the probability that a classifier gives to the wrong classes."""
    classes = {item.name: item.classes for item in classifier.spec.items}
    found = probabilities(classifier.network, classifier.spec, list(zip(examples, patches, strict=True)))
    return [
        {
            item: float(np.clip(1 - said[item][classes[item].index(answer.label)], EASIEST, HARDEST))
            for item, answer in example.answers.items()
            if answer.label in classes.get(item, ())
        }
        for example, said in zip(examples, found, strict=True)
    ]


def chances(
    examples: list[Example], shares: dict[str, dict[str, float]], difficulties: list[dict[str, float]] | None = None
) -> np.ndarray:
    """How often to draw each labelled example. Within a class, the harder ones are drawn more often."""
    pools: dict[tuple[str, str], dict[int, Hashable]] = defaultdict(dict)
    for index, example in enumerate(examples):
        for item, answer in example.answers.items():
            pools[item, answer.label][index] = answer.origin, example.photo.dataset
    weights = np.zeros(len(examples))
    for item, classes in shares.items():
        for label, share in classes.items():
            if not (pool := pools[item, label]):
                raise InputError(f"the recipe's sources have no {item} labelled {label!r}")
            parts = _spread(list(pool.values()))
            if difficulties:
                parts *= [difficulties[index].get(item, HARDEST) for index in pool]
            weights[list(pool)] += share * parts / parts.sum()
    return weights / weights.sum()


def _spread(sources: Sequence[Hashable]) -> np.ndarray:
    """Each crop's part of a share, given its source.

    Sources get the square root of their sizes, which lifts small ones without letting a handful of crops dominate.
    """
    sizes = Counter(sources)
    parts = np.array([sizes[source] ** -0.5 for source in sources])
    return parts / parts.sum()
