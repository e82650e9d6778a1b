"""From the classifier's probabilities and a figure's geometry to a verdict."""

from typing import cast, get_args

import numpy as np
from numpy.typing import NDArray

from ppe_core.boxes import Box
from ppe_core.items import Item, Part, Reason, State
from ppe_core.results import Attention, Verdict

EDGE = 0.02  # of a box's side: detected boxes stop a little short of the edge that cuts them
CROPPED_HEADS = 4.0  # a standing body is over five heads tall, so one cut off at four has its feet outside


def obstacle(item: Item, parts: dict[Part, Box], body: Box, frame: Box) -> Reason | None:
    """Why an item cannot be judged, where geometry alone tells."""
    head = parts["head"]
    if item.part not in parts:
        return "out of frame" if frame.y1 - body.y1 < 0.5 * head.height else "hidden"
    if item.part == "feet" and _at_edge(frame.y1 - body.y1, body) and body.height < CROPPED_HEADS * head.height:
        return "out of frame"
    return "too small" if parts[item.part].side < item.min_pixels else None


def decide(
    item: Item, probabilities: NDArray[np.float32], part: Box, frame: Box, attention: Attention | None
) -> Verdict:
    best = int(probabilities.argmax())
    answer, confidence = item.classes[best], float(probabilities[best])
    if answer == "hidden" and _at_edge(min(part.x0, part.y0, frame.x1 - part.x1, frame.y1 - part.y1), part):
        answer = "out of frame"
    if answer in get_args(State) and confidence < item.min_confidence:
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
