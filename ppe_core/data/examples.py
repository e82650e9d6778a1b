"""Joins published, model-made and assumed labels into one example per labelled region."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ppe_core.boxes import Box, match
from ppe_core.data.catalogue import Label, Photo
from ppe_core.data.model_labelled import UNCLEAR, LabelledFigure, figures_by_photo
from ppe_core.data.poses import Joints, part_boxes
from ppe_core.figures import Figure
from ppe_core.items import Item, Part
from ppe_core.regions import locate
from ppe_core.verdicts import obstacle

MIN_IOU = 0.15  # low, because sets disagree on where a head or a torso ends
MAX_ASSUMED = 3  # people per photo, largest first


@dataclass(frozen=True)
class Source:
    """How to read one data set. Its model-made labels are always used, and win over the others."""

    published: tuple[str, ...] = ()  # items whose published labels are trusted
    lacks: tuple[str, ...] = ()  # items that nobody wears: everyday photos
    skip_events: tuple[str, ...] = ()  # of WIDER FACE, where `lacks` does not hold


@dataclass(frozen=True)
class Answer:
    label: str  # one of the item's classes
    origin: Literal["published", "model", "assumed"]
    looks_at: list[Box] | None  # the attention target: empty if the part is hidden, None if its place is not known


@dataclass(frozen=True)
class Example:
    photo: Photo
    region: Part
    box: Box
    answers: dict[str, Answer]  # by item
    person: Figure
    joints: Joints = field(default_factory=dict)

    def known(self, item: str) -> Answer | None:
        """The answer for an item, unless it is only assumed: such a one is trained on but never measured against."""
        answer = self.answers.get(item)
        return answer if answer and answer.origin != "assumed" else None


def examples(photo: Photo, source: Source, items: Sequence[Item], unlabelled: bool = False) -> Iterator[Example]:
    """With `unlabelled`, also the largest people's regions that have no answer."""
    people = sorted(figures_by_photo().get((photo.dataset, photo.file), []), key=lambda p: -p.figure.box.area)
    frame = Box(0, 0, photo.width, photo.height)
    everyday = not (photo.event or "").endswith(source.skip_events)
    parts = [locate(person.figure) for person in people]
    published = {item.name: _match(photo.labels, item, parts) for item in items if item.name in source.published}
    for rank, person in enumerate(people):
        answers: dict[Part, dict[str, Answer]] = {}
        for item in items:
            if obstacle(item, parts[rank], person.figure.box, frame):
                continue
            if unlabelled and rank < MAX_ASSUMED:
                answers.setdefault(item.region, {})
            assumed = everyday and rank < MAX_ASSUMED and item.name in source.lacks
            if answer := _answer(item, person, parts[rank], published.get(item.name, {}).get(rank), assumed):
                answers.setdefault(item.region, {})[item.name] = answer
        for region, found in answers.items():
            yield Example(photo, region, parts[rank][region], found, person.figure, person.joints)


def _answer(
    item: Item, person: LabelledFigure, parts: dict[Part, Box], published: Label | None, assumed: bool
) -> Answer | None:
    looks_at = part_boxes(person.joints, parts["head"]).get(item.part) or ([published.box] if published else None)
    if label := person.classes.get(item.name):
        if label == UNCLEAR:
            return None
        return Answer(label, "model", [] if label in ("hidden", "facing away") else looks_at)
    if published:
        return Answer(published.name.partition("/")[2], "published", looks_at)
    # Without a head and most of a body in sight, the part may well be hidden.
    if assumed and person.figure.head and (item.region == "head" or "feet" in parts):
        return Answer("missing", "assumed", looks_at)
    return None


def _match(labels: Sequence[Label], item: Item, parts: list[dict[Part, Box]]) -> dict[int, Label]:
    """Give each of an item's labels to the person whose part it fits best."""
    matched = match(
        (fit, rank, index)
        for index, label in enumerate(labels)
        if label.name.startswith(f"{item.name}/")
        for rank, boxes in enumerate(parts)
        if item.part in boxes and (fit := label.box.iou(boxes[item.part])) >= MIN_IOU
    )
    return {rank: labels[index] for rank, index in matched.items()}
