"""Hard cases made from labelled photos: people cut off at the waist, and people far away."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ppe_core.boxes import Box
from ppe_core.data.catalogue import Label, Photo
from ppe_core.evaluation.assessment import largest
from ppe_core.inspector import Inspector
from ppe_core.media.photos import read_photo
from ppe_core.regions import GREY, Pixels, resize
from ppe_core.results import Verdict

WAIST = 0.48  # of a standing person's height, from the top
WIDE_SHOT = Box(0, 0, 4000, 3000)
CELL = 500  # pixels for each photo in it


def boots_when_cut_at_the_waist(inspector: Inspector, photos: list[Photo]) -> Iterator[Verdict]:
    """For each photo's largest person, if they stand and are still found in what is left."""
    for photo in photos:
        whole = inspector.check(photo.path)
        if (person := largest(whole.people)) and person.box.height > 2 * person.box.width:
            upper = person.box._replace(y1=person.box.y0 + WAIST * person.box.height)
            people = inspector.check(whole.pixels[: round(upper.y1) + 1]).people
            if (same := max(people, key=lambda p: p.box.iou(upper), default=None)) and same.box.nesting(upper) > 0.7:
                yield same.items["boots"]


def wide_shot(photos: list[Photo], seed: int = 0) -> tuple[Pixels, Photo]:
    """Up to 48 photos scattered over 12 megapixels, each an eighth as wide, with their labels."""
    canvas, labels = np.full((int(WIDE_SHOT.height), int(WIDE_SHOT.width), 3), GREY, np.uint8), []
    cells = [(x, y) for x in range(0, canvas.shape[1], CELL) for y in range(0, canvas.shape[0], CELL)]
    for photo, (x, y) in zip(photos, random.Random(seed).sample(cells, len(photos)), strict=True):
        scale = CELL / max(photo.width, photo.height)
        width, height = round(photo.width * scale), round(photo.height * scale)
        canvas[y : y + height, x : x + width] = resize(read_photo(photo.path), width, height)
        labels += [Label(label.name, Box(*np.multiply(label.box, scale) + [x, y] * 2)) for label in photo.labels]
    return canvas, replace(photos[0], width=canvas.shape[1], height=canvas.shape[0], labels=tuple(labels))
