"""Review a site's pre-labelled photos.

The page is one HTML component: a crowd would need a thousand of Gradio's own buttons, each with a listener.
"""

from collections import defaultdict
from functools import partial
from html import escape
from pathlib import Path
from threading import Lock
from typing import Any, Literal

from ppe_core import InputError  # first: it turns Gradio's analytics off  # isort: skip

import gradio as gr
from pydantic import BaseModel

from ppe_core.adaptation import editing
from ppe_core.adaptation.site import Sheet, Site
from ppe_core.boxes import Box
from ppe_core.items import Item
from ppe_core.render.review import review_page

from .app import serve

TITLE = "Review the labels"
SCRIPT = """
const $ = (selector) => element.querySelector(selector);
const shown = () => ({...$(".review")?.dataset});
let sent = Promise.resolve(), drawing, corner;

// One event at a time, so that quick clicks are saved and shown in the order in which they were made.
function send(event) {
  drawing = event.drawing ?? drawing;
  event = {...shown(), drawing, ...event};
  cancel();
  sent = sent.then(async () => {
    const page = await server.respond(event);
    if (!page) return alert("Not saved: `ppe adapt review` does not answer. Start it again, then reload this page.");
    props.value = page;
    await new Promise(setTimeout);  // Gradio has drawn it by then
    if (shown().sheet !== event.sheet) { cancel(); $("aside")?.scrollTo(0, 0); }
    if (event.action === "choose") $(`[data-item="${CSS.escape(event.drawing)}"]`)?.scrollIntoView();
    if (event.action === "draw") $("article.edited")?.scrollIntoView({block: "nearest"});
  }).catch(console.error);
}

function cancel() {
  corner = null;
  $(".band")?.removeAttribute("style");
}

// As shares of the photo's width and height.
function point({clientX, clientY}) {
  const {x, y, width, height} = $(".canvas figure").getBoundingClientRect();
  return [(clientX - x) / width, (clientY - y) / height];
}

function stretch(pointer) {
  if (!corner) return;
  const [[x, y], [u, v]] = [corner, point(pointer)];
  const inset = [Math.min(y, v), 1 - Math.max(x, u), 1 - Math.max(y, v), Math.min(x, u)];
  $(".band").style = `display: block; inset: ${inset.map((share) => `${100 * share}%`).join(" ")}`;
}

element.addEventListener("click", (click) => {
  const button = click.target.closest("[data-event]");
  if (button) {
    const event = JSON.parse(button.dataset.event);
    // A double click's second half would reach the card or photo that has taken the place of the first's.
    if (click.detail < 2 || !["remove", "confirm"].includes(event.action)) send(event);
  } else if (click.target.closest(".canvas") && corner) {
    const {width, height} = $(".canvas figure").dataset;
    send({action: "draw", box: [...corner, ...point(click)].map((v, i) => Math.round(v * (i % 2 ? height : width)))});
  } else if (click.target.closest(".canvas")) {
    corner = point(click);
    stretch(click);
  }
});
element.addEventListener("pointermove", stretch);
element.addEventListener("pointerover", ({target}) => {
  $(".lit")?.classList.remove("lit");
  $(`.box[data-label="${target.closest("article")?.dataset.label}"]`)?.classList.add("lit");
});
document.addEventListener("keydown", ({key}) => key === "Escape" && cancel());
send({action: "open"});
"""


class Event(BaseModel):
    action: Literal[
        "open", "choose", "previous", "skip", "confirm", "undo", "restore", "answer", "answer_rest", "remove", "draw"
    ]
    sheet: int = 0
    fingerprint: str = ""
    drawing: str = ""  # the item that a new box is for
    item: str = ""
    box: Box = Box(0, 0, 0, 0)
    answer: str = ""


class Desk:
    """Applies the events of every open tab to what is on disk, one at a time."""

    def __init__(self, site: Site) -> None:
        self.site, self.lock = site, Lock()
        self.items = {item.name: item for item in site.settings.items}
        self.history: defaultdict[int, list[Sheet]] = defaultdict(list)
        self.progress = self._read_progress()

    def respond(self, sent: dict[str, Any]) -> str:
        """The page after an event."""
        with self.lock:
            try:
                return self._page_after(Event(**sent))
            except (InputError, OSError) as error:
                return f'<p role="alert">{escape(str(error))}. Put that right, then reload this page.</p>'

    def _page_after(self, event: Event) -> str:
        number, message = event.sheet, ""
        drawing = self.items.get(event.drawing, self.site.settings.items[0])
        # A tab that was left open may still show a photo of another site.
        known = number in self.progress and self.site.sheet(number).fingerprint == event.fingerprint
        try:
            match event.action if known else "open":
                case "open":
                    self.progress = self._read_progress()
                    number = editing.next_to_review(self.progress)
                case "previous" | "skip":
                    number = editing.neighbour(self.progress, number, 1 if event.action == "skip" else -1)
                case "undo" if self.history[number]:
                    self.site.save(self.history[number][-1])
                    self.history[number].pop()
                case _:
                    self._edit(event, self.items.get(event.item, drawing))
                    if event.action == "confirm":
                        self.progress[number] = True
                        number = editing.next_to_review(self.progress, number)
        except OSError as error:
            message = f"Not saved: {error}"
        except InputError as error:
            message = str(error)
        sheet = self.site.sheet(number)
        self.progress[number] = sheet.reviewed
        return review_page(self.site, sheet, self.progress, drawing, self.history[number], message)

    def _edit(self, event: Event, item: Item) -> None:
        before = after = self.site.sheet(event.sheet)
        match event.action:
            case "answer":
                after = editing.answered(before, item, event.box, event.answer)
            case "answer_rest":
                after = editing.rest_answered(before, item, event.answer)
            case "remove":
                after = editing.removed(before, item, event.box)
            case "draw":
                after = editing.drawn(before, item, event.box)
            case "restore":
                after = editing.restored(before)
            case "confirm":
                after = editing.confirmed(before)
        if after != before:
            self.site.save(after)
            self.history[event.sheet].append(before)

    def _read_progress(self) -> dict[int, bool]:
        if not (sheets := self.site.sheets()):
            raise InputError(f"{self.site.folder}: no photos to review; add some with `ppe adapt select`")
        return {sheet.number: sheet.reviewed for sheet in sheets}


def build(site: Site) -> gr.Blocks:
    desk = Desk(site)

    def respond(event: dict[str, Any]) -> str:  # Gradio sets an attribute on it, which a method does not allow
        return desk.respond(event)

    with gr.Blocks(title=TITLE, analytics_enabled=False, fill_width=True) as page:
        gr.HTML("Loading…", js_on_load=SCRIPT, server_functions=[respond], apply_default_css=False)
    return page


def launch(site: Site, port: int | None = None, open_browser: bool = False) -> None:
    css = Path(__file__).with_name("review.css")
    serve(partial(build, site), css_paths=css, server_port=port, inbrowser=open_browser)
