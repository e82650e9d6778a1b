"""Draws verdicts and attention on a photo."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ppe_core.boxes import Box
from ppe_core.regions import Pixels, cut, resize
from ppe_core.render.words import STATUS, colour, faults
from ppe_core.results import Attention, Inspection


def annotate(inspection: Inspection, side: int | None = None) -> Image.Image:
    """Box and number each person, and outline the required parts. `side` scales the photo's longer side."""
    scale = side / max(inspection.width, inspection.height) if side else 1
    size = (max(1, round(length * scale)) for length in (inspection.width, inspection.height))
    image = Image.fromarray(resize(inspection.pixels, *size))
    draw, line = ImageDraw.Draw(image), max(1, round(max(image.size) / 500))
    for person in inspection.people:
        draw.rectangle([v * scale for v in person.box], outline=STATUS[person.compliant][1], width=line + 1)
        for verdict in (person.items[name] for name in person.required):
            if verdict.box and verdict.state != "unknown":
                draw.rectangle([v * scale for v in verdict.box], outline=colour(verdict), width=line)
    font = ImageFont.load_default(max(11, max(image.size) // 48))
    taken: list[Box] = []
    for number, person in enumerate(inspection.people, 1):
        status, fill = STATUS[person.compliant]
        sign = {True: "OK", False: "X", None: "?"}[person.compliant]
        # The longest label that fits its person, so that a crowd stays readable.
        for text in (f"{number} {', '.join(faults(person)) or status}", f"{number} {status}", f"{number} {sign}"):
            _, _, width, height = (v + 2 * line for v in font.getbbox(f"{text}g"))
            x = max(0, min(person.box.x0 * scale, image.width - width))
            y = max(0, person.box.y0 * scale - height)
            label = Box(x, y, x + width, y + height)
            if width < person.box.width * scale and not any(label.iou(other) for other in taken):
                break
        taken.append(label)
        draw.rectangle(label, fill)
        draw.text(label.centre, text, "white", font, anchor="mm")
    return image


def attention_overlay(pixels: Pixels, attention: Attention, size: int) -> Image.Image:
    """The crop that the model saw, lit where it looked and dimmed elsewhere."""
    # Only the cells' ratios matter to the model, but a map that found nothing should stay dark.
    cells = attention.cells / max(attention.cells.max(), 0.4)
    weight = cv2.resize(cells, (size, size), interpolation=cv2.INTER_CUBIC).clip(0, 1)
    heat = cv2.applyColorMap((255 * weight).astype(np.uint8), cv2.COLORMAP_INFERNO)[..., ::-1]
    lit = cut(pixels, attention.window, size) * (0.45 + 0.35 * weight[..., None]) + 0.35 * heat
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))
