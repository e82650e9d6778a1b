"""Reads the labels that models made, which are committed under `model_labels/`."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, cast

from ppe_core.boxes import Box
from ppe_core.data.poses import Joints
from ppe_core.figures import Figure

FOLDER = Path(__file__).with_name("model_labels")
UNCLEAR = "unclear"  # the labelling model could not tell; such a crop is neither trained on nor scored
Trust = Literal["sure", "doubtful", "confirmed"]  # the last: doubted by a detector, confirmed by the labelling model


@dataclass(frozen=True)
class LabelledFigure:
    figure: Figure
    joints: Joints = field(default_factory=dict)
    classes: dict[str, str] = field(default_factory=dict)  # by item


class LabelledBox(NamedTuple):
    name: str
    box: Box
    trust: Trust


@cache
def boxes_by_photo() -> dict[tuple[str, str], list[LabelledBox]]:
    """What the detector is taught where nothing is published, by data set and file name."""
    photos = defaultdict(list)
    for photo, box, row in _rows("boxes"):
        photos[photo].append(LabelledBox(row["name"], box, cast(Trust, row["trust"])))
    return dict(photos)


@cache
def figures_by_photo() -> dict[tuple[str, str], list[LabelledFigure]]:
    """The detector's people by data set and file name, with their poses and classes where there are any."""
    photos: dict[tuple[str, str], dict[Box, LabelledFigure]] = defaultdict(dict)
    for photo, box, row in _rows("figures"):
        head = Box(*(int(row[f"head_{corner}"]) for corner in Box._fields)) if row["head_x0"] else None
        photos[photo][box] = LabelledFigure(Figure(box, head, float(row["score"])))
    for photo, box, row in _rows("poses"):
        seen = [name.removesuffix("_x") for name, value in row.items() if name.endswith("_x") and value]
        photos[photo][box].joints.update({name: (int(row[f"{name}_x"]), int(row[f"{name}_y"])) for name in seen})
    for photo, box, row in _rows("classes"):
        photos[photo][box].classes[row["item"]] = row["class"]
    return {photo: list(figures.values()) for photo, figures in photos.items()}


def _rows(table: str) -> Iterator[tuple[tuple[str, str], Box, dict[str, str]]]:
    with gzip.open(FOLDER / f"{table}.csv.gz", "rt", encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            yield (row["dataset"], row["file"]), Box(*(int(row[corner]) for corner in Box._fields)), row
