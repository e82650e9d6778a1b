"""A few photos of a catalogued set, for experiments that should not wait for all of it."""

import gzip
import json
import os
from pathlib import Path

from ppe_core.boxes import Box
from ppe_core.data.catalogue import Label, Photo, default_root, find
from ppe_core.data.download import fetched
from ppe_core.errors import InputError


def excerpt(name: str, split: str, count: int | None = None) -> list[Photo]:
    """Up to `count` photos of a split, or all, in a fixed random order. Only these are downloaded.

    Where `PPE_SAMPLES` names a folder of samples, they stand in for the set, and nothing is downloaded.
    """
    if folder := os.environ.get("PPE_SAMPLES"):
        return [photo for photo in sample_photos(name, Path(folder)) if photo.split == split][:count]
    return fetched(name, default_root(), split, len(find(name).manifest) if count is None else count)


def sample_photos(name: str, folder: Path) -> list[Photo]:
    """The photos in `sample/<set>/`, with their boxes from `manifests/<set>.jsonl.gz`."""
    if not (folder / "sample" / name).is_dir():
        raise InputError(f"{folder} has no samples of {name}")
    with gzip.open(folder / "manifests" / f"{name}.jsonl.gz") as lines:
        rows = [json.loads(line) for line in lines]
    return [
        Photo(name, row["file"], path, row["split"], row["width"], row["height"], labels, row.get("event"), lacks)
        for row in rows
        if (path := folder / "sample" / name / row["file"]).exists()
        for labels in [tuple(Label(label, Box(*box)) for label, *box in row["boxes"])]
        for lacks in [tuple(row.get("subject_lacks", ()))]
    ]
