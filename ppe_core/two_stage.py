"""The paper's pipeline: find the people, then judge crops of them."""

from pathlib import Path

from ppe_core.classifier import Classifier
from ppe_core.detector import Detector
from ppe_core.figures import Figure
from ppe_core.regions import Pixels
from ppe_core.results import Verdict


class TwoStage:
    def __init__(
        self, classifier: Path, detector: Path, backend: str, min_score: float | None = None, cores: int | None = None
    ) -> None:
        self.classifier = Classifier(classifier, backend, cores)
        self.detector = Detector(detector, backend, min_score, cores)
        self.items = tuple(item.name for item in self.classifier.spec.items)

    def __call__(self, pixels: Pixels) -> list[tuple[Figure, dict[str, Verdict]]]:
        figures = self.detector(pixels)
        return list(zip(figures, self.classifier(pixels, figures), strict=True))
