"""Joins published and model-made boxes into the detectors' labels: people and heads, or faces."""

from dataclasses import dataclass
from typing import Literal

from pydantic import PositiveFloat

from ppe_core.boxes import Box
from ppe_core.data.catalogue import Photo
from ppe_core.data.model_labelled import LabelledBox, Trust, boxes_by_photo
from ppe_core.figures import head_from_face
from ppe_core.items import Item

FACE = "face"  # whose state is not labelled
FACES = (FACE, "ignore", "mask/")


@dataclass(frozen=True)
class SceneSource:
    """Where one data set's boxes come from. Heads that a model found are added to published ones."""

    weight: PositiveFloat = 1  # how often each of its photos is drawn
    people: Literal["published", "model"] = "model"
    heads: Literal["published", "faces", "model", "none"] = "model"


@dataclass(frozen=True)
class Scene:
    photo: Photo
    boxes: list[LabelledBox]  # a doubtful one is neither a target nor background


def scene(photo: Photo, source: SceneSource) -> Scene:
    frame = Box(0, 0, photo.width, photo.height)
    found = boxes_by_photo().get((photo.dataset, photo.file), [])
    bodies = [box for box in found if box.name == "person"]
    heads = [box for box in found if box.name == "head"]
    if source.people == "published":
        bodies = [LabelledBox("person", label.box, "sure") for label in photo.labels if label.name == "person"]
    for label in photo.labels:
        if source.heads == "published" and label.name.startswith("helmet/"):
            heads.append(LabelledBox("head", label.box, "sure"))
        if source.heads == "faces" and label.name.startswith(FACES):
            trust: Trust = "doubtful" if label.name == "ignore" else "sure"
            heads.append(LabelledBox("head", head_from_face(label.box) & frame, trust))

    # A head implies a body and a body a head, so the place of a missing one is no background.
    lone_heads = [head.box for head in heads if not any(_tops(head.box, body.box) for body in bodies)]
    lone_bodies = [body.box for body in bodies if not any(_tops(head.box, body.box) for head in heads)]
    unsaid = [("person", Box(h.x0 - h.width, h.y0, h.x1 + h.width, h.y0 + 6 * h.height) & frame) for h in lone_heads]
    if source.heads == "none":
        unsaid.append(("head", frame))
    elif source.heads != "published":
        unsaid += [("head", body._replace(y1=body.y0 + 0.4 * body.height)) for body in lone_bodies]
    return Scene(photo, [*bodies, *heads, *(LabelledBox(*row, "doubtful") for row in unsaid)])


def face_scene(photo: Photo, item: Item) -> Scene:
    """A mask detector's labels. One that lacks the state `incorrect` takes a badly worn mask for none."""
    boxes = [LabelledBox(s if s in item.classes else "missing", box, "sure") for s, box in photo.states(item.name)]
    unstated = [label for label in photo.labels if label.name in (FACE, "ignore")]
    return Scene(photo, boxes + [LabelledBox(FACE, u.box, "sure" if u.name == FACE else "doubtful") for u in unstated])


def _tops(head: Box, body: Box) -> bool:
    return body._replace(y1=body.y0 + max(0.4 * body.height, head.height)).holds(head)
