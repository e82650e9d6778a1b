"""Joins the detector's bodies and heads into one figure per person."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from ppe_core.boxes import Box, match, shares

Detection = tuple[Box, float]  # with its score

MIN_HEAD_SCORE = 0.4
MIN_BODY_SCORE = 0.15  # enough for a body that a head vouches for
MIN_LONE_BODY_SCORE = 0.5
GUESSED_HEAD_SCORE = 0.1
NESTED = 0.8  # a box with this share inside a better head is the same head: a face, or a helmet alone
LIKE_SIZE = 0.2  # of the larger head's area; a smaller one is someone seen over a shoulder
SURE_LONE_BODY_SCORE = 0.85  # below it, a body whose head was looked for in vain is listed but not judged


@dataclass(frozen=True)
class Figure:
    """A person before any verdict. With no body found, `box` is the head's."""

    box: Box
    head: Box | None
    score: float
    head_score: float = GUESSED_HEAD_SCORE
    doubtful: bool = False

    @property
    def likely_head(self) -> Box:
        """The head that was found, or else its place on the body."""
        return self.head or head_from_body(self.box)


def head_from_body(body: Box) -> Box:
    """Where the head of an upright person would be, whether the box holds all of them or only the top."""
    height = max(body.height / 6.5, min(0.5 * body.width, 0.3 * body.height))
    return Box.around(body.centre[0], body.y0 + height / 2, min(0.85 * height, body.width), height)


def head_from_face(face: Box) -> Box:
    """The detector learns a head from a labelled face by this rule."""
    return Box(face.x0 - 0.14 * face.width, face.y0 - 0.3 * face.height, face.x1 + 0.14 * face.width, face.y1)


def face_from_head(head: Box) -> Box:
    """The reverse of `head_from_face`."""
    return Box(head.x0 + 0.11 * head.width, head.y0 + 0.23 * head.height, head.x1 - 0.11 * head.width, head.y1)


def join(bodies: list[Detection], heads: list[Detection], heads_expected: bool = True) -> list[Figure]:
    """One figure per person, from left to right. Both lists come best first."""
    sure_score = SURE_LONE_BODY_SCORE if heads_expected else MIN_LONE_BODY_SCORE
    heads = list(compress(heads, _distinct([box for box, _ in heads], NESTED)))
    head_boxes, body_boxes = [box for box, _ in heads], [box for box, _ in bodies]
    body_of = match(
        (bodies[b][1] - _misfit(head_boxes[h], body_boxes[b]), h, b)
        for h, b in np.argwhere(shares(head_boxes, body_boxes) > 0.6).tolist()
        if head_boxes[h].y0 < body_boxes[b].centre[1]
    )
    figures = []
    for h, (head, head_score) in enumerate(heads):
        body, body_score = bodies[body_of[h]] if h in body_of else (head, 0)
        figures.append(Figure(body, head, max(body_score, head_score), head_score))
    taken = set(body_of.values())
    lone = [body for b, body in enumerate(bodies) if b not in taken and body[1] >= MIN_LONE_BODY_SCORE]
    guesses = [head_from_body(body) for body, _ in lone]
    # A headless body is often a second box around someone already listed.
    for body, score in compress(lone, _distinct(head_boxes + guesses, 0.5)[len(heads) :]):
        figures.append(Figure(body, None, score, doubtful=score < sure_score))
    return sorted(figures, key=lambda figure: figure.box.centre)


def _distinct(boxes: list[Box], limit: float) -> list[bool]:
    """Which heads to keep, best first: none that lies in a kept one of a like size, or holds one, beyond `limit`."""
    inside = shares(boxes, boxes)
    same = (np.maximum(inside, inside.T) > limit) & (np.minimum(inside, inside.T) > LIKE_SIZE * limit)
    kept = np.zeros(len(boxes), bool)
    for index, row in enumerate(same):
        kept[index] = not (row & kept).any()
    return kept.tolist()


def _misfit(head: Box, body: Box) -> float:
    """How far a head is from the top centre of a body."""
    return abs(head.y0 - body.y0) / head.height + abs(head.centre[0] - body.centre[0]) / body.width
