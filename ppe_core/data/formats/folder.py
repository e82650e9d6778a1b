"""Reads a folder of photos with YOLO, Pascal VOC or COCO labels, pairing each photo with its own."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path, PurePath, PureWindowsPath

from ppe_core.data.formats import coco, voc, yolo
from ppe_core.data.formats.labels import Label, Photo, Size, clipped, composed
from ppe_core.errors import InputError, PhotoError
from ppe_core.media.photos import find_photos, photo_size

log = logging.getLogger(__name__)

CONTAINERS = {"images", "labels", "jpegimages", "annotations"}  # all that differs between a photo's and a label's path
MASKS = {"SegmentationClass", "SegmentationObject"}
SPLIT = re.compile(r"(?<![a-z])(train|val|test)(?:id|idation|ing)?(?![a-z])")

Sheet = tuple[Path, Path, list[Label]]  # a photo, the file that labels it, and what that says


def read_folder(folder: Path, label_format: str | None = None) -> list[Photo]:
    """The photos under `folder`, with class names as their labels give them.

    `label_format` ("yolo", "voc" or "coco") is needed only if the folder holds several.
    """
    readers = {"yolo": _yolo, "voc": _voc, "coco": _coco}
    if label_format not in (None, *readers):
        raise InputError(f"unknown label format {label_format!r}; choose from {', '.join(readers)}")
    tree = _Tree(Path(folder))
    wanted = [label_format] if label_format else list(readers)
    found = {name: sheets for name in wanted if (sheets := list(readers[name](tree)))}
    if not found:
        raise InputError(f"{folder}: no {label_format or 'YOLO, Pascal VOC or COCO'} labels belong to its photos")
    if len(found) > 1:
        raise InputError(f"{folder}: has {' and '.join(found)} labels; choose with --format")
    [(kind, sheets)] = found.items()

    photos: dict[Path, Photo] = {}
    sources: dict[Path, Path] = {}
    for path, source, labels in sheets:
        if path in sources:
            raise InputError(f"{path}: labelled twice, in {sources[path]} and {source}")
        sources[path], photos[path] = source, tree.photo(path, labels)
        if photos[path].width and (dropped := len(set(labels)) - len(photos[path].labels)):
            log.warning("%s: left out %d box(es) with no area inside %s", source, dropped, path.name)
    rest = [path for path in tree.photos if path not in photos]
    if kind != "coco":  # no label file means background, whereas COCO lists its backgrounds
        photos |= {path: tree.photo(path, []) for path in rest}
        for bare in sorted({path.parent for path in rest} - {path.parent for path in sources}):
            log.warning("%s: no photo here has a label file, so all count as showing nothing", bare)
    elif rest:
        log.warning("%s: left out %d photo(s) that no COCO file lists, such as %s", folder, len(rest), rest[0].name)
    return [photos[path] for path in sorted(photos)]


class _Tree:
    """The files under a folder, and which photo a label file means."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: not a folder")
        self.folder = folder
        self.photos = [path for path in find_photos([folder]) if path.parent.name not in MASKS]
        if not self.photos:
            raise InputError(f"{folder}: has no photos; name the folder that holds both photos and labels")
        self.size: Callable[[Path], Size] = cache(_size)
        self._files = [path for path in sorted(folder.rglob("*")) if not any(p[0] == "." for p in self._parts(path))]
        self._by_stem = defaultdict(list)
        for path in self.photos:
            self._by_stem[_stem(path)].append(path)

    def files(self, *suffixes: str) -> list[Path]:
        return [path for path in self._files if path.suffix.lower() in suffixes and not path.is_dir()]

    def photo(self, path: Path, labels: list[Label]) -> Photo:
        file, split, size = "/".join(self._parts(path)), self._split(path.parent) or "train", self.size(path)
        return Photo(self.folder.resolve().name, file, path, split, *size, clipped(labels, size))

    def match(self, source: Path, stated: PurePath | None = None) -> Path | None:
        """The photo named like the label file `source`, or the one that it calls `stated`."""
        split = self._split(source.parent) or (self._split(source) if stated else None)
        photos = self._by_stem[_stem(stated or source)]
        photos = [path for path in photos if split is None or self._split(path.parent) in (split, None)]
        if stated:
            photos = [path for path in photos if path.parts[-len(stated.parts) :] == stated.parts] or photos
        photos = [path for path in photos if self._place(path) == self._place(source)] or photos
        if len(photos) > 1:
            raise InputError(f"{source}: could belong to {photos[0]} or {photos[1]}; rename one")
        return photos[0] if photos else None

    def _parts(self, path: Path) -> tuple[str, ...]:
        return path.relative_to(self.folder).parts

    def _place(self, path: Path) -> list[str]:
        return [part for part in self._parts(path.parent) if part.lower() not in CONTAINERS]

    def _split(self, path: Path) -> str | None:
        splits = SPLIT.findall("/".join(self._parts(path)).lower())
        return str(splits[-1]) if splits else None


def _stem(path: PurePath) -> str:
    return composed(path.stem).casefold()


def _size(photo: Path) -> Size:
    """No size for a photo that cannot be read. It is listed without labels, to be reported when it is opened."""
    try:
        return photo_size(photo)
    except PhotoError:
        return 0, 0


def _yolo(tree: _Tree) -> Iterator[Sheet]:
    lists = [path for path in tree.files(".txt") if path.name.lower() == "classes.txt"]
    pairs = [(tree.match(path), path) for path in tree.files(".txt") if path not in lists]
    if not any(photo for photo, _ in pairs):
        return
    named = {path: names for path in tree.files(".yaml", ".yml", ".names") + lists if (names := yolo.read_names(path))}
    first, names = next(iter(named.items()), (None, {}))
    if other := next((path for path in named if named[path] != names), None):
        raise InputError(f"{first} and {other} name the classes differently; remove one")
    label_folders = {source.parent for photo, source in pairs if photo}
    for photo, source in pairs:
        if photo:
            yield photo, source, yolo.read(source, tree.size(photo), names)
        elif source.parent in label_folders:  # elsewhere it is a read-me or a list of files
            log.warning("%s: left out, as no photo has its name", source)


def _voc(tree: _Tree) -> Iterator[Sheet]:
    for source in tree.files(".xml"):
        if photo := tree.match(source):
            yield photo, source, voc.read(source, tree.size(photo))
        else:
            log.warning("%s: left out, as no photo has its name", source)


def _coco(tree: _Tree) -> Iterator[Sheet]:
    for source in tree.files(".json"):
        for image in coco.read(source):
            photo = tree.match(source, PureWindowsPath(image.file_name))  # which takes both kinds of slash
            if not photo:
                log.warning("%s: left out %s, as there is no such photo", source, image.file_name)
                continue
            if all(image.size + tree.size(photo)) and image.size != tree.size(photo):
                stated, real = ("{} x {}".format(*size) for size in (image.size, tree.size(photo)))
                raise InputError(f"{source}: labels {photo.name} at {stated}, but upright it is {real}")
            yield photo, source, image.labels
