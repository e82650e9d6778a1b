"""Each example's surroundings, kept small and in memory, so that a training step decodes no whole photo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
from joblib import Memory, Parallel, delayed

from ppe_core.boxes import Box
from ppe_core.classifier import BATCH
from ppe_core.data.examples import Example
from ppe_core.media.photos import read_photo
from ppe_core.regions import Pixels, cut, resize, window
from ppe_core.render.terminal import progress
from ppe_core.runtime.specs import Spec

CONTEXT = 3.0  # times the region: room for a loose crop, shifted and zoomed out
JPEG = (cv2.IMWRITE_JPEG_QUALITY, 95, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444)


@dataclass(frozen=True)
class Patch:
    jpeg: bytes
    box: Box  # the part of the photo that it shows

    def cut(self, box: Box, size: int) -> Pixels:
        """Cut a box that is given in the photo's pixels."""
        pixels = np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))
        scale = np.tile([pixels.shape[1] / self.box.width, pixels.shape[0] / self.box.height], 2)
        return cut(pixels, Box(*(np.subtract(box, self.box[:2] * 2) * scale).tolist()), size)


def patches(examples: list[Example], size: int, cache: Path | None = None) -> list[Patch]:
    """One patch for each example, shrunk until its region is at most `size` pixels."""
    photos = [(path, [e.box for e in group]) for path, group in groupby(examples, lambda e: e.photo.path)]
    return Memory(cache, verbose=0).cache(_cut_all)(photos, size)


def probabilities(
    network: Callable[[np.ndarray], list[np.ndarray]], spec: Spec, crops: Sequence[tuple[Example, Patch]]
) -> list[dict[str, np.ndarray]]:
    """What a classifier says of each example, by item."""
    names = [item.name for item in spec.items]
    found: list[dict[str, np.ndarray]] = []
    for start in progress(range(0, len(crops), BATCH), "Judging crops"):
        batch = [p.cut(window(e.box, spec.looseness[e.region]), spec.size) for e, p in crops[start : start + BATCH]]
        found += (dict(zip(names, row, strict=False)) for row in zip(*network(np.stack(batch)), strict=True))
    return found


def _cut_all(photos: list[tuple[Path, list[Box]]], size: int) -> list[Patch]:
    jobs = (delayed(_cut)(path, boxes, size) for path, boxes in progress(photos, "Cutting crops"))
    return [patch for found in Parallel(n_jobs=-1, prefer="threads")(jobs) for patch in found]


def _cut(path: Path, regions: list[Box], size: int) -> list[Patch]:
    pixels = read_photo(path)
    found = []
    for region in regions:
        box = window(region, CONTEXT) & Box(0, 0, pixels.shape[1], pixels.shape[0])
        x0, y0, x1, y1 = box.rounded()
        scale = min(1, size / region.side)
        patch = resize(pixels[y0:y1, x0:x1], max(1, round(box.width * scale)), max(1, round(box.height * scale)))
        found.append(Patch(cv2.imencode(".jpg", patch[..., ::-1], JPEG)[1].tobytes(), box))
    return found
