"""Joins existing labels with a model's predictions, and counts what a reviewer has to change."""

from collections.abc import Sequence

from ppe_core.adaptation.prelabel import Draft
from ppe_core.adaptation.site import parts_of
from ppe_core.boxes import Box, match
from ppe_core.data.formats.labels import Label
from ppe_core.items import Item

SAME_BOX = 0.5  # IoU from which a box needs no redrawing
SAME_PART = 0.2


def merged(
    draft: Draft, given: Sequence[Label], items: Sequence[Item], own_boxes: bool
) -> tuple[list[Label], list[Label]]:
    """The given labels, and the predictions that they leave unanswered.

    A classifier must be taught on the crops that it is served, so without `own_boxes` a label moves to the body part
    of the person whom it fits. It can then box the equipment, the part or the whole person.
    """
    placed: list[Label] = []
    unanswered: list[Label] = []
    for item in items:
        labels = [in_classes(label, item) for label in given if parts_of(label)[0] == item.name]
        found = [
            (p, b) for p, b in zip(draft.sheet.predicted, draft.bodies, strict=True) if parts_of(p)[0] == item.name
        ]
        pairs = match(
            (fit, i, j)
            for i, label in enumerate(labels)
            for j, (guess, body) in enumerate(found)
            if (fit := _fit(label.box, guess.box, body, item))
        )
        for i, label in enumerate(labels):
            if i in pairs and not own_boxes:
                placed.append(Label(label.name, found[pairs[i]][0].box))
            elif own_boxes or item.region == "head" or not any(label.box.share_in(body) > 0.8 for _, body in found):
                placed.append(label)  # but not a person's second boot or glove
        unanswered += [guess for j, (guess, _) in enumerate(found) if j not in pairs.values()]
    return placed, unanswered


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


def _fit(label: Box, part: Box, body: Box, item: Item) -> float:
    on_part = label.iou(part) > SAME_PART or label.share_in(part) > 0.6
    on_body = label.iou(body) > SAME_BOX or (item.region != "head" and label.share_in(body) > 0.8)
    return max(label.iou(part), label.iou(body)) + on_part if on_part or on_body else 0
