"""YOLO: a text file per photo, with a row `class cx cy w h` or `class x y x y x y ...` per object, scaled to 0-1."""

from pathlib import Path

import yaml

from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label, Size, class_name, number, read_text
from ppe_core.errors import InputError

SLACK = 0.01  # exporters round a little past the edge


def read(path: Path, size: Size, names: dict[int, str]) -> list[Label]:
    """`size` is that of the upright photo. Without `names`, a class is named by its number."""
    rows = enumerate(read_text(path).split("\n"), 1)
    return [_label(row.split(), size, names, f"{path}, line {line}") for line, row in rows if row.strip()]


def read_names(path: Path) -> dict[int, str]:
    """Class names from a list with one to a line, or from a YAML file's `names` (empty if it has none)."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        lines = enumerate(read_text(path).rstrip().splitlines())
        return {index: class_name(name, f"{path}, line {index + 1}") for index, name in lines}
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")  # as copied from a web page; YAML takes it for a letter
    try:
        document = yaml.load(text, yaml.BaseLoader)  # all text: a class called `no` is not False
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else path
        raise InputError(f"{where}: not valid YAML: {getattr(error, 'problem', 'a control character')}") from error
    if not isinstance(document, dict):
        return {}
    if "kpt_shape" in document:  # its rows would pass for polygons
        raise InputError(f"{path}: describes keypoints; export the labels as boxes or polygons")
    names = document.get("names", [])
    if isinstance(names, list):
        names = {str(index): name for index, name in enumerate(names)}
    if not isinstance(names, dict) or not all(key.isdecimal() for key in names):
        raise InputError(f"{path}: `names` must list the classes, or map their numbers to them")
    if names and (count := document.get("nc")) and count != str(len(names)):  # a lost name shifts those after it
        raise InputError(f"{path}: `nc` is {count!r}, but `names` has {len(names)} classes")
    return {int(key): class_name(name, f"{path}, class {key}") for key, name in names.items()}


def _label(fields: list[str], size: Size, names: dict[int, str], where: str) -> Label:
    if len(fields) < 5 or len(fields) % 2 == 0:
        raise InputError(f"{where}: expected `class cx cy w h` or a polygon, not {len(fields)} fields")
    index, *values = (number(field, where) for field in fields)
    if index < 0 or not index.is_integer():
        raise InputError(f"{where}: the class must be a whole number from 0, not {fields[0]}")
    if names and index not in names:
        raise InputError(f"{where}: class {fields[0]} is not among the {len(names)} named classes, which count from 0")
    if stray := [value for value in values if not -SLACK <= value <= 1 + SLACK]:
        raise InputError(f"{where}: coordinates must lie between 0 and 1, not {stray[0]:g}")
    xs, ys = [x * size[0] for x in values[::2]], [y * size[1] for y in values[1::2]]
    box = Box.around(xs[0], ys[0], xs[1], ys[1]) if len(values) == 4 else Box(min(xs), min(ys), max(xs), max(ys))
    return Label(names.get(int(index), str(int(index))), box)
