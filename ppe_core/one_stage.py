"""The one-stage YOLO as a model: its boxes of equipment, assigned to its people."""

from typing import NamedTuple

from ppe_core.boxes import Box, match
from ppe_core.detector import BODY_OVERLAP
from ppe_core.figures import MIN_BODY_SCORE, Detection, Figure, head_from_face, join
from ppe_core.items import Part, State
from ppe_core.regions import Pixels, locate
from ppe_core.results import Verdict
from ppe_core.runtime.backends import load_network
from ppe_core.runtime.weights import PEER, PEER_SIZE
from ppe_core.search import Candidates, look, suppress
from ppe_core.verdicts import unknown

MIN_SCORE = 0.35
OVERLAP = 0.5
# The network's columns; the first is `person`. Its last, `boots`, means any footwear, so boots are left out.
COLUMNS: dict[str, dict[State, int]] = {
    "helmet": {"worn": 1, "missing": 2},
    "mask": {"worn": 3, "missing": 4, "incorrect": 5},
    "vest": {"worn": 6, "missing": 7},
}
PARTS: dict[str, Part] = {"helmet": "head", "mask": "face", "vest": "torso"}


class Sighting(NamedTuple):
    box: Box
    score: float
    likelihoods: dict[State, float]

    def verdict(self) -> Verdict:
        state = max(self.likelihoods, key=self.likelihoods.__getitem__)
        return Verdict(state, self.score, box=self.box, likelihoods=self.likelihoods)


class OneStage:
    items = tuple(COLUMNS)

    def __init__(self, backend: str, min_score: float | None = None, cores: int | None = None) -> None:
        self.network = load_network(PEER, "one-stage", backend, cores)
        self.network.size = PEER_SIZE
        self.min_score = min_score or MIN_SCORE

    def __call__(self, pixels: Pixels) -> list[tuple[Figure, dict[str, Verdict]]]:
        frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
        found = look(self.network, pixels, frame, PEER_SIZE, min(MIN_BODY_SCORE, self.min_score))
        seen = {item: self._sightings(found, item, frame) for item in self.items}
        bodies = list(suppress(found.boxes, found.scores[:, 0], MIN_BODY_SCORE, BODY_OVERLAP, frame).values())
        figures = join(bodies, _heads(seen["helmet"], seen["mask"], frame), heads_expected=False)
        people: list[tuple[Figure, dict[str, Verdict]]] = [(figure, {}) for figure in figures]
        for item, sightings in seen.items():
            parts = [_part(figure, PARTS[item]) for figure in figures]
            owners = match(
                (fit, index, person)
                for index, sighting in enumerate(sightings)
                for person, part in enumerate(parts)
                if (fit := part.iou(sighting.box)) > 0.1
            )
            for index, sighting in enumerate(sightings):
                if index in owners:
                    people[owners[index]][1][item] = sighting.verdict()
                elif all(part.nesting(sighting.box) < 0.5 for part in parts):  # nothing else was found of this person
                    people.append((Figure(sighting.box, None, sighting.score), {item: sighting.verdict()}))
        people.sort(key=lambda person: person[0].box.centre)
        return [(figure, {i: said.get(i, unknown("unsure", None)) for i in self.items}) for figure, said in people]

    def _sightings(self, found: Candidates, item: str, frame: Box) -> list[Sighting]:
        """One for each body part, whatever its state."""
        scores = found.scores[:, list(COLUMNS[item].values())]
        kept = suppress(found.boxes, scores.max(1), self.min_score, OVERLAP, frame)
        return [Sighting(*kept[row], dict(zip(COLUMNS[item], scores[row].tolist(), strict=True))) for row in kept]


def _heads(helmets: list[Sighting], masks: list[Sighting], frame: Box) -> list[Detection]:
    """A helmet's box is a head, and so is a face that lies in none."""
    faces = [mask for mask in masks if not any(helmet.box.holds(mask.box) for helmet in helmets)]
    return [(h.box, h.score) for h in helmets] + [(head_from_face(face.box) & frame, face.score) for face in faces]


def _part(figure: Figure, part: Part) -> Box:
    """Where a part is, or for a head without a body, where its torso would be."""
    head = figure.likely_head
    return locate(figure).get(part) or Box.around(
        head.centre[0], head.y1 + head.height, 2 * head.width, 2 * head.height
    )
