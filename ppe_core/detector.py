"""The first stage: finds the people in a photo."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from ppe_core.boxes import Box
from ppe_core.errors import InputError
from ppe_core.figures import MIN_SCORE, Detection, Figure, join
from ppe_core.regions import GREY, Pixels, resize
from ppe_core.runtime.backends import load_network

STRIDE = 32
BODY_OVERLAP, HEAD_OVERLAP = 0.6, 0.4  # IoU above which two boxes are one; bodies overlap more than heads can


class Detector:
    def __init__(self, checkpoint: Path, backend: str) -> None:
        if not checkpoint.is_file():
            raise InputError(f"{checkpoint}: no such file")
        self.network = load_network(checkpoint, "detector", backend)

    def __call__(self, pixels: Pixels) -> list[Figure]:
        image, scale = fit(pixels, self.network.size)
        boxes, scores = (output[0] for output in self.network(image[None]))
        frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
        bodies = _suppress(boxes / scale, scores[:, 0], BODY_OVERLAP, frame)
        heads = _suppress(boxes / scale, scores[:, 1], HEAD_OVERLAP, frame) if scores.shape[1] > 1 else None
        return join(bodies, heads)


def fit(pixels: Pixels, size: int) -> tuple[Pixels, float]:
    """Scale the longer side to `size`, and pad the right and bottom only as far as the stride demands."""
    scale = size / max(pixels.shape[:2])
    height, width = (max(1, round(side * scale)) for side in pixels.shape[:2])
    image = np.full((height + -height % STRIDE, width + -width % STRIDE, 3), GREY, np.uint8)
    image[:height, :width] = resize(pixels, width, height)
    return image, scale


def _suppress(boxes: NDArray[np.float32], scores: NDArray[np.float32], overlap: float, frame: Box) -> list[Detection]:
    """The best of each cluster of (cx, cy, w, h) boxes, clipped to the photo."""
    boxes, scores = boxes[scores > MIN_SCORE], scores[scores > MIN_SCORE]
    corner_and_size = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, 2:]])
    kept = cv2.dnn.NMSBoxes(corner_and_size.tolist(), scores.tolist(), MIN_SCORE, overlap)
    found = [(Box.around(*boxes[index].tolist()) & frame, float(scores[index])) for index in kept]
    return [(box, score) for box, score in found if min(box.width, box.height) >= 1]
