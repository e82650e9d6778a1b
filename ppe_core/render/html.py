"""An inspection as self-contained HTML, for the app and for notebooks."""

import base64
import io
from collections.abc import Iterable
from html import escape

from PIL import Image

from ppe_core.boxes import Box
from ppe_core.regions import Pixels, cut, window
from ppe_core.render.drawing import annotate, attention_overlay
from ppe_core.render.words import SIGNS, STATUS, colour, detail, headline, noun
from ppe_core.results import Inspection, Person, Verdict

THUMBNAIL = 144  # pixels
MAX_CARDS = 60
STYLE = """<style>
table.ppe { display: block; width: 100%; padding: 0; border: 0 }
table.ppe tbody { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr)); gap: 12px }
table.ppe tr { display: flex; gap: 6px; padding: 10px; border: 1px solid #8885; border-radius: 12px }
table.ppe th, table.ppe td { flex: 1; min-width: 0; padding: 0; border: 0; text-align: center; font-size: 13px }
table.ppe img, table.ppe .blank { display: block; width: 100%; max-width: 120px; aspect-ratio: 1; margin: 4px auto 6px }
table.ppe img, table.ppe .blank { border-radius: 8px; background: #8882 }
table.ppe .state { display: block; max-width: 120px; margin: auto; border-radius: 6px; color: white }
table.ppe .state { font-size: 12px; line-height: 20px; font-weight: 600; white-space: nowrap; overflow: hidden }
table.ppe small { display: block; font-size: 12px; line-height: 1.3; margin-top: 3px; font-weight: normal }
table.ppe .optional { opacity: 0.7 }
@media (max-width: 480px) {
  table.ppe tr { flex-wrap: wrap; gap: 4px; padding: 8px }
  table.ppe th { display: flex; flex-basis: 100%; align-items: center; gap: 8px; white-space: nowrap }
  table.ppe th img { order: -1; width: 36px; margin: 0 }
  table.ppe th .state { margin-right: 0; padding: 0 10px }
  table.ppe td, table.ppe td .state, table.ppe small { font-size: 11px }
}
</style>"""


def people_table(inspection: Inspection) -> str:
    """A row per person, laid out as a card, with each item's verdict under the crop that the model saw."""
    numbered = list(enumerate(inspection.people, 1))
    shown = sorted(numbered, key=lambda pair: (False, None, True).index(pair[1].compliant))[:MAX_CARDS]
    table = cards(_row(number, person, inspection.pixels) for number, person in sorted(shown, key=lambda p: p[0]))
    more = f"<p>Showing {len(shown)} of {len(numbered)} people, violations before others.</p>"
    return table + more if len(shown) < len(numbered) else table


def cards(rows: Iterable[str]) -> str:
    """Nothing, if there are no rows."""
    body = "".join(rows)
    return body and f'{STYLE}<table class="ppe"><tbody>{body}</tbody></table>'


def picture_and_table(inspection: Inspection) -> str:
    title = f"<p><b>{escape(inspection.source)}</b>: {headline(inspection)}</p>"
    return title + image_tag(annotate(inspection, 800), "The annotated photo") + people_table(inspection)


def verdict_cell(title: str, name: str, verdict: Verdict, pixels: Pixels, required: bool = True) -> str:
    picture = '<span class="blank"></span>'
    if verdict.attention:
        picture = image_tag(attention_overlay(pixels, verdict.attention, THUMBNAIL), f"Where it looked for {name}")
    badge = _badge(f"{SIGNS[verdict.state]} {verdict.state}", colour(verdict, required))
    kind, note = ("required", "") if required else ("optional", "<small>not required</small>")
    content = f"{escape(title)}{picture}{badge}<small>{detail(verdict)}</small>{note}"
    return f'<td data-item="{escape(name)}" class="{kind}">{content}</td>'


def portrait(number: int, person: Person, pixels: Pixels) -> str:
    x0, y0, x1, y1 = person.box.rounded()
    alone = pixels[y0 : y1 + 1, x0 : x1 + 1]  # a square cut from the photo would show the neighbours too
    square = window(Box(0, 0, alone.shape[1], alone.shape[0]), 1)
    return f"Person {number}{image_tag(Image.fromarray(cut(alone, square, THUMBNAIL)), f'Person {number}')}"


def image_tag(image: Image.Image, description: str) -> str:
    image.save(jpeg := io.BytesIO(), "JPEG", quality=88)
    encoded = base64.b64encode(jpeg.getvalue()).decode()
    return f'<img alt="{escape(description)}" src="data:image/jpeg;base64,{encoded}">'


def _row(number: int, person: Person, pixels: Pixels) -> str:
    cells = (
        verdict_cell(noun(name).capitalize(), name, verdict, pixels, name in person.required)
        for name, verdict in person.items.items()
    )
    return f"<tr><th>{portrait(number, person, pixels)}{_badge(*STATUS[person.compliant])}</th>{''.join(cells)}</tr>"


def _badge(text: str, background: str) -> str:
    return f'<span class="state" style="background: {background}">{text}</span>'
