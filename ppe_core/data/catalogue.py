"""The catalogued data sets: where their files come from, where they lie, and their labels."""

import gzip
import json
import os
import random
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from ppe_core.data.formats import pascal_text, voc, wider, yolo
from ppe_core.data.formats.labels import Label, Photo, clipped
from ppe_core.errors import InputError

__all__ = ["SETS", "SPLITS", "Address", "DataSet", "Entry", "Label", "Photo", "default_root", "find", "load"]

MANIFESTS = Path(__file__).with_name("manifests")
SPLITS = ("train", "val", "test")
SCORED_SETS = ("hard-hat-workers", "safety-helmet", "rf100-safety", "aizoo", "ilc2021", "ccp")


class Address(NamedTuple):
    """A file on GitHub."""

    repo: str
    commit: str
    path: str


@dataclass(frozen=True)
class Entry:
    """One line of a manifest. Near-duplicates share a `group` across all sets, and a group lies in one split."""

    repo: str
    commit: str
    path: str
    width: int
    height: int
    split: str
    group: int
    label_path: str | None = None
    label_repo: str | None = None
    label_commit: str | None = None
    event: str | None = None
    origin: str | None = None
    subject_lacks: Sequence[str] = ()

    @property
    def file(self) -> str:
        return self.path.rpartition("/")[2]


@dataclass(frozen=True)
class DataSet:
    name: str
    publisher: str
    licence: str
    megabytes: int
    format: str | None = None
    names_file: str | None = None
    classes: dict[str, str] = field(default_factory=dict)

    @cached_property
    def manifest(self) -> list[Entry]:
        with gzip.open(MANIFESTS / f"{self.name}.jsonl.gz") as lines:
            return [Entry(**json.loads(line)) for line in lines]

    def entries(self, split: str | None = None, count: int | None = None) -> list[Entry]:
        """With a `count`, the first so many in a fixed random order, so that a larger count holds a smaller one."""
        if split not in (None, *SPLITS):
            raise InputError(f"unknown split {split!r}; choose from {', '.join(SPLITS)}")
        entries = [entry for entry in self.manifest if split in (None, entry.split)]
        return entries if count is None else random.Random(0).sample(entries, len(entries))[:count]

    def photo_path(self, root: Path, entry: Entry) -> Path:
        return Path(root, self.name, entry.split, entry.file)

    def label_path(self, root: Path, path: str) -> Path:
        return Path(root, self.name, "labels", path)

    def files(self, root: Path, split: str | None = None, count: int | None = None) -> dict[Path, Address]:
        """Each photo and label file: where it belongs, and where it comes from."""
        files = {}
        for entry in self.entries(split, count):
            files[self.photo_path(root, entry)] = Address(entry.repo, entry.commit, entry.path)
            repo, commit = entry.label_repo or entry.repo, entry.label_commit or entry.commit
            for path in filter(None, (entry.label_path, self.names_file)):
                files[self.label_path(root, path)] = Address(repo, commit, path)
        return files

    def missing(self, root: Path, split: str | None = None, count: int | None = None) -> dict[Path, Address]:
        return {path: address for path, address in self.files(root, split, count).items() if not os.path.isfile(path)}


SETS = {
    name: DataSet(name, **facts) for name, facts in tomllib.loads((MANIFESTS / "sets.toml").read_text("utf-8")).items()
}


def default_root() -> Path:
    return Path(os.environ.get("PPE_DATA") or user_cache_path("ppe") / "data").expanduser()


def find(name: str) -> DataSet:
    if name not in SETS:
        raise InputError(f"unknown data set {name!r}; choose from {', '.join(SETS)}")
    return SETS[name]


def load(name: str, root: Path, split: str | None = None, count: int | None = None) -> list[Photo]:
    """The photos of a downloaded set, with the publisher's boxes under our class names."""
    dataset = find(name)
    if dataset.missing(root, split, count):
        options = (f" --split {split}" if split else "") + (f" --root {root}" if root != default_root() else "")
        raise InputError(f"{name} is not downloaded, or not all of it; run `ppe data {name}{options}`")
    read = _reader(dataset, root)
    photos = []
    for entry in dataset.entries(split, count):
        size = entry.width, entry.height
        published = read(dataset.label_path(root, entry.label_path), entry) if entry.label_path else []
        ours = (Label(dataset.classes[label.name], label.box) for label in published if label.name in dataset.classes)
        path = dataset.photo_path(root, entry)
        labels, lacks = clipped(ours, size), tuple(entry.subject_lacks)
        photos.append(Photo(name, entry.file, path, entry.split, *size, labels, entry.event, lacks))
    return photos


def _reader(dataset: DataSet, root: Path) -> Callable[[Path, Entry], list[Label]]:
    names, faces = cache(yolo.read_names), cache(wider.read)  # each is one file for the whole set

    def read(path: Path, entry: Entry) -> list[Label]:
        match dataset.format:
            case "yolo" if dataset.names_file:
                return yolo.read(path, (entry.width, entry.height), names(dataset.label_path(root, dataset.names_file)))
            case "voc":
                return voc.read(path, first_pixel=0)  # corners as published: the accuracy figures are defined on them
            case "pascal-text":
                return pascal_text.read(path)
            case "wider":
                return faces(path)[Path(entry.file).stem]
        raise ValueError(f"{dataset.name} has label files but no usable format")

    return read
