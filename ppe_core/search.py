"""Runs a YOLO over a photo, and again from closer up where people are too small for it."""

from math import ceil
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ppe_core.boxes import Box
from ppe_core.figures import Detection
from ppe_core.regions import GREY, Pixels, resize
from ppe_core.runtime.backends import Network

STRIDE = 32
# What a whole photo is padded to, as shares of its longer side. Each shape costs a backend time and memory.
HEIGHTS, WIDTHS = (9 / 16, 2 / 3, 3 / 4, 1), (3 / 4, 1)
SMALL = np.array([64, 12])  # the longer side of a body and of a head, in the network's pixels, where misses begin
TRACE = 0.2  # the score at which something small is worth a closer look
BLIND = 3.5  # a photo shrunk more than this can hide people without a trace
ZOOM, MIN_ZOOM = 2.5, 1.5
MAX_SIDE = 2560  # of a closer look, in the network's pixels
MAX_TILE = 1408  # of what it is shown at once: its attention takes memory by the square of the area
OVERLAP = 256  # of two tiles: more than anyone whom a closer look keeps


class Candidates(NamedTuple):
    """A network's boxes before suppression."""

    boxes: NDArray[np.float32]  # N x (x0, y0, x1, y1), in the photo's pixels
    scores: NDArray[np.float32]  # N x classes

    def where(self, chosen: NDArray[np.bool_]) -> "Candidates":
        return Candidates(self.boxes[chosen], self.scores[chosen])

    def statures(self, scale: float) -> NDArray[np.float64]:
        """Each body's or head's size as the network sees it at `scale`. Under 1 is small."""
        return (self.boxes[:, 2:] - self.boxes[:, :2]).max(1) * scale / SMALL[self.scores.argmax(1)]


def look(network: Network, pixels: Pixels, area: Box, size: int, min_score: float) -> Candidates:
    x0, y0, x1, y1 = area.rounded()
    image, scale = letterbox(pixels[y0:y1, x0:x1], size, few_shapes=size == network.size)
    boxes, scores = (output[0] for output in network(image[None]))
    centres, sides = np.hsplit(boxes[likely := scores.max(1) > min_score] / scale, 2)
    return Candidates(np.hstack([centres - sides / 2, centres + sides / 2]) + np.array([x0, y0] * 2), scores[likely])


def search(network: Network, pixels: Pixels, min_score: float, closer: bool = True) -> Candidates:
    """Bodies and heads. Each closer look takes over the small ones, and leaves the others to the wider view."""
    frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
    scale, found = network.size / frame.side, look(network, pixels, frame, network.size, min_score)
    may_zoom = closer and network.takes_any_size
    while may_zoom and (area := frame if scale * BLIND < 1 else _around_small(found, scale, frame)):
        closer_scale = min(1, scale * ZOOM, MAX_SIDE / area.side)
        if closer_scale < MIN_ZOOM * scale:
            break
        # Both keep the sizes in between, so that nobody is lost to a difference in their boxes.
        found = found.where((found.statures(scale) > 0.8) | ~_inside(found, area, frame))
        for tile in _tiles(area, closer_scale):
            close = look(network, pixels, tile, round(tile.side * closer_scale), min_score)
            close = close.where((close.statures(scale) < 1.5) & _inside(close, tile, frame))
            found = Candidates(np.vstack([found.boxes, close.boxes]), np.vstack([found.scores, close.scores]))
        scale = closer_scale
    return found


def letterbox(pixels: Pixels, size: int, few_shapes: bool = False) -> tuple[Pixels, float]:
    """Scale the longer side to `size`, and pad the right and bottom to the stride, or to one of a few shapes."""
    scale = size / max(pixels.shape[:2])
    height, width = (max(1, round(side * scale)) for side in pixels.shape[:2])
    rows = _padded(height, [size * share for share in HEIGHTS] if few_shapes else [height])
    columns = _padded(width, [size * share for share in WIDTHS] if few_shapes else [width])
    image = np.full((rows, columns, 3), GREY, np.uint8)
    while pixels.shape[0] > 3 * height and pixels.shape[1] > 3 * width:  # ten times as fast as any other step
        rows, columns = pixels.shape[0] // 2, pixels.shape[1] // 2
        pixels = resize(pixels[: 2 * rows, : 2 * columns], columns, rows)
    image[:height, :width] = resize(pixels, width, height)
    return image, scale


def suppress(
    boxes: np.ndarray, scores: np.ndarray, min_score: float, overlap: float, frame: Box
) -> dict[int, Detection]:
    """The best box of each cluster, clipped to the photo, by its row and best first."""
    corner_and_size = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    kept = cv2.dnn.NMSBoxes(corner_and_size.tolist(), scores.tolist(), min_score, overlap)
    found = {int(row): (Box(*boxes[row].tolist()) & frame, float(scores[row])) for row in kept}
    return {row: (box, score) for row, (box, score) in found.items() if min(box.width, box.height) >= 1}


def _padded(side: int, choices: list[float]) -> int:
    """The first choice that holds `side`, once it is rounded up to the stride."""
    return next(length for choice in choices if (length := STRIDE * ceil(choice / STRIDE)) >= side)


def _around_small(found: Candidates, scale: float, frame: Box) -> Box | None:
    small = found.boxes[(found.statures(scale) < 1) & (found.scores.max(1) > TRACE)]
    if not len(small):
        return None
    margin = 1.5 * SMALL[0] / scale  # room for the body under a head, and for neighbours who left no trace
    area = Box(*(small[:, :2].min(0) - margin).tolist(), *(small[:, 2:].max(0) + margin).tolist()) & frame
    return Box(*area.rounded()) if min(area.width, area.height) >= 2 else None


def _tiles(area: Box, scale: float) -> list[Box]:
    def spans(start: float, end: float) -> list[tuple[int, int]]:
        if (end - start) * scale <= MAX_TILE:
            return [(round(start), round(end))]
        length = round((end - start + OVERLAP / scale) / 2)
        return [(round(start), round(start) + length), (round(end) - length, round(end))]

    return [Box(x0, y0, x1, y1) for y0, y1 in spans(area.y0, area.y1) for x0, x1 in spans(area.x0, area.x1)]


def _inside(found: Candidates, area: Box, frame: Box) -> NDArray[np.bool_]:
    """Which boxes keep clear of those edges of `area` that cut through the photo."""
    gaps = (found.boxes - np.array(area)) * [1, 1, -1, -1]
    return np.asarray(((gaps > 0.005 * area.side) | np.equal(area, frame)).all(1))
