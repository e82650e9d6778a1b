"""Writes photos and their labels as a Pascal VOC, YOLO or COCO folder, which `folder.read_folder` reads back."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import yaml

from ppe_core.data.formats.labels import Photo, clipped
from ppe_core.errors import InputError
from ppe_core.media.files import staged

FORMATS = ("voc", "yolo", "coco")
SPLITS = ("train", "val")


def write_folder(photos: list[Photo], folder: Path, label_format: str) -> None:
    """Fill a new or empty folder, whole or not at all. Each `photo.file` is a plain name with a stem of its own."""
    if label_format not in FORMATS:
        raise InputError(f"unknown label format {label_format!r}; choose from {', '.join(FORMATS)}")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: already exists; name a new or empty folder")
    for photo in photos:  # readers skip hidden files, and take `classes.txt` for the list of classes
        if photo.file.startswith(".") or (label_format == "yolo" and Path(photo.file).stem.lower() == "classes"):
            raise InputError(f"{photo.path}: its labels could not be read back under the name {photo.file}; rename it")
    # Ultralytics drops a whole photo for one box past its edge.
    photos = [replace(photo, labels=clipped(photo.labels, (photo.width, photo.height))) for photo in photos]
    names = sorted({label.name for photo in photos for label in photo.labels})
    write = {"voc": _voc, "yolo": _yolo, "coco": _coco}[label_format]
    folder = folder.resolve()  # neither `.` nor a link can be replaced by a folder
    with staged(folder) as draft:
        for split in SPLITS:
            images = draft / split if label_format == "voc" else draft / "images" / split
            images.mkdir(parents=True)
            members = [photo for photo in photos if photo.split == split]
            for photo in members:
                shutil.copyfile(photo.path, images / photo.file)  # byte for byte: a photo is known by its hash
            write(members, draft, split, names)
        if label_format == "yolo":  # without a `path`, the folder can be moved
            data = {split: f"images/{split}" for split in SPLITS} | {"names": dict(enumerate(names))}
            (draft / "data.yaml").write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")
        if folder.exists():
            folder.rmdir()  # Windows does not replace even an empty folder


def _voc(photos: list[Photo], root: Path, split: str, names: list[str]) -> None:
    """Each file lies beside its photo, where LabelImg looks for it."""
    for photo in photos:
        annotation = _fill(Element("annotation"), folder=split, filename=photo.file)
        _fill(SubElement(annotation, "size"), width=photo.width, height=photo.height, depth=3)
        for label in photo.labels:
            x0, y0, x1, y1 = label.box.rounded()
            # Pixels count from 1. A box spans at least two, as equal corners are read as a stray click.
            x0, y0 = max(0, min(x0, x1 - 2)), max(0, min(y0, y1 - 2))
            thing = _fill(SubElement(annotation, "object"), name=label.name, truncated=0, difficult=0)
            _fill(SubElement(thing, "bndbox"), xmin=x0 + 1, ymin=y0 + 1, xmax=max(x1, 2), ymax=max(y1, 2))
        indent(annotation)
        ElementTree(annotation).write(root / split / f"{Path(photo.file).stem}.xml", "utf-8")


def _fill(parent: Element, **children: object) -> Element:
    for tag, value in children.items():
        SubElement(parent, tag).text = str(value)
    return parent


def _yolo(photos: list[Photo], root: Path, split: str, names: list[str]) -> None:
    (root / "labels" / split).mkdir(parents=True)
    for photo in photos:
        rows = []
        for label in photo.labels:
            (x, y), width, height = label.box.centre, label.box.width / photo.width, label.box.height / photo.height
            rows.append(f"{names.index(label.name)} {x / photo.width} {y / photo.height} {width} {height}\n")
        (root / "labels" / split / f"{Path(photo.file).stem}.txt").write_text("".join(rows), "utf-8")


def _coco(photos: list[Photo], root: Path, split: str, names: list[str]) -> None:
    """Ids count from 1, as pycocotools takes a match to 0 for a miss."""
    images = []
    annotations: list[dict[str, object]] = []
    for key, photo in enumerate(photos, 1):
        images.append({"id": key, "file_name": photo.file, "width": photo.width, "height": photo.height})
        for label in photo.labels:
            box = label.box
            ids = {"id": len(annotations) + 1, "image_id": key, "category_id": names.index(label.name) + 1}
            annotations.append({**ids, "bbox": [box.x0, box.y0, box.width, box.height], "area": box.area, "iscrowd": 0})
    categories = [{"id": key, "name": name} for key, name in enumerate(names, 1)]
    document = {"info": {}, "licenses": [], "images": images, "annotations": annotations, "categories": categories}
    (root / "annotations").mkdir(exist_ok=True)
    (root / "annotations" / f"instances_{split}.json").write_text(json.dumps(document, default=float), "utf-8")
