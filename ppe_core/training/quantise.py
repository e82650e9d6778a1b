"""Converts the detector to 8-bit integers, which takes a third off its time on a CPU."""

import random
from pathlib import Path

import nncf
import openvino as ov

from ppe_core.data.download import fetched
from ppe_core.media.photos import read_photo
from ppe_core.search import letterbox

CALIBRATION_SETS = ("hard-hat-workers", "rf100-safety", "aizoo", "ilc2021")
PHOTOS_PER_SET = 50
# Boxes and scores differ too much in range to share eight bits, so the steps that decode them stay in floating point.
DECODING = [r".*model\.23/.*", r".*\.dfl.*"]


def quantise(detector: ov.Model, root: Path) -> ov.Model:
    size, images = detector.get_rt_info("size").astype(int), []
    for name in CALIBRATION_SETS:
        photos = random.Random(0).sample(fetched(name, root, "train"), PHOTOS_PER_SET)
        images += [letterbox(read_photo(photo.path), size)[0][None] for photo in photos]
    return nncf.quantize(
        detector,
        nncf.Dataset(images),
        subset_size=len(images),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(patterns=DECODING, types=["Sigmoid"]),
    )
