"""The classifier alone, on labelled crops that are cut as in serving."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score, recall_score

from ppe_core.classifier import Classifier
from ppe_core.data.examples import Example
from ppe_core.errors import InputError
from ppe_core.evaluation.end_to_end import calibration_error
from ppe_core.media.photos import read_photo
from ppe_core.regions import window
from ppe_core.render.terminal import progress
from ppe_core.training.recipe import Recipe


def labelled_crops(root: Path, sets: Sequence[str], split: str) -> list[Example]:
    """As the default recipe reads them, from the named sets or else from all of its own."""
    found = Recipe.read("super-sam").examples(root, split, sets)
    if not found:
        raise InputError(f"no labelled crops in the {split} split of {', '.join(sets)}")
    return found


def classify(classifier: Classifier, examples: list[Example]) -> Iterator[tuple[Example, list[np.ndarray]]]:
    """Each example with the network's outputs for it: every item's probabilities, then the attention maps."""
    spec = classifier.spec
    for path, group in progress([(p, list(g)) for p, g in groupby(examples, lambda e: e.photo.path)], "Crops"):
        crops = [window(example.box, spec.looseness[example.region]) for example in group]
        outputs = classifier.outputs(read_photo(path), crops)
        yield from ((example, [output[row] for output in outputs]) for row, example in enumerate(group))


def crop_answers(classifier: Classifier, examples: list[Example]) -> pd.DataFrame:
    """A row per crop and item, with the label and the likeliest class. Assumed labels are left out."""
    rows = []
    for example, outputs in classify(classifier, examples):
        for item, probabilities in zip(classifier.spec.items, outputs, strict=False):
            if answer := example.known(item.name):
                states = item.states_of(probabilities)
                row: dict[str, Any] = {"item": item.name, "set": example.photo.dataset, "label": answer.label}
                row["said"], row["confidence"] = item.classes[probabilities.argmax()], probabilities.max()
                row["said_worn"] = states["worn"] > sum(states.values()) / 2 if answer.label in states else None
                rows.append(row)
    return pd.DataFrame(rows, columns=["item", "set", "label", "said", "confidence", "said_worn"])


def crop_scores(classifier: Classifier, examples: list[Example]) -> pd.DataFrame:
    """A row per item, for all sets and for each."""
    crops = crop_answers(classifier, examples)
    groups = pd.concat([crops.assign(set="all"), crops]).groupby(["item", "set"])
    return pd.DataFrame([{"item": item, "set": name, **_scores(found)} for (item, name), found in groups])


def _scores(crops: pd.DataFrame) -> dict[str, Any]:
    seen = crops.dropna()  # the paper's question, worn or not, is asked only where the part can be seen
    recall = recall_score(crops.label, crops.said, labels=crops.label.unique(), average="macro")
    return {
        "crops": len(crops),
        "accuracy": round(100 * accuracy_score(crops.label, crops.said), 1),
        "balanced_accuracy": round(100 * recall, 1),
        "worn_or_not": round(100 * ((seen.label == "worn") == seen.said_worn).mean(), 1),
        "calibration_error": calibration_error(list(crops.confidence), list(crops.label == crops.said)),
    }
