"""What a reviewer does to a sheet, and which sheet comes next.

An edit finds its label by item and box, not by position, so one made on an outdated view cannot reach another label.
"""

from collections.abc import Mapping
from dataclasses import replace

from ppe_core.adaptation.site import UNANSWERED, Sheet, parts_of, unanswered
from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label
from ppe_core.errors import InputError
from ppe_core.items import Item

MIN_SIDE = 4  # pixels; a thinner box is a slip of the hand
SAME_PART = 1 / 3  # IoU from which a drawn box corrects a label: that of two equal boxes which overlap by half

Progress = Mapping[int, bool]  # whether each sheet is reviewed, by number and in order


def answered(sheet: Sheet, item: Item, box: Box, answer: str) -> Sheet:
    return _spliced(sheet, _find(sheet, item, box), Label(_name(item, answer), box))


def rest_answered(sheet: Sheet, item: Item, answer: str) -> Sheet:
    """One class for all of an item's unanswered labels."""
    blank, name = f"{item.name}/{UNANSWERED}", _name(item, answer)
    return replace(sheet, labels=tuple(Label(name, old.box) if old.name == blank else old for old in sheet.labels))


def removed(sheet: Sheet, item: Item, box: Box) -> Sheet:
    return _spliced(sheet, _find(sheet, item, box))


def drawn(sheet: Sheet, item: Item, corners: Box) -> Sheet:
    """Move the item's label that the box mostly overlaps, or add an unanswered one. Any two opposite corners do."""
    (x0, x1), (y0, y1) = sorted(corners[::2]), sorted(corners[1::2])
    box = Box(x0, y0, x1, y1) & Box(0, 0, sheet.width, sheet.height)
    if min(box.width, box.height) < MIN_SIDE:
        raise InputError("That box is too thin. Click two opposite corners.")
    fit, index = max(((box.iou(old.box), i) for i, old in labels_of(sheet, item).items()), default=(0, 0))
    if fit < SAME_PART:
        return _spliced(sheet, len(sheet.labels), unanswered(item.name, box))
    return _spliced(sheet, index, Label(sheet.labels[index].name, box))


def restored(sheet: Sheet) -> Sheet:
    """The model's labels, which have to be confirmed again before they are trained on."""
    return replace(sheet, labels=sheet.predicted, reviewed=False)


def confirmed(sheet: Sheet) -> Sheet:
    return replace(sheet, reviewed=True)


def labels_of(sheet: Sheet, item: Item) -> dict[int, Label]:
    """By index in the sheet."""
    return {index: label for index, label in enumerate(sheet.labels) if parts_of(label)[0] == item.name}


def neighbour(progress: Progress, number: int, step: int) -> int:
    """The sheet that is `step` places on, going round at the ends."""
    numbers = list(progress)
    return numbers[(numbers.index(number) + step) % len(numbers)]


def next_to_review(progress: Progress, after: int = 0) -> int:
    """The next unreviewed sheet, else the first that was skipped, else simply the next."""
    return min(progress, key=lambda number: (progress[number], number <= after, number))


def _name(item: Item, answer: str) -> str:
    if answer not in item.classes:
        raise InputError(f"{item.name} has no class {answer!r}")
    return f"{item.name}/{answer}"


def _find(sheet: Sheet, item: Item, box: Box) -> int:
    for index, label in labels_of(sheet, item).items():
        if label.box == box:
            return index
    raise InputError("That label has been moved or removed since. These are the saved labels.")


def _spliced(sheet: Sheet, index: int, *labels: Label) -> Sheet:
    return replace(sheet, labels=(*sheet.labels[:index], *labels, *sheet.labels[index + 1 :]))
