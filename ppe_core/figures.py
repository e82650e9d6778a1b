"""Joins the detector's bodies and heads into one figure per person."""

from dataclasses import dataclass

from ppe_core.boxes import Box, match

Detection = tuple[Box, float]  # with its score

MIN_HEAD_SCORE = 0.5
MIN_SCORE = 0.15  # enough for a body that a head vouches for
MIN_LONE_BODY_SCORE = 0.5
SURE_LONE_BODY_SCORE = 0.75  # below it, a body whose head was looked for in vain is listed but not judged


@dataclass(frozen=True)
class Figure:
    """A person before any verdict. With no body found, `box` is the head's."""

    box: Box
    head: Box | None
    score: float
    doubtful: bool = False

    @property
    def likely_head(self) -> Box:
        """The head that was found, or else its place on the body."""
        return self.head or head_from_body(self.box)


def head_from_body(body: Box) -> Box:
    """Where the head of an upright person would be, whether the box holds all of them or only the top."""
    height = max(body.height / 6.5, min(0.5 * body.width, 0.3 * body.height))
    return Box.around(body.centre[0], body.y0 + height / 2, min(0.85 * height, body.width), height)


def join(bodies: list[Detection], heads: list[Detection] | None) -> list[Figure]:
    """One figure per person, from left to right. `heads` is None if the detector does not look for them."""
    sure_score = MIN_LONE_BODY_SCORE if heads is None else SURE_LONE_BODY_SCORE
    heads = [head for head in heads or [] if head[1] >= MIN_HEAD_SCORE]
    head_of = match(
        (body_score - _misfit(head, body), b, h)
        for b, (body, body_score) in enumerate(bodies)
        for h, (head, _) in enumerate(heads)
        if head.share_in(body) > 0.6 and head.y0 < body.centre[1]
    )
    figures = [Figure(bodies[b][0], heads[h][0], max(bodies[b][1], heads[h][1])) for b, h in head_of.items()]
    figures += [Figure(head, head, score) for h, (head, score) in enumerate(heads) if h not in head_of.values()]
    for b, (body, score) in enumerate(bodies):
        if b not in head_of and score >= MIN_LONE_BODY_SCORE and not any(_same_head(body, f) for f in figures):
            figures.append(Figure(body, None, score, doubtful=score < sure_score))
    return sorted(figures, key=lambda figure: figure.box.centre)


def _misfit(head: Box, body: Box) -> float:
    """How far a head is from the top centre of a body."""
    return abs(head.y0 - body.y0) / head.height + abs(head.centre[0] - body.centre[0]) / body.width


def _same_head(body: Box, figure: Figure) -> bool:
    """Whether a headless body is a second box around someone already listed."""
    guess, head = head_from_body(body), figure.likely_head
    return max(guess.share_in(head), head.share_in(guess)) > 0.5
