"""COCO: one JSON file for many photos, with `bbox` as `x y w h` in pixels."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label, Size, class_name, number, read_text
from ppe_core.errors import InputError


class Image(NamedTuple):
    file_name: str
    size: Size  # as stated; 0 where it is not
    labels: list[Label]


def read(path: Path) -> list[Image]:
    """The listed photos; none if the file is JSON of another kind. A crowd's box is named `ignore`."""
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}, column {error.colno}: not valid JSON: {error.msg}") from error
    if not isinstance(document, dict) or not {"images", "categories"} <= document.keys():
        return []
    names, images = {}, {}
    for where, key, category in _by_id(document, "categories", path):
        with _required(where):
            names[key] = class_name(category["name"], where)
    for where, key, image in _by_id(document, "images", path):
        with _required(where):
            width, height = (round(number(image.get(side) or 0, where)) for side in ("width", "height"))
            images[key] = Image(str(image["file_name"]), (width, height), [])
    for where, annotation in _records(document, "annotations", path):
        with _required(where):
            for field, known in (("image_id", images), ("category_id", names)):
                if str(annotation[field]) not in known:
                    raise InputError(f"{where}: {field} {annotation[field]!r} is not listed")
            crowd = annotation.get("iscrowd") in (1, "1")
            name = "ignore" if crowd else names[str(annotation["category_id"])]
            images[str(annotation["image_id"])].labels.append(Label(name, _box(annotation["bbox"], where)))
    return list(images.values())


def _box(bbox: object, where: str) -> Box:
    if not isinstance(bbox, list) or len(bbox) != 4:
        raise InputError(f"{where}: bbox must be [x, y, width, height], not {bbox!r}")
    x, y, width, height = (number(value, where) for value in bbox)
    if width < 0 or height < 0:
        raise InputError(f"{where}: bbox {bbox} has a negative size")
    return Box(x, y, x + width, y + height)


def _records(document: dict[str, Any], table: str, path: Path) -> list[tuple[str, dict[str, Any]]]:
    """Each record with its place, since a JSON file is often one line."""
    records = document.get(table)
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        raise InputError(f"{path}: `{table}` must be a list of objects")
    return [(f"{path}, {table}[{index}]", record) for index, record in enumerate(records)]


def _by_id(document: dict[str, Any], table: str, path: Path) -> Iterator[tuple[str, str, dict[str, Any]]]:
    seen = set()
    for where, record in _records(document, table, path):
        with _required(where):
            key = str(record["id"])  # exporters mix 7 and "7"
        if key in seen:
            raise InputError(f"{where}: id {key} is used twice")
        seen.add(key)
        yield where, key, record


@contextmanager
def _required(where: str) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise InputError(f"{where}: has no {error}") from error
