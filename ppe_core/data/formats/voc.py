"""Pascal VOC: an XML file per photo, with pixel corners. Its `size` and `filename` are often wrong, so go unused."""

import logging
from pathlib import Path
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label, Size, class_name, number
from ppe_core.errors import InputError

log = logging.getLogger(__name__)

CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read(path: Path, size: Size | None = None, first_pixel: int = 1) -> list[Label]:
    """The standard counts pixels from 1 and includes both corners. Warns if the file states another `size`."""
    try:
        annotation = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, ValueError, LookupError) as error:  # the last two: entities, odd encodings
        raise InputError(f"{path}: not XML that can be read: {error}") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if annotation is None or annotation.tag.rpartition("}")[2] != "annotation":
        raise InputError(f"{path}: not Pascal VOC, which starts with <annotation>")
    stated = [annotation.findtext("{*}size/{*}" + side, "").strip().partition(".")[0] for side in ("width", "height")]
    if size and all(size) and not {"", "0"} & {*stated} and stated != [str(side) for side in size]:
        log.warning("%s: states %s x %s for a photo that is %d x %d upright; check its boxes", path, *stated, *size)
    objects = enumerate(annotation.iterfind(".//{*}object"), 1)
    return [_label(element, first_pixel, f"{path}, object {count}") for count, element in objects]


def _label(element: Element, first_pixel: int, where: str) -> Label:
    def text(*tags: str) -> str:
        if value := element.findtext("/".join("{*}" + tag for tag in tags), "").strip():
            return value
        raise InputError(f"{where}: has no <{tags[-1]}>")

    x0, y0, x1, y1 = (number(text("bndbox", tag), f"{where}, <{tag}>") for tag in CORNERS)
    if x0 > x1 or y0 > y1:
        raise InputError(f"{where}: the box ends before it starts: ({x0:g}, {y0:g}) to ({x1:g}, {y1:g})")
    shift = first_pixel if x0 < x1 and y0 < y1 else 0  # equal corners are a stray click, not a one-pixel object
    return Label(class_name(text("name"), where), Box(x0 - shift, y0 - shift, x1, y1))
