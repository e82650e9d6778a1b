"""Joins a new track to one that was lost nearby a moment ago, if both look alike.

Motion alone loses people at a pillar: their box seems to slow down as they pass behind it, or they stop there.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from ppe_core.boxes import Box
from ppe_core.figures import Figure
from ppe_core.regions import Pixels

SPEED, SLACK = 1.5, 0.5  # in the person's heights: a brisk walk per second, and what a half-hidden box is off by
LIKE_HEIGHT = 1.5  # times
LIKE_COLOURS = 0.35  # Bhattacharyya distance
SAMPLES = 24  # points down a body


@dataclass(frozen=True)
class Sighting:
    time: float
    box: Box
    colours: np.ndarray
    at_edge: bool  # where people come and go

    @classmethod
    def of(cls, figure: Figure, box: Box, pixels: Pixels, time: float, before: "Sighting | None") -> "Sighting":
        """Colours are averaged with those `before`, as the last frames show only a sliver of someone."""
        (height, width), body, colours = pixels.shape[:2], figure.box, _colours(figure.box, pixels)
        at_edge = min(body.x0, width - body.x1) < 0.01 * width or body.y0 > height - 2 * figure.likely_head.height
        if before:
            share = min(1, time - before.time)
            colours = share * colours + (1 - share) * before.colours
        return cls(time, box, colours, at_edge)

    def likeness(self, lost: "Sighting") -> float:
        """Above 0 if this can be the person who was lost, and higher the nearer and more alike they are."""
        shorter, taller = sorted((self.box.height, lost.box.height))
        if self.at_edge or lost.at_edge or taller > LIKE_HEIGHT * shorter:
            return 0
        reach = taller * (SLACK + SPEED * (self.time - lost.time))
        near = 1 - float(np.linalg.norm(np.subtract(self.box.centre, lost.box.centre))) / reach
        alike = 1 - cv2.compareHist(self.colours, lost.colours, cv2.HISTCMP_BHATTACHARYYA) / LIKE_COLOURS
        return max(0, near) * max(0, alike)


def _colours(body: Box, pixels: Pixels) -> np.ndarray:
    """A histogram of 4 x 4 x 4 colours for each half of the body's middle strip. Far too coarse to recognise anyone."""
    rows = np.linspace(body.y0, body.y1, SAMPLES, endpoint=False).astype(int)
    columns = (body.x0 + body.width * np.linspace(0.25, 0.75, SAMPLES // 2)).astype(int)
    bins = (pixels[np.ix_(rows, columns)] // 64) @ [16, 4, 1]
    bins[SAMPLES // 2 :] += 64
    return np.bincount(bins.ravel(), minlength=128).astype(np.float32)
