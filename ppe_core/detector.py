"""The first stage: finds the people in a photo."""

from pathlib import Path

from ppe_core.boxes import Box
from ppe_core.errors import InputError
from ppe_core.figures import MIN_BODY_SCORE, MIN_HEAD_SCORE, Figure, join
from ppe_core.regions import Pixels
from ppe_core.runtime.backends import load_network
from ppe_core.search import search, suppress

BODY_OVERLAP, HEAD_OVERLAP = 0.6, 0.4  # IoU above which two boxes are one; bodies overlap more than heads can


class Detector:
    def __init__(
        self, checkpoint: Path, backend: str, min_score: float | None = None, cores: int | None = None
    ) -> None:
        if not checkpoint.is_file():
            raise InputError(f"{checkpoint}: no such file")
        self.network = load_network(checkpoint, "detector", backend, cores)
        self.min_score = min_score or MIN_HEAD_SCORE

    def __call__(self, pixels: Pixels, closer: bool = True) -> list[Figure]:
        boxes, scores = search(self.network, pixels, min(MIN_BODY_SCORE, self.min_score), closer)
        frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
        bodies = list(suppress(boxes, scores[:, 0], MIN_BODY_SCORE, BODY_OVERLAP, frame).values())
        if scores.shape[1] == 1:
            return join(bodies, [], heads_expected=False)
        return join(bodies, list(suppress(boxes, scores[:, 1], self.min_score, HEAD_OVERLAP, frame).values()))
