"""From the classifier's probabilities and a figure's geometry to a verdict."""

from typing import cast, get_args

import numpy as np
from numpy.typing import NDArray

from ppe_core.boxes import Box, shares
from ppe_core.figures import Figure
from ppe_core.items import Item, Part, Reason, State
from ppe_core.results import Attention, Verdict

EDGE = 0.02  # of a box's side: detected boxes stop a little short of the edge that cuts them
CROPPED_HEADS = 4.0  # a standing body is over five heads tall, so one cut off at four has its feet outside
COVERED = 0.7  # of a part, behind someone else


def obstacle(item: Item, parts: dict[Part, Box], body: Box, frame: Box) -> Reason | None:
    """Why an item cannot be judged, where geometry alone tells."""
    head = parts["head"]
    if item.part not in parts:
        return "out of frame" if frame.y1 - body.y1 < 0.5 * head.height else "hidden"
    if item.part == "feet" and _at_edge(frame.y1 - body.y1, body) and body.height < CROPPED_HEADS * head.height:
        return "out of frame"
    return "too small" if parts[item.part].side < item.min_pixels else None


def covered(figures: list[Figure], parts: list[dict[Part, Box]]) -> set[tuple[int, Part]]:
    """Whose torso or feet lie behind someone nearer, so that a crop of them would show the wrong person."""
    nearer = [
        (figure, own["torso"]) for figure, own in zip(figures, parts, strict=True) if figure.head and "torso" in own
    ]
    outlines = [torso._replace(y0=figure.box.y0, y1=figure.box.y1) for figure, torso in nearer]  # less the arms
    asked = [(index, part) for index, own in enumerate(parts) for part in own if part in ("torso", "feet")]
    pairs = np.argwhere(shares([parts[index][part] for index, part in asked], outlines) > COVERED).tolist()
    return {asked[row] for row, column in pairs if _in_front(nearer[column][0], figures[asked[row][0]])}


def decide(
    item: Item, probabilities: NDArray[np.float32], part: Box, frame: Box, attention: Attention | None
) -> Verdict:
    best = int(probabilities.argmax())
    answer, confidence = item.classes[best], float(probabilities[best])
    if answer == "hidden" and _at_edge(min(part.x0, part.y0, frame.x1 - part.x1, frame.y1 - part.y1), part):
        answer = "out of frame"
    needed = max(item.min_confidence, item.min_pass_confidence if answer == "worn" else 0)
    if answer in get_args(State) and confidence < needed:
        answer = "unsure"
    if answer in get_args(State):
        return Verdict(cast(State, answer), confidence, box=part, attention=attention)
    return unknown(cast(Reason, answer), part, attention)


def unknown(reason: Reason, part: Box | None, attention: Attention | None = None) -> Verdict:
    """A part that is not in sight has no box."""
    box = None if reason in ("hidden", "out of frame") else part
    return Verdict("unknown", reason=reason, box=box, attention=attention)


def _at_edge(gap: float, box: Box) -> bool:
    return gap < max(2, EDGE * box.side)


def _in_front(figure: Figure, other: Figure) -> bool:
    """Seen from eye level or above, whoever is nearer stands lower. At the frame's edge, the chin has to tell."""
    head, other_head = figure.likely_head, other.likely_head
    lower = (figure.box.y1 - other.box.y1) / other_head.height
    return (lower > -0.2 and head.y1 > other_head.y1) or (lower > 1 and head.height > other_head.height)
