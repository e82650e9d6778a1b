"""An inspection as self-contained HTML, for the app and for notebooks."""

import base64
import io
from html import escape

from PIL import Image

from ppe_core.boxes import Box
from ppe_core.regions import Pixels, cut, window
from ppe_core.render.drawing import annotate, attention_overlay
from ppe_core.render.words import SIGNS, STATUS, colour, detail, headline
from ppe_core.results import Inspection, Person, Verdict

THUMBNAIL = 144  # pixels
STYLE = """<style>
table.ppe { border-collapse: collapse; width: 100%; table-layout: fixed; min-width: 520px; border: 0 }
table.ppe tr { border: 0; border-top: 1px solid #8884 }
table.ppe th, table.ppe td { padding: 8px 4px; text-align: center; vertical-align: bottom; border: 0 }
table.ppe img { display: block; width: 100%; max-width: 120px; margin: 0 auto 6px; border-radius: 8px }
table.ppe .state { color: white; padding: 2px 8px; border-radius: 10px; font-weight: 600; white-space: nowrap }
table.ppe small { display: block; margin-top: 4px; font-weight: normal }
</style>"""


def people_table(inspection: Inspection) -> str:
    """A row per person, with each item's verdict under the crop that the model saw."""
    if not inspection.people:
        return ""
    first = inspection.people[0]
    titles = "".join(
        f"<th>{escape(name.capitalize())}<small>{'required' if name in first.required else 'not required'}</small></th>"
        for name in first.items
    )
    rows = "".join(_row(number, person, inspection.pixels) for number, person in enumerate(inspection.people, 1))
    table = f'<table class="ppe"><thead><tr><th>Person</th>{titles}</tr></thead><tbody>{rows}</tbody></table>'
    return f'{STYLE}<div style="overflow-x: auto">{table}</div>'


def picture_and_table(inspection: Inspection) -> str:
    title = f"<p><b>{escape(inspection.source)}</b>: {headline(inspection)}</p>"
    return title + image_tag(annotate(inspection, 800), "The annotated photo") + people_table(inspection)


def _row(number: int, person: Person, pixels: Pixels) -> str:
    x0, y0, x1, y1 = person.box.rounded()
    alone = pixels[y0 : y1 + 1, x0 : x1 + 1]  # a square cut from the photo would show the neighbours too
    square = window(Box(0, 0, alone.shape[1], alone.shape[0]), 1)
    portrait = image_tag(Image.fromarray(cut(alone, square, THUMBNAIL)), f"Person {number}")
    cells = "".join(_cell(name, verdict, name in person.required, pixels) for name, verdict in person.items.items())
    return f"<tr><th>{portrait}{_badge(*STATUS[person.compliant])}<small>person {number}</small></th>{cells}</tr>"


def _cell(name: str, verdict: Verdict, required: bool, pixels: Pixels) -> str:
    overlay = ""
    if verdict.attention:
        overlay = image_tag(
            attention_overlay(pixels, verdict.attention, THUMBNAIL), f"Where the model looked for {name}"
        )
    badge = _badge(f"{SIGNS[verdict.state]} {verdict.state}", colour(verdict, required))
    return f'<td data-item="{escape(name)}">{overlay}{badge}<small>{detail(verdict)}</small></td>'


def _badge(text: str, background: str) -> str:
    return f'<span class="state" style="background: {background}">{text}</span>'


def image_tag(image: Image.Image, description: str) -> str:
    image.save(jpeg := io.BytesIO(), "JPEG", quality=88)
    return (
        f'<img alt="{escape(description)}" src="data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}">'
    )
