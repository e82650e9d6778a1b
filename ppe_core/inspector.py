"""The one way through: decode, find people, judge their items, apply the policy."""

import os
from collections.abc import Iterable
from pathlib import Path

from ppe_core.classifier import Classifier
from ppe_core.detector import Detector
from ppe_core.media.photos import Source, name_of, read_photo
from ppe_core.policy import required_items
from ppe_core.results import Inspection, Person
from ppe_core.runtime.backends import choose_backend
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR, find_model


class Inspector:
    """Checks photos for protective equipment. One instance can serve several threads.

    Args:
        require: the items that everyone must wear. Every item is judged, required or not.
        policy: a preset in place of `require`; the default is `construction`.
        model: a shipped model's name, or the path of weights from `ppe train`.
        detector: an Ultralytics checkpoint with a `person` class and, ideally, a `head` class.
        backend: `openvino`, `cuda` or `torch`; `auto` takes CUDA when present, else OpenVINO.
    """

    def __init__(
        self,
        require: str | Iterable[str] | None = None,
        *,
        policy: str | None = None,
        model: str | os.PathLike[str] = DEFAULT_MODEL,
        detector: str | os.PathLike[str] = DETECTOR,
        backend: str = "auto",
    ) -> None:
        self.backend = choose_backend(backend)
        self.classifier = Classifier(find_model(model), self.backend)
        self.items = tuple(item.name for item in self.classifier.spec.items)
        self.required = required_items(require, policy, self.items)
        self.detector = Detector(Path(detector), self.backend)

    def check(self, photo: Source) -> Inspection:
        """Check a path, a file's bytes, a PIL image or an RGB array. Raises `PhotoError` if it cannot be read."""
        pixels = read_photo(photo)
        figures = self.detector(pixels)
        people = [
            Person(figure.box, figure.score, items, self.required)
            for figure, items in zip(figures, self.classifier(pixels, figures), strict=True)
        ]
        return Inspection(name_of(photo), people, pixels)
