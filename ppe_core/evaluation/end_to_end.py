"""Scores whole inspections against labelled boxes: a missed person, an `unknown` and a false alarm all cost."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import binned_statistic

from ppe_core.boxes import Box, match
from ppe_core.data.catalogue import Photo
from ppe_core.results import Person

TINY_LABEL = 0.02  # of the photo's longer side: smaller labels count neither way
TINY_VERDICT = 0.035  # likewise for verdicts that match no label
CONFIDENCE_BINS = 15


class Outcome(NamedTuple):
    """A labelled part and its verdict. Either can be without the other."""

    photo: Photo
    box: Box
    label: str | None
    said: str | None = None
    confidence: float | None = None


def outcomes(photo: Photo, people: list[Person], item: str, max_side: float = inf) -> Iterator[Outcome]:
    """In a photo longer than `max_side`, what is tiny is reckoned from that."""
    side, labels = min(max(photo.width, photo.height), max_side), photo.states(item)
    # Sets disagree on where a torso ends, so a vest is matched by the person's box.
    verdicts = [
        (verdict, person.box if item == "vest" else verdict.box)
        for person in people
        if (verdict := person.items[item]).state != "unknown" and verdict.box
    ]
    matched = match(
        (label.iou(box), i, j)
        for i, (_, label) in enumerate(labels)
        for j, (_, box) in enumerate(verdicts)
        if box.holds(label) and label.area / 10 <= box.area <= label.area * 10
    )
    for i, (state, box) in enumerate(labels):
        if box.side >= TINY_LABEL * side:
            said = verdicts[matched[i]][0] if i in matched else None
            yield Outcome(photo, box, state, said.state, said.confidence) if said else Outcome(photo, box, state)
    # Many published people have no vest label, so a vest verdict on one of them is no false alarm.
    excuses = ("ignore", "person") if item == "vest" else ("ignore",)
    excused = [label.box for label in photo.labels if label.name in excuses]
    for j, (verdict, box) in enumerate(verdicts):
        if j not in matched.values() and box.side >= TINY_VERDICT * side and not any(e.holds(box) for e in excused):
            yield Outcome(photo, box, None, verdict.state, verdict.confidence)


def as_labelled(found: list[Outcome]) -> list[Outcome]:
    """A set without the state `incorrect` counts a badly worn mask as none."""
    if any(outcome.label == "incorrect" for outcome in found):
        return found
    return [outcome._replace(said="missing") if outcome.said == "incorrect" else outcome for outcome in found]


def summarise(found: list[Outcome]) -> dict[str, Any]:
    """F1 and the share of violations passed as `worn`, in percent, and how far confidences are off."""
    found = as_labelled(found)
    states = sorted({outcome.label for outcome in found if outcome.label})
    count = Counter((outcome.label, outcome.said) for outcome in found)
    labelled, predicted = Counter(o.label for o in found), Counter(o.said for o in found)
    f1 = {state: 200 * count[state, state] / (labelled[state] + predicted[state]) for state in states}
    violations = [state for state in states if state != "worn"]
    passed, possible = sum(count[state, "worn"] for state in violations), sum(labelled[state] for state in violations)
    judged = [(o.confidence, o.said == o.label) for o in found if o.label and o.confidence is not None]
    return {
        "macro_f1": round(sum(f1.values()) / len(f1), 1),
        "f1": {state: round(value, 1) for state, value in f1.items()},
        "violations_passed": round(100 * passed / possible, 1) if possible else None,
        "labels_right": round(100 * sum(count[s, s] for s in states) / sum(labelled[s] for s in states), 1),
        "calibration_error": calibration_error(*zip(*judged, strict=True)) if judged else None,
        "confusion": {
            label or "unlabelled": {
                said or "no verdict": count[label, said] for said in predicted if count[label, said]
            }
            for label in (*states, None)
        },
    }


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """Expected calibration error: the mean gap between confidence and accuracy, over bins of equal width."""
    gaps = binned_statistic(confidences, np.subtract(confidences, right), "sum", CONFIDENCE_BINS, (0, 1)).statistic
    return round(float(np.abs(gaps).sum()) / len(confidences), 3)


def summarise_subjects(subjects: list[Person | None], item: str) -> dict[str, Any]:
    """For people known to lack an item: the percentages said to wear it, rightly or not, and left undecided."""
    said = Counter(person.items[item].state if person else "unknown" for person in subjects)
    return {
        "subjects": len(subjects),
        "called_worn": round(100 * (said["worn"] + said["incorrect"]) / len(subjects), 1),
        "called_unknown": round(100 * said["unknown"] / len(subjects), 1),
    }
