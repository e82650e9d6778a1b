"""The one way through: decode, find people, judge their items, apply the policy."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from pathlib import Path

from ppe_core.errors import InputError
from ppe_core.figures import Figure
from ppe_core.mask_detector import MaskDetector
from ppe_core.media.photos import Source, name_of, read_photo
from ppe_core.one_stage import OneStage
from ppe_core.policy import required_items
from ppe_core.regions import Pixels
from ppe_core.results import Inspection, Person, Verdict
from ppe_core.runtime.backends import choose_backend
from ppe_core.runtime.specs import Spec, read_spec
from ppe_core.runtime.weights import DEFAULT_MODEL, DETECTOR, PEER, find_model
from ppe_core.two_stage import TwoStage

Judge = Callable[[Sequence[int]], list[dict[str, Verdict]]]


class Inspector:
    """Checks photos for protective equipment. One instance can serve several threads.

    Args:
        require: the items that everyone must wear. Every item is judged, required or not.
        policy: a preset in place of `require`; the default is `construction`.
        model: a shipped model's name, or weights from `ppe train` or `ppe adapt`: a path or `hf://OWNER/REPO/FILE`.
        detector: an Ultralytics checkpoint with a `person` class and, ideally, a `head` class.
        backend: `openvino`, `cuda` or `torch`; `auto` takes CUDA when present, else OpenVINO.
        min_score: the detection score that a head needs, in place of the model's own. Lower finds more.
        cores: for many photos from two threads: how many cores they share. Otherwise each photo gets every core.
    """

    def __init__(
        self,
        require: str | Iterable[str] | None = None,
        *,
        policy: str | None = None,
        model: str | os.PathLike[str] = DEFAULT_MODEL,
        detector: str | os.PathLike[str] = DETECTOR,
        backend: str = "auto",
        min_score: float | None = None,
        cores: int | None = None,
    ) -> None:
        self.backend, weights = choose_backend(backend), find_model(model)
        if min_score is not None and not 0.01 <= min_score < 1:
            raise InputError(f"min_score must be from 0.01 to below 1, not {min_score}")
        if cores is not None and cores < 1:
            raise InputError(f"cores must be 1 or more, not {cores}")
        self.model: OneStage | TwoStage | MaskDetector
        if weights != PEER and isinstance(read_spec(weights), Spec):
            self.model = TwoStage(weights, Path(detector), self.backend, min_score, cores)
        elif Path(detector) != DETECTOR:
            raise InputError(f"{model} finds people by itself, and takes no detector")
        elif weights == PEER:
            self.model = OneStage(self.backend, min_score, cores)
        else:
            self.model = MaskDetector(weights, self.backend, min_score, cores)
        self.items: tuple[str, ...] = self.model.items
        self.required = required_items(require, policy, self.items)

    def requiring(self, items: str | Iterable[str]) -> "Inspector":
        """Under another policy, with the same loaded models."""
        other = copy(self)
        other.required = required_items(items, None, self.items)
        return other

    def check(self, photo: Source) -> Inspection:
        """Check a path, a file's bytes, a PIL image or an RGB array. Raises `PhotoError` if it cannot be read."""
        start, pixels, read = _ms(), read_photo(photo), _ms()
        (figures, judge), found = self.glance(pixels, closer=True), _ms()
        people = self.people(figures, judge(range(len(figures))))
        stage_ms = {"read": read - start, "find": found - read, "judge": _ms() - found}
        return Inspection(name_of(photo), people, pixels, stage_ms)

    def people(self, figures: list[Figure], verdicts: list[dict[str, Verdict]]) -> list[Person]:
        judged = zip(figures, verdicts, strict=True)
        return [Person(figure.box, figure.score, items, self.required, figure.likely_head) for figure, items in judged]

    def glance(self, pixels: Pixels, closer: bool) -> tuple[list[Figure], Judge]:
        """The figures, with or without a closer look, and a function that judges some of them by index."""
        if isinstance(self.model, TwoStage):
            figures = self.model.detector(pixels, closer)
            return figures, partial(self.model.classifier, pixels, figures)
        people = self.model(pixels)
        return [figure for figure, _ in people], lambda chosen: [people[index][1] for index in chosen]


def _ms() -> float:
    return 1000 * time.perf_counter()
