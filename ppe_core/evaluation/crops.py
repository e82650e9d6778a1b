"""The classifier's accuracy alone: its likeliest class on each labelled crop, cut as in serving."""

from collections import Counter, defaultdict
from itertools import groupby

import numpy as np
from rich.console import Console
from rich.progress import track
from sklearn.metrics import accuracy_score, recall_score

from ppe_core.classifier import Classifier
from ppe_core.data.examples import Example
from ppe_core.media.photos import read_photo
from ppe_core.regions import cut, window


def crop_scores(classifier: Classifier, examples: list[Example]) -> dict[str, dict[str, object]]:
    """By item: accuracy, balanced accuracy and recall per class, in percent. Assumed labels are not scored."""
    spec, pairs = classifier.spec, defaultdict(list)
    photos = [(path, list(group)) for path, group in groupby(examples, lambda example: example.photo.path)]
    for path, group in track(photos, "Crops", console=Console(stderr=True), transient=True):
        pixels = read_photo(path)
        crops = [cut(pixels, window(example.box, spec.looseness[example.region]), spec.size) for example in group]
        for item, probabilities in zip(spec.items, classifier.network(np.stack(crops)), strict=False):
            for example, best in zip(group, probabilities.argmax(1), strict=True):
                if (answer := example.answers.get(item.name)) and answer.origin != "assumed":
                    pairs[item.name].append((answer.label, item.classes[best]))
    return {item: _summarise(*zip(*found, strict=True)) for item, found in pairs.items()}


def _summarise(labels: tuple[str, ...], said: tuple[str, ...]) -> dict[str, object]:
    classes = sorted(set(labels))
    recalls = 100 * recall_score(labels, said, labels=classes, average=None)
    return {
        "accuracy": round(100 * accuracy_score(labels, said), 1),
        "balanced_accuracy": round(float(recalls.mean()), 1),
        "confusion": {
            name: dict(Counter(s for t, s in zip(labels, said, strict=True) if t == name)) for name in classes
        },
        "recall": dict(zip(classes, recalls.round(1).tolist(), strict=True)),
    }
