"""Draws verdicts and attention on a photo."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ppe_core.boxes import Box
from ppe_core.regions import Pixels, cut, resize
from ppe_core.render.words import STATUS, colour, faults
from ppe_core.results import Attention, Inspection, Person

FACE_CELLS = 4  # across a blurred face: too few to tell who it is
FEW, CROWD = 8, 20  # people; few get large labels
LABEL_ROWS = 2  # in which a label may lie
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def annotate(inspection: Inspection, side: int | None = None) -> Image.Image:
    """Box and number each person, and outline the required parts. `side` scales the photo's longer side."""
    inspection = scaled(inspection, side) if side else inspection
    image = Image.fromarray(inspection.pixels)
    draw_people(image, inspection.people, range(1, len(inspection.people) + 1))
    return image


def scaled(inspection: Inspection, side: int) -> Inspection:
    """To be drawn, with its longer side at `side`."""
    scale = side / max(inspection.width, inspection.height)
    size = (max(1, round(length * scale)) for length in (inspection.width, inspection.height))

    def moved(person: Person) -> Person:
        items = {name: replace(v, box=v.box and v.box.scaled(scale)) for name, v in person.items.items()}
        return replace(
            person, box=person.box.scaled(scale), items=items, head=person.head and person.head.scaled(scale)
        )

    return replace(inspection, people=list(map(moved, inspection.people)), pixels=resize(inspection.pixels, *size))


def blur_faces(pixels: Pixels, heads: Sequence[Box]) -> Pixels:
    """A copy, with a margin blurred around each face, but not the top of the head, where a hard hat sits."""
    pixels, frame = pixels.copy(), Box(0, 0, pixels.shape[1], pixels.shape[0])
    for head in heads:
        margin = 0.15 * head.side
        face = Box(head.x0 - margin, head.y0 + 0.15 * min(head.width, head.height), head.x1 + margin, head.y1 + margin)
        x0, y0, x1, y1 = (face & frame).rounded()
        if x1 > x0 and y1 > y0:
            cells = cv2.resize(pixels[y0:y1, x0:x1], (FACE_CELLS, FACE_CELLS), interpolation=cv2.INTER_AREA)
            pixels[y0:y1, x0:x1] = cv2.resize(cells, (x1 - x0, y1 - y0))
    return pixels


def label_font(image: Image.Image, large: bool = False) -> Font:
    return ImageFont.load_default(max(11, max(image.size) // (34 if large else 52)))


def draw_people(image: Image.Image, people: Sequence[Person], numbers: Iterable[int]) -> None:
    draw, line = ImageDraw.Draw(image), max(1, round(max(image.size) / 500))
    for person in people:
        if len(people) > CROWD:  # their bodies' boxes would be a thicket
            draw.rectangle(person.head or person.box, outline=STATUS[person.compliant][1], width=line)
            continue
        draw.rectangle(person.box, outline=STATUS[person.compliant][1], width=line + max(1, line // 2))
        for verdict in (person.items[name] for name in person.required):
            if verdict.box and verdict.state != "unknown":
                draw.rectangle(verdict.box, outline=colour(verdict), width=line)
    font, taken = label_font(image, large=len(people) <= FEW), list[Box]()
    for number, person in zip(numbers, people, strict=True):
        # The longest label that fits its person and covers no other, so that a crowd stays readable.
        choices = list(_labels(image, font, number, person))
        text, label = next((c for c in choices if all(c[1].iou(other) < 0.01 for other in taken)), choices[-LABEL_ROWS])
        taken.append(label)
        draw.rectangle(label, STATUS[person.compliant][1])
        draw.text(label.centre, text, "white", font, anchor="mm")


def _labels(image: Image.Image, font: Font, number: int, person: Person) -> Iterator[tuple[str, Box]]:
    """Ever shorter texts, each in the rows above the person."""
    status, sign = STATUS[person.compliant][0], {True: "OK", False: "X", None: "?"}[person.compliant]
    for words in (", ".join(faults(person)) or status, status, sign):
        _, _, width, height = font.getbbox(f"{number} {words}g")
        width, height = width + 0.1 * height, 1.15 * height
        if width < 1.2 * person.box.width or words == sign:
            x, lowest = max(0, min(person.box.x0, image.width - width)), person.box.y0 - height
            for row in range(LABEL_ROWS):
                y = lowest - row * height if lowest >= row * height else max(0, lowest) + row * height
                yield f"{number} {words}", Box(x, y, x + width, y + height)


def attention_overlay(pixels: Pixels, attention: Attention, size: int) -> Image.Image:
    """The crop that the model saw, lit where it looked and dimmed elsewhere."""
    # Only the cells' ratios matter to the model, but a map that found nothing should stay dark.
    cells = attention.cells / max(attention.cells.max(), 0.4)
    weight = cv2.resize(cells, (size, size), interpolation=cv2.INTER_CUBIC).clip(0, 1)
    heat = cv2.applyColorMap((255 * weight).astype(np.uint8), cv2.COLORMAP_INFERNO)[..., ::-1]
    lit = cut(pixels, attention.window, size) * (0.45 + 0.35 * weight[..., None]) + 0.35 * heat
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))
