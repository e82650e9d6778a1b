"""A detector's photos and boxes, shrunk to what it trains on: in memory, or as one file to take to a GPU machine."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import cv2
import numpy as np
from joblib import Parallel, delayed
from pydantic import TypeAdapter

from ppe_core.data.model_labelled import LabelledBox
from ppe_core.data.scenes import Scene
from ppe_core.errors import InputError
from ppe_core.media.files import staged
from ppe_core.media.photos import read_photo
from ppe_core.regions import Pixels, resize
from ppe_core.render.terminal import progress

JPEG = (cv2.IMWRITE_JPEG_QUALITY, 92)
INDEX = TypeAdapter(list[tuple[str, list[LabelledBox]]])


@dataclass(frozen=True)
class Shot:
    dataset: str
    boxes: list[LabelledBox]  # in the pixels of `jpeg`
    jpeg: bytes

    def pixels(self) -> Pixels:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))


def pack(scenes: list[Scene], size: int) -> list[Shot]:
    """Each photo with its longer side at most `size`."""
    return Parallel(n_jobs=-1, prefer="threads")(delayed(_shot)(scene, size) for scene in progress(scenes, "Packing"))


def write_pack(shots: list[Shot], path: Path) -> None:
    with staged(path) as draft, ZipFile(draft, "w") as archive:
        archive.writestr("boxes.json", INDEX.dump_json([(shot.dataset, shot.boxes) for shot in shots]))
        for number, shot in enumerate(shots):
            archive.writestr(f"{number}.jpg", shot.jpeg)


def read_pack(path: Path) -> list[Shot]:
    try:
        with ZipFile(path) as archive:
            index = INDEX.validate_json(archive.read("boxes.json"))
            return [Shot(*row, archive.read(f"{number}.jpg")) for number, row in enumerate(index)]
    except (BadZipFile, KeyError, ValueError) as error:
        raise InputError(f"{path}: not a whole file from `ppe train --pack`") from error


def _shot(scene: Scene, size: int) -> Shot:
    pixels = read_photo(scene.photo.path)
    scale = min(1, size / max(pixels.shape[:2]))
    height, width = (max(1, round(side * scale)) for side in pixels.shape[:2])
    boxes = [label._replace(box=label.box.scaled(scale)) for label in scene.boxes]
    jpeg = cv2.imencode(".jpg", cv2.cvtColor(resize(pixels, width, height), cv2.COLOR_RGB2BGR), JPEG)[1]
    return Shot(scene.photo.dataset, boxes, jpeg.tobytes())
