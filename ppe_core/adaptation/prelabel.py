"""A model's verdicts on a photo as labels to correct, and how sure it is of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from math import inf
from pathlib import Path
from statistics import fmean

import numpy as np
from imagehash import phash
from PIL import Image

from ppe_core.adaptation.site import UNANSWERED, Sheet
from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label
from ppe_core.figures import Figure
from ppe_core.inspector import Inspector
from ppe_core.items import Item
from ppe_core.mask_detector import MaskDetector
from ppe_core.media.photos import read_photo
from ppe_core.regions import Pixels, cut, locate
from ppe_core.results import Verdict
from ppe_core.runtime.weights import fingerprint
from ppe_core.verdicts import covered, obstacle

FAINT = 0.1  # the score from which a mask detector's box counts towards its confidence
HASHED_PEOPLE = 3
People = list[tuple[Figure, dict[str, Verdict]]]


@dataclass(frozen=True)
class Draft:
    path: Path
    sheet: Sheet
    bodies: tuple[Box, ...]  # whose part each predicted label is
    confidence: float  # infinite if nobody was found


class Prelabeller:
    def __init__(self, model: str | Path, items: Sequence[Item], backend: str = "auto") -> None:
        self.model, self.items = Inspector(model=model, backend=backend).model, items
        self.finds_faces = isinstance(self.model, MaskDetector)
        if isinstance(self.model, MaskDetector):
            self.min_score, self.model.min_score = self.model.min_score, FAINT

    def __call__(self, path: Path) -> Draft:
        pixels = read_photo(path)
        height, width = pixels.shape[:2]
        people = self.model(pixels)
        if self.finds_faces:
            found, confidence = self._faces(people), lowest_class_mean(people)
        else:
            found, confidence = self._parts(people, Box(0, 0, width, height)), least_confidence(people, self.items)
        labels, bodies = tuple(label for label, _ in found), tuple(body for _, body in found)
        name = path.name.encode(errors="replace").decode()  # a file's name need not be valid text
        sheet = Sheet(name, fingerprint(path), _look(pixels, bodies), width, height, labels, labels)
        return Draft(path, sheet, bodies, confidence)

    def _faces(self, people: People) -> list[tuple[Label, Box]]:
        return [
            (Label(f"{name}/{_likeliest(verdict)}", verdict.box), figure.box)
            for figure, verdicts in people
            for name, verdict in verdicts.items()
            if verdict.box and figure.score >= self.min_score
        ]

    def _parts(self, people: People, frame: Box) -> list[tuple[Label, Box]]:
        figures = [figure for figure, _ in people]
        located = [locate(figure) for figure in figures]
        behind = covered(figures, located)
        return [
            (Label(f"{item.name}/{_answer(item, verdicts.get(item.name))}", parts[item.part] & frame), figure.box)
            for index, ((figure, verdicts), parts) in enumerate(zip(people, located, strict=True))
            for item in self.items
            if not (figure.doubtful or (index, item.part) in behind or obstacle(item, parts, figure.box, frame))
        ]


def lowest_class_mean(people: People) -> float:
    """The paper's query: the lowest of the classes' mean confidences, over the classes detected in the photo."""
    confidences: dict[str, list[float]] = {}
    for verdict in (verdict for _, verdicts in people for verdict in verdicts.values()):
        confidences.setdefault(_likeliest(verdict), []).append(max(verdict.likelihoods.values()))
    return min(map(fmean, confidences.values()), default=inf)


def least_confidence(people: People, items: Sequence[Item]) -> float:
    """The least lead of a state over the others, among the parts in sight. An item that is new counts as known."""
    verdicts = (said[item.name] for _, said in people for item in items if item.name in said)
    seen = [v.likelihoods.values() for v in verdicts if v.likelihoods and v.reason in (None, "unsure")]
    return min((max(states) / sum(states) for states in seen), default=1 if people else inf)


def _likeliest(verdict: Verdict) -> str:
    return max(verdict.likelihoods, key=verdict.likelihoods.__getitem__)


def _answer(item: Item, verdict: Verdict | None) -> str:
    if not verdict:
        return UNANSWERED
    if verdict.reason in (None, "unsure"):
        return _likeliest(verdict)
    return verdict.reason if verdict.reason in item.classes else "hidden"


def _look(pixels: Pixels, bodies: Sequence[Box]) -> int:
    """Of the largest people side by side, or all the frames of a fixed camera would look the same."""
    largest = nlargest(HASHED_PEOPLE, set(bodies), key=lambda body: body.area) or [Box(0, 0, *pixels.shape[1::-1])]
    strip = np.hstack([cut(pixels, body, 64) for body in sorted(largest)])
    return int(str(phash(Image.fromarray(strip))), 16)
