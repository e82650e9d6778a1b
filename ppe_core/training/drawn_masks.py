"""Draws face masks on bare faces, because few photos show one under the nose or on the chin."""

import cv2
import numpy as np
from numpy.random import Generator

from ppe_core.boxes import Box
from ppe_core.data.examples import Example
from ppe_core.data.poses import EARS, FACE
from ppe_core.figures import face_from_head
from ppe_core.items import State
from ppe_core.regions import Pixels

MIN_HEAD = 40  # pixels
COLOURS = ((150, 200, 230), (120, 180, 215), (235, 235, 235), (215, 225, 235), (25, 25, 28), (150, 205, 195))
# The heights of a mask's upper edge, in its middle and at its sides, and of its lower edge: 0 is the nose's tip, 1 the
# chin. Some are drawn correctly, or any drawn mask would mean `incorrect`.
FITS: tuple[tuple[State, float, float, float], ...] = (
    ("worn", -0.38, -0.17, 1.1),
    ("incorrect", 0.2, 0.15, 1.15),
    ("incorrect", 0.75, 0.5, 1.35),
)
SMOOTH = 3  # drawn this much larger, for soft edges


def can_wear(example: Example) -> bool:
    """Whether the face is bare, large and turned to the camera, with its joints where a face has them."""
    answer, joints = example.answers.get("mask"), example.joints
    if not answer or answer.label != "missing" or example.box.side < MIN_HEAD or not {*FACE, *EARS} <= set(joints):
        return False
    face, (x, y) = face_from_head(example.box), joints["nose"]
    left, right = sorted(joints[ear][0] for ear in EARS)
    centred = abs(x - face.centre[0]) < 0.15 * face.width and 0.45 < (y - face.y0) / face.height < 0.68
    return centred and left + 0.25 * (right - left) < x < right - 0.25 * (right - left)


def draw_mask(crop: Pixels, window: Box, example: Example, rng: Generator) -> tuple[Pixels, State]:
    """The crop of `window` with a mask on the example's face, and how that is worn."""
    state, *heights = FITS[rng.integers(len(FITS))]
    top, side, bottom = heights + rng.uniform(-0.05, 0.05, 3)
    face, (nose_x, nose_y), size = face_from_head(example.box), example.joints["nose"], SMOOTH * len(crop)

    def points(across: np.ndarray, down: np.ndarray) -> list[np.ndarray]:
        x = face.centre[0] + 0.47 * face.width * across + (nose_x - face.centre[0]) * (1 - across**2)
        y = nose_y + (face.y1 - nose_y) * down
        return [((np.stack([x, y], 1) - window[:2]) * size / [window.width, window.height]).astype(np.int32)]

    across, width = np.linspace(-1, 1, 15), 1 if side < 0.4 else 0.85
    upper = top + (side - top) * np.abs(across) ** 1.5
    lower = side + 0.25 + (bottom - side - 0.25) * np.sqrt(1 - across**2)
    colour = np.array(COLOURS[rng.integers(len(COLOURS))] if rng.random() < 0.75 else rng.uniform(20, 240, 3))
    colour = colour * np.clip(crop.mean() / 120, 0.6, 1) + rng.normal(0, 6, 3)
    cloth, shape = np.full((size, size, 3), colour, np.float32), np.zeros((size, size), np.float32)
    cv2.fillPoly(shape, points(width * np.r_[across, across[::-1]], np.r_[upper, lower[::-1]]), 1)
    for end in (-1, 1):
        cv2.polylines(shape, points(end * np.array([width, 1.1]), np.array([side, -0.45])), False, 1, SMOOTH)
    for depth in rng.uniform(0.15, 0.85, rng.integers(5)):
        pleat = points(width * across, upper + depth * (lower - upper))
        cv2.polylines(cloth, pleat, False, (colour * rng.uniform(0.75, 0.92)).tolist(), SMOOTH)
    cloth *= cv2.resize(rng.uniform(0.75, 1.1, (6, 6)), (size, size), interpolation=cv2.INTER_CUBIC)[..., None]
    small, cover = (cv2.resize(layer, crop.shape[:2], interpolation=cv2.INTER_AREA) for layer in (cloth, shape))
    cover = cv2.GaussianBlur(cover, (3, 3), 0.7)[..., None]
    return (crop + cover * (small - crop)).clip(0, 255).astype(np.uint8), state
