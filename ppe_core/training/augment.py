"""Varies a crop as detectors and cameras would, and moves its attention targets with it."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ppe_core.boxes import Box
from ppe_core.regions import GREY, Pixels, resize

LUMA = np.array([0.299, 0.587, 0.114])


def jitter(window: Box, rng: Generator) -> Box:
    x, y = np.add(window.centre, rng.normal(0, 0.05, 2).clip(-0.12, 0.12) * window.side)
    zoom, stretch = 1.22 ** rng.uniform(-1, 1), 1.22 ** rng.triangular(-1, 0, 1)
    return Box.around(x, y, window.side * zoom * stretch, window.side * zoom / stretch)


def target_mask(boxes: list[Box], window: Box, size: int) -> NDArray[np.float32]:
    """The paper's pseudo ground truth: ones on the body part, zeros elsewhere."""
    mask = np.zeros((size, size), np.float32)
    for box in boxes:
        x0, y0, x1, y1 = np.clip(box.within(window, size).rounded(), 0, size)
        mask[y0:y1, x0:x1] = 1
    return mask


def coarse(mask: np.ndarray, cells: int) -> np.ndarray:
    """A mask at the size of an attention map."""
    return cv2.resize(mask, (cells, cells), interpolation=cv2.INTER_AREA)


def turn(crop: Pixels, masks: list[np.ndarray], rng: Generator) -> tuple[Pixels, list[np.ndarray]]:
    size = len(crop)
    if rng.random() < 0.5:
        crop, masks = crop[:, ::-1], [mask[:, ::-1] for mask in masks]
    if rng.random() < 0.4:
        rotation = cv2.getRotationMatrix2D((size / 2, size / 2), rng.normal(0, 10), 1)
        crop = np.asarray(cv2.warpAffine(crop, rotation, (size, size), borderValue=(GREY,) * 3))
        masks = [cv2.warpAffine(mask, rotation, (size, size)) for mask in masks]
    return crop, masks


def obstruct(crop: Pixels, rng: Generator) -> Pixels:
    """Draw a bar or two across some crops, as scaffolding and cables do. They are too thin to hide an item."""
    size, crop = len(crop), crop.copy()
    for _ in range(rng.choice(3, p=(0.85, 0.1, 0.05))):
        start, end = rng.integers(-size // 4, size + size // 4, (2, 2)).tolist()
        shade = (rng.uniform(0, 220) + rng.uniform(0, 35, 3)).tolist()
        cv2.line(crop, start, end, shade, int(rng.integers(1, size // 12)), cv2.LINE_AA)
    return crop


def degrade(crop: Pixels, rng: Generator, any_hue: bool) -> Pixels:
    """Change colour, light and sharpness. Hi-vis is defined by its colour, so a torso keeps its hue."""
    size = len(crop)
    if rng.random() < 0.2:
        small = round(size * rng.uniform(0.25, 0.7))
        crop = resize(resize(crop, small, small), size, size)
    hsv = cv2.cvtColor(crop, cv2.COLOR_RGB2HSV_FULL)
    hsv[..., 0] += np.uint8(rng.integers(256) if any_hue and rng.random() < 0.12 else rng.integers(-5, 6) % 256)
    return relight(np.asarray(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB_FULL)), rng)


def relight(image: Pixels, rng: Generator) -> Pixels:
    """Saturation, contrast and brightness as one colour matrix, and sometimes noise."""
    saturation = 0 if rng.random() < 0.04 else rng.uniform(0.7, 1.3)
    contrast, gain = rng.uniform(0.7, 1.3), 1.35 ** rng.uniform(-1.2, 1)
    colours = contrast * (saturation * np.eye(3) + (1 - saturation) * LUMA)
    lift = np.full(3, (1 - contrast) * LUMA @ cv2.mean(image)[:3])
    pixels = cv2.transform(image, gain * np.column_stack([colours, lift]))
    if rng.random() < 0.15:
        reach = rng.uniform(3, 17)
        noise = rng.integers(256, size=image.shape, dtype=np.uint8)
        pixels = cv2.addWeighted(pixels, 1, noise, reach / 128, -reach)
    return np.asarray(pixels)
