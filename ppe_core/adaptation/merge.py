"""Joins existing labels with a model's predictions, and counts what a reviewer has to change."""

from collections.abc import Sequence

from ppe_core.adaptation.prelabel import Draft
from ppe_core.adaptation.site import parts_of, unanswered
from ppe_core.boxes import Box, match
from ppe_core.data.formats.labels import Label
from ppe_core.items import Item
from ppe_core.policy import VIOLATIONS

SAME_BOX = 0.5  # IoU from which a box needs no redrawing
ON_PART = 0.2  # IoU; sets disagree on where a head or a torso ends


def merged(
    draft: Draft, given: Sequence[Label], items: Sequence[Item], own_boxes: bool
) -> tuple[list[Label], list[Label]]:
    """The given labels, and the predictions that they leave unanswered.

    A classifier must be taught on the crops that it is served, so without `own_boxes` a label moves to the body part
    of the person whom it fits. It can then box the equipment, the part or the whole person.
    """
    placed: list[Label] = []
    guesses: list[Label] = []
    for item in items:
        labels = [in_classes(label, item) for label in given if parts_of(label)[0] == item.name]
        if own_boxes:
            labels += [unanswered(item.name, label.box) for label in given if label.name == "ignore"]
        found = [
            (p, b) for p, b in zip(draft.sheet.predicted, draft.bodies, strict=True) if parts_of(p)[0] == item.name
        ]
        fits = [
            (fit, i, j)
            for i, label in enumerate(labels)
            for j, (guess, body) in enumerate(found)
            if (fit := _fit(label.box, guess.box, body, item))
        ]
        owners = match(fits)
        if item.region != "head":  # a second boot or glove
            owners = {i: j for _, i, j in sorted(fits)} | owners
        placed += labels if own_boxes else _moved(labels, owners, [guess.box for guess, _ in found], item)
        guesses += [guess for j, (guess, _) in enumerate(found) if j not in owners.values()]
    return placed, guesses


def corrections(predicted: Sequence[Label], labels: Sequence[Label]) -> int:
    """The boxes to remove and to draw, and the classes to change."""
    pairs = match(
        (fit, i, j)
        for i, guess in enumerate(predicted)
        for j, label in enumerate(labels)
        if parts_of(guess)[0] == parts_of(label)[0] and (fit := guess.box.iou(label.box)) >= SAME_BOX
    )
    changed = sum(predicted[i].name != labels[j].name for i, j in pairs.items())
    return len(predicted) + len(labels) - 2 * len(pairs) + changed


def in_classes(label: Label, item: Item) -> Label:
    """A model without the state `incorrect` takes what is badly worn for missing."""
    lacking = parts_of(label)[1] == "incorrect" and "incorrect" not in item.classes
    return Label(f"{item.name}/missing", label.box) if lacking else label


def _moved(labels: list[Label], owners: dict[int, int], parts: list[Box], item: Item) -> list[Label]:
    """Of a person's labels, a violation wins. One that fits nobody may box anything, so it is not trained on."""
    by_severity = sorted(owners, key=lambda i: parts_of(labels[i])[1] in VIOLATIONS)
    owned = {owners[i]: Label(labels[i].name, parts[owners[i]]) for i in by_severity}
    return [*owned.values(), *(unanswered(item.name, label.box) for i, label in enumerate(labels) if i not in owners)]


def _fit(label: Box, part: Box, body: Box, item: Item) -> float:
    on_part = label.iou(part) > ON_PART or label.share_in(part) > 0.6
    on_body = label.iou(body) > SAME_BOX or (item.region != "head" and label.share_in(body) > 0.8)
    return max(label.iou(part), label.iou(body)) + on_part if on_part or on_body else 0
