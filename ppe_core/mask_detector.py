"""RetinaFaceMask or SSD-Mask as a model: each face that it finds is a person."""

from dataclasses import replace
from pathlib import Path

from ppe_core.boxes import Box
from ppe_core.detector import HEAD_OVERLAP
from ppe_core.figures import Figure, head_from_face
from ppe_core.regions import Pixels
from ppe_core.results import Verdict
from ppe_core.runtime.backends import load_network
from ppe_core.runtime.specs import MaskSpec
from ppe_core.search import look, suppress
from ppe_core.verdicts import decide, unknown


class MaskDetector:
    def __init__(self, weights: Path, backend: str, min_score: float | None = None, cores: int | None = None) -> None:
        self.spec = MaskSpec.read(weights)
        self.network = load_network(weights, "faces", backend, cores)
        self.items = (self.spec.item.name,)
        self.min_score = min_score or self.spec.min_score

    def __call__(self, pixels: Pixels) -> list[tuple[Figure, dict[str, Verdict]]]:
        item, frame = self.spec.item, Box(0, 0, pixels.shape[1], pixels.shape[0])
        # A face's score is the sum over its states, so that doubt about the mask does not lose the person.
        boxes, scores = look(self.network, pixels, frame, self.spec.size, self.min_score / len(item.classes))
        people = []
        for row, (face, score) in suppress(boxes, scores.sum(1), self.min_score, HEAD_OVERLAP, frame).items():
            legible, head = face.side >= item.min_pixels, head_from_face(face) & frame
            verdict = decide(item, scores[row] / score, face, frame, None) if legible else unknown("too small", face)
            verdict = replace(verdict, likelihoods=item.states_of(scores[row]))
            people.append((Figure(head, head, score, score), {item.name: verdict}))
        return sorted(people, key=lambda person: person[0].box.centre)
