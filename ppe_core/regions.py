"""Where a person's body parts are, and the crops that the classifier sees of them, in training and serving alike."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ppe_core.boxes import Box
from ppe_core.figures import Figure, face_from_head
from ppe_core.items import Part

Pixels = NDArray[np.uint8]  # height x width x RGB

GREY = 114  # what Ultralytics pads with


def locate(figure: Figure) -> dict[Part, Box]:
    """The body parts that lie within a figure's box. A box that ends at the chin has no torso and no feet."""
    body, head = figure.box, figure.likely_head
    parts: dict[Part, Box] = {"head": head, "face": face_from_head(head)}
    below_head = (body.y1 - head.y1) / head.height
    if below_head > 0.5:
        # Outstretched arms widen the body's box but not the torso.
        x = (head.centre[0] + body.centre[0]) / 2
        length = max(2.2 * head.height, 0.42 * (body.y1 - head.y1))
        parts["torso"] = Box.around(x, head.y1 + 0.45 * length, 1.1 * length, length) & body
    if below_head > 1.5:  # someone who squats
        parts["feet"] = Box(body.x0, body.y1 - max(0.2 * body.height, head.height), body.x1, body.y1)
    return parts


def window(region: Box, looseness: float) -> Box:
    """The square around a region, in whole pixels."""
    side = max(2, round(region.side * looseness))
    x0, y0 = (round(middle - side / 2) for middle in region.centre)
    return Box(x0, y0, x0 + side, y0 + side)


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    # Bilinear sampling skips pixels once it shrinks by more than two.
    interpolation = cv2.INTER_AREA if pixels.shape[1] > 2 * width else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=interpolation))


def cut(pixels: Pixels, box: Box, size: int) -> Pixels:
    """A box of the photo as a `size` x `size` crop, grey where it leaves the photo."""
    x0, y0, x1, y1 = box.rounded()
    inside = pixels[max(y0, 0) : max(y1, 0), max(x0, 0) : max(x1, 0)]
    crop = np.full((size, size, 3), GREY, np.uint8)
    left, top = max(-x0, 0), max(-y0, 0)
    across, down = size / (x1 - x0), size / (y1 - y0)
    target = crop[
        round(top * down) : round((top + inside.shape[0]) * down),
        round(left * across) : round((left + inside.shape[1]) * across),
    ]
    if target.size:
        target[:] = resize(inside, target.shape[1], target.shape[0])
    return crop
