"""Average precision at an IoU of 0.5, by the COCO evaluator."""

import io
from contextlib import redirect_stdout
from typing import Any

import numpy as np
import pandas as pd
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from ppe_core.boxes import Box
from ppe_core.data.catalogue import Label, Photo
from ppe_core.results import Person

Checked = list[tuple[Photo, list[Person]]]
SIZES = ("all", "small", "medium", "large")  # COCO's, of the body part: under 32 pixels square, up to 96, and over
MIN_SCORE = 0.05  # average precision needs the unlikely boxes too
MAX_VERDICTS = 1000  # per photo and state


def precision_curves(checked: Checked, item: str) -> pd.DataFrame:
    """The precision at 101 recalls, for each labelled state and each size that has labels."""
    labels = [(image, *label) for image, (photo, _) in enumerate(checked) for label in photo.states(item)]
    states = sorted({state for _, state, _ in labels})
    truths = [_annotation(image, states.index(state), box) for image, state, box in labels]
    for image, (photo, _) in enumerate(checked):
        crowds = [label.box for label in photo.labels if _excuses(label, photo, item)]
        truths += [_annotation(image, state, box, iscrowd=1) for box in crowds for state in range(len(states))]
    guesses = []
    for image, (_, people) in enumerate(checked):
        for verdict in (person.items[item] for person in people):
            scores: dict[Any, float] = dict(verdict.likelihoods)
            if "incorrect" in scores and "incorrect" not in states:
                scores["missing"] += scores.pop("incorrect")
            if verdict.box:
                guesses += [
                    _annotation(image, states.index(s), verdict.box, score=scores[s]) for s in states if s in scores
                ]
    with redirect_stdout(io.StringIO()):  # it prints its progress
        evaluator = COCOeval(*(_indexed(rows, len(checked), len(states)) for rows in (truths, guesses)), "bbox")
        evaluator.params.iouThrs, evaluator.params.maxDets = np.array([0.5]), [MAX_VERDICTS]
        evaluator.evaluate()
        evaluator.accumulate()
    index = pd.MultiIndex.from_product([evaluator.params.recThrs, states, SIZES], names=["recall", "state", "size"])
    curves = pd.DataFrame({"precision": np.ravel(evaluator.eval["precision"])}, index).reset_index()
    return curves[curves.precision >= 0]


def average_precisions(curves: pd.DataFrame) -> dict[str, Any]:
    """In percent: for each state, their mean, and that mean by size."""
    areas = 100 * curves.groupby(["size", "state"]).precision.mean()
    means = areas.groupby("size").mean().round(1)
    by_size = {size: float(means[size]) for size in SIZES[1:] if size in means}
    return {"map50": float(means["all"]), "ap50": areas["all"].round(1).to_dict(), "map50_by_size": by_size}


def _excuses(label: Label, photo: Photo, item: str) -> bool:
    """Whether a verdict in this box counts neither way. Many published people have no vest label."""
    if label.name == "person" and item == "vest":
        return not any(label.box.holds(box) for _, box in photo.states(item))
    return label.name == "ignore"


def _annotation(image: int, state: int, box: Box, **more: float) -> dict[str, Any]:
    bbox = [box.x0, box.y0, box.width, box.height]
    return {"image_id": image, "category_id": state, "bbox": bbox, "area": box.area, "iscrowd": 0, **more}


def _indexed(annotations: list[dict[str, Any]], images: int, states: int) -> COCO:
    """Not by `loadRes`, which fails on an empty list. Ids start from 1, as a match to 0 counts as a miss."""
    coco: Any = COCO()
    coco.dataset = {
        "images": [{"id": image} for image in range(images)],
        "categories": [{"id": state} for state in range(states)],
        "annotations": [annotation | {"id": number} for number, annotation in enumerate(annotations, 1)],
    }
    coco.createIndex()
    return coco
