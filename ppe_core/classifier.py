"""The second stage: judges every item on every figure."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ppe_core.boxes import Box
from ppe_core.figures import Figure
from ppe_core.items import Reason
from ppe_core.regions import Pixels, cut, locate, window
from ppe_core.results import Attention, Verdict
from ppe_core.runtime.backends import load_network
from ppe_core.runtime.specs import Spec
from ppe_core.verdicts import covered, decide, obstacle, unknown

BATCH = 32  # crops; a crowd must not take memory without bound


class Classifier:
    def __init__(self, weights: Path, backend: str, cores: int | None = None) -> None:
        self.spec = Spec.read(weights)
        self.network = load_network(weights, "classifier", backend, cores)

    def __call__(
        self, pixels: Pixels, figures: list[Figure], chosen: Sequence[int] | None = None
    ) -> list[dict[str, Verdict]]:
        """The verdicts by item of each figure, or of those `chosen` by index."""
        if not (chosen := range(len(figures)) if chosen is None else chosen):
            return []
        spec, frame = self.spec, Box(0, 0, pixels.shape[1], pixels.shape[0])
        verdicts: list[dict[str, Verdict]] = [{} for _ in chosen]
        rows: dict[Box, int] = {}  # each crop's row in the batch; items on one region share it
        questions = []
        located = [locate(figure) for figure in figures]
        behind = covered(figures, located)
        for person, answers in zip(chosen, verdicts, strict=True):
            figure, parts = figures[person], located[person]
            for index, item in enumerate(spec.items):
                doubt: Reason | None
                doubt = "hidden" if (person, item.part) in behind else "unsure" if figure.doubtful else None
                if reason := obstacle(item, parts, figure.box, frame) or doubt:
                    answers[item.name] = unknown(reason, parts.get(item.part))
                else:
                    crop = window(parts[item.region], spec.looseness[item.region])
                    rows.setdefault(crop, len(rows))
                    questions.append((figure, answers, index, parts[item.part], crop))
        if rows:
            *probabilities, maps = self.outputs(pixels, list(rows))
            for figure, answers, index, part, crop in questions:
                item, row = spec.items[index], rows[crop]
                attention = Attention(crop, maps[row, index])
                verdict = decide(item, probabilities[index][row], part, frame, attention)
                score = figure.head_score if item.region == "head" else figure.score
                answers[item.name] = replace(verdict, likelihoods=item.states_of(score * probabilities[index][row]))
        return [{item.name: answers[item.name] for item in spec.items} for answers in verdicts]

    def outputs(self, pixels: Pixels, crops: list[Box]) -> list[np.ndarray]:
        """Each item's probabilities, then the attention maps, with a row per crop."""
        batches = (crops[start : start + BATCH] for start in range(0, len(crops), BATCH))
        found = [self.network(np.stack([cut(pixels, crop, self.spec.size) for crop in batch])) for batch in batches]
        return [np.concatenate(output) for output in zip(*found, strict=True)]
