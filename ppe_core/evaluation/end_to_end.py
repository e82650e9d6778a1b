"""Scores whole inspections against published boxes: a missed person, an `unknown` and a false alarm all cost."""

from collections import Counter
from collections.abc import Iterator

from ppe_core.boxes import Box, match
from ppe_core.data.catalogue import Photo
from ppe_core.results import Person

TINY_LABEL = 0.02  # of the photo's longer side: smaller labels count neither way
TINY_VERDICT = 0.035  # likewise for verdicts that match no label

Outcome = tuple[str | None, str | None]  # the labelled state and the predicted one


def outcomes(photo: Photo, people: list[Person], item: str) -> Iterator[Outcome]:
    side = max(photo.width, photo.height)
    labels = [(label.name.partition("/")[2], label.box) for label in photo.labels if label.name.startswith(f"{item}/")]
    # Sets disagree on where a torso ends, so a vest is matched by the person's box.
    verdicts = [
        (verdict.state, person.box if item == "vest" else verdict.box)
        for person in people
        if (verdict := person.items[item]).state != "unknown" and verdict.box
    ]
    matched = match(
        (fit, i, j)
        for i, (_, label) in enumerate(labels)
        for j, (_, box) in enumerate(verdicts)
        if (fit := _fit(label, box))
    )
    for i, (state, box) in enumerate(labels):
        if box.side >= TINY_LABEL * side:
            yield state, verdicts[matched[i]][0] if i in matched else None
    # Many published people have no vest label, so a vest verdict on one of them is no false alarm.
    excused = [label.box for label in photo.labels if label.name == "person" and item == "vest"]
    for j, (said, box) in enumerate(verdicts):
        if j not in matched.values() and box.side >= TINY_VERDICT * side and not any(_holds(p, box) for p in excused):
            yield None, said


def summarise(found: list[Outcome]) -> dict[str, object]:
    """Macro F1, F1 per state, and the share of violations passed as `worn`, in percent."""
    states = sorted({truth for truth, _ in found if truth})
    if "incorrect" not in states:  # a two-state set counts a badly worn mask as none
        found = [(truth, "missing" if said == "incorrect" else said) for truth, said in found]
    count, labelled, predicted = Counter(found), Counter(t for t, _ in found), Counter(s for _, s in found)
    f1 = {state: 200 * count[state, state] / (labelled[state] + predicted[state]) for state in states}
    violations = [state for state in states if state != "worn"]
    passed = sum(count[state, "worn"] for state in violations) / (sum(labelled[state] for state in violations) or 1)
    return {
        "macro_f1": round(sum(f1.values()) / len(f1), 1),
        "f1": {state: round(value, 1) for state, value in f1.items()},
        "violations_passed": round(100 * passed, 1),
    }


def _holds(outer: Box, inner: Box) -> bool:
    x, y = inner.centre
    return outer.x0 <= x <= outer.x1 and outer.y0 <= y <= outer.y1


def _fit(label: Box, box: Box) -> float:
    return label.iou(box) if _holds(box, label) and label.area / 10 <= box.area <= label.area * 10 else 0
