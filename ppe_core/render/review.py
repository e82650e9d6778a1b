"""A sheet under review as HTML. Each button carries the edit that it stands for, as JSON in `data-event`."""

import json
from functools import lru_cache
from html import escape
from pathlib import Path

from PIL import Image

from ppe_core.adaptation.editing import Progress, labels_of
from ppe_core.adaptation.site import UNANSWERED, Sheet, Site, parts_of
from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label
from ppe_core.errors import PhotoError
from ppe_core.items import Item
from ppe_core.media.photos import read_photo
from ppe_core.policy import VIOLATIONS
from ppe_core.regions import Pixels, cut, resize, window
from ppe_core.render.html import THUMBNAIL, image_tag
from ppe_core.render.words import GREEN, RED, SIGNS, SLATE

SHOWN_SIDE = 1600  # pixels
LOOSENESS = 1.4  # of a crop, to show what a box leaves out
AMBER = "#b45309"
MARKS = {"worn": (SIGNS["worn"], GREEN), UNANSWERED: ("?", AMBER)} | {name: (SIGNS[name], RED) for name in VIOLATIONS}
UNSEEN = ("∅", SLATE)
DONE = "All photos are reviewed. Next, run <code>ppe adapt train</code>."


class Pictures:
    """A photo and its crops as image tags, kept because every click draws the page anew."""

    def __init__(self, pixels: Pixels) -> None:
        scale = min(1, SHOWN_SIDE / max(pixels.shape[:2]))
        height, width = (max(1, round(side * scale)) for side in pixels.shape[:2])
        self.photo = image_tag(Image.fromarray(resize(pixels, width, height)), "The photo under review")
        self.crop = lru_cache(None)(lambda square: image_tag(Image.fromarray(cut(pixels, square, THUMBNAIL)), ""))


def review_page(site: Site, sheet: Sheet, progress: Progress, drawing: Item, history: list[Sheet], message: str) -> str:
    """`drawing` is the item whose boxes are numbered, and `history` holds the sheet as it was before each edit."""
    edited = set(sheet.labels) - set(history[-1].labels) if history else set()
    try:
        pictures = _pictures(site.photo(sheet).path, sheet.width, sheet.height)
    except PhotoError as error:
        body = ""
        message = f"{sheet.file}: {error.cause}. Skip it: an unreviewed photo is not trained on."
    else:
        groups = "".join(_group(sheet, item, pictures, edited) for item in site.settings.items)
        body = f"{_canvas(sheet, site.settings.items, drawing, pictures)}<aside>{groups}</aside>"
    buttons = (
        _button("Undo", "undo", "" if history else "disabled")
        + _button("Restore the model's labels", "restore", "" if sheet.labels != sheet.predicted else "disabled")
        + _button("Previous", "previous")
        + _button("Skip", "skip")
        + _button("Confirm and next", "confirm", 'class="primary"' if body else "disabled")
    )
    position, reviewed = list(progress).index(sheet.number) + 1, sum(progress.values())
    return f"""<div class="review" data-sheet="{sheet.number}" data-fingerprint="{escape(sheet.fingerprint)}">
<header><div><h1>Photo {position} of {len(progress)}, {reviewed} reviewed</h1>
<small>{"✓ reviewed" if sheet.reviewed else "not reviewed"} · {escape(sheet.file)}</small></div><nav>{buttons}</nav>
</header><p role="status"><b>{escape(message)}</b> {DONE if reviewed == len(progress) else ""}</p>{body}</div>"""


@lru_cache(2)
def _pictures(path: Path, width: int, height: int) -> Pictures:
    pixels = read_photo(path)
    if pixels.shape[:2] != (height, width):
        raise PhotoError(str(path), "its size has changed since it was labelled")
    return Pictures(pixels)


def _canvas(sheet: Sheet, items: tuple[Item, ...], drawing: Item, pictures: Pictures) -> str:
    frame, boxes = Box(0, 0, sheet.width, sheet.height), ""
    for index, label in enumerate(sheet.labels):
        item, answer = parts_of(label)
        sign, colour = MARKS.get(answer, UNSEEN)
        faint = "" if item == drawing.name else "faint"  # items share body parts, so their numbers would collide
        style = f"{_placed(label.box, frame)}; --mark: {colour}"
        boxes += f'<div class="box {faint}" data-label="{index}" style="{style}"><b>{index + 1}{sign}</b></div>'
    choices = "".join(_button(item.name, "choose", _pressed(item == drawing), drawing=item.name) for item in items)
    return f"""<section><nav>Show and draw {choices}
<small>To add or correct a box, click two opposite corners of the {drawing.part}. Esc cancels.</small></nav>
<div class="canvas"><figure data-width="{sheet.width}" data-height="{sheet.height}"
style="--aspect: {sheet.width / sheet.height}">{pictures.photo}{boxes}<div class="band"></div></figure></div>
</section>"""


def _group(sheet: Sheet, item: Item, pictures: Pictures, edited: set[Label]) -> str:
    labels, rest = labels_of(sheet, item), ""
    if blank := sum(parts_of(label)[1] == UNANSWERED for label in labels.values()):
        buttons = "".join(_button(name, "answer_rest", item=item.name, answer=name) for name in item.classes)
        rest = f"<small>Set the {blank} unanswered to</small>{buttons}"
    cards = "".join(_card(index, label, item, pictures, label in edited) for index, label in labels.items())
    title = f"<h2>{escape(item.name.capitalize())} ({len(labels)})</h2>"
    return f'<div data-item="{escape(item.name)}"><nav>{title}{rest}</nav><div class="cards">{cards}</div></div>'


def _card(index: int, label: Label, item: Item, pictures: Pictures, edited: bool) -> str:
    answer, square = parts_of(label)[1], window(label.box, LOOSENESS)
    sign, colour = MARKS.get(answer, UNSEEN)
    target = {"item": item.name, "box": label.box}
    buttons = "".join(
        _button(f"{sign} {name}" if name == answer else name, "answer", _pressed(name == answer), answer=name, **target)
        for name in item.classes
    )
    remove = _button("Remove", "remove", 'class="remove"', **target)
    outline = f'<div class="box" style="{_placed(label.box, square)}"></div>'
    tags = f"<b>{index + 1}</b>" + (f"<b>{answer}</b>" if answer == UNANSWERED else "")
    figure = f"<figure>{pictures.crop(square)}{outline}{tags}</figure>"
    return f"""<article data-label="{index}" aria-label="{escape(item.name)} {index + 1}" style="--mark: {colour}"
class="{"edited" if edited else ""}">{figure}<div>{buttons}{remove}</div></article>"""


def _button(text: str, action: str, attributes: str = "", **details: object) -> str:
    event = escape(json.dumps({"action": action, **details}))
    return f'<button data-event="{event}" {attributes}>{escape(text)}</button>'


def _pressed(on: bool) -> str:
    return f'aria-pressed="{str(on).lower()}"'


def _placed(box: Box, frame: Box) -> str:
    share = box.within(frame, 100)
    return f"left: {share.x0:.2f}%; top: {share.y0:.2f}%; width: {share.width:.2f}%; height: {share.height:.2f}%"
