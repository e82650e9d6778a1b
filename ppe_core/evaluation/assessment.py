"""A model's results on a set of labelled photos, and every figure that follows from them."""

import logging
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Any

import pandas as pd

from ppe_core.data.catalogue import Photo
from ppe_core.errors import PhotoError
from ppe_core.evaluation.end_to_end import Outcome, outcomes, summarise, summarise_subjects
from ppe_core.evaluation.precision import MIN_SCORE, Checked, average_precisions, precision_curves
from ppe_core.inspector import Inspector
from ppe_core.render.terminal import progress
from ppe_core.results import Person

log = logging.getLogger(__name__)

FOLDER_MAX_SIDE = 1600  # or the distant workers of a large photo would be too tiny to count


@dataclass(frozen=True)
class Assessment:
    items: tuple[str, ...]  # that the model knows
    checked: Checked
    unreadable: list[Photo]
    max_side: float = inf

    @cached_property
    def outcomes(self) -> dict[str, list[Outcome]]:
        """For each item that has labels."""
        found = {
            item: [o for photo in self.checked for o in outcomes(*photo, item, self.max_side)] for item in self.items
        }
        return {item: rows for item, rows in found.items() if any(outcome.label for outcome in rows)}

    @cached_property
    def curves(self) -> dict[str, pd.DataFrame]:
        return {item: precision_curves(self.checked, item) for item in self.outcomes}

    def metrics(self) -> dict[str, Any]:
        items = {
            item: summarise(found) | average_precisions(self.curves[item]) for item, found in self.outcomes.items()
        }
        for item in self.items:
            if subjects := [largest(people) for photo, people in self.checked if item in photo.subject_lacks]:
                items[item] = summarise_subjects(subjects, item)
        labels = sum(len(photo.states(item)) for photo, _ in self.checked for item in self.items)
        tiny = labels - sum(bool(outcome.label) for found in self.outcomes.values() for outcome in found)
        people = sum(len(people) for _, people in self.checked)
        return {
            "photos": len(self.checked),
            "unreadable": len(self.unreadable),
            "people": people,
            "tiny_labels": tiny,
            "items": items,
        }


def assess(inspector: Inspector, photos: list[Photo], max_side: float = inf) -> Assessment:
    checked, unreadable = [], []
    for photo in progress(photos, "Checking"):
        try:
            checked.append((photo, [_without_attention(person) for person in inspector.check(photo.path).people]))
        except PhotoError as error:
            log.warning("%s; left out", error)
            unreadable.append(photo)
    return Assessment(inspector.items, checked, unreadable, max_side)


def mask_precisions(model: str | Path, photos: list[Photo]) -> dict[str, Any]:
    """A model's `average_precisions` on masks, as the papers compare detectors."""
    return average_precisions(assess(Inspector(model=model, min_score=MIN_SCORE), photos).curves["mask"])


def largest(people: list[Person]) -> Person | None:
    return max(people, key=lambda person: person.box.area, default=None)


def _without_attention(person: Person) -> Person:
    """The maps are most of a result's memory."""
    return replace(person, items={name: replace(verdict, attention=None) for name, verdict in person.items.items()})
