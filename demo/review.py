"""Review a site's pre-labelled photos.

The page is one HTML component: a crowd would need a thousand of Gradio's own buttons, each with a listener.
"""

from collections import defaultdict
from html import escape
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
CSS = """
.gradio-container .app { padding: 12px 20px !important }
.review { display: grid; grid-template: auto auto minmax(0, 1fr) / 1fr 1fr; gap: 0 16px; height: calc(100vh - 48px) }
.review header, .review [role=status] { grid-column: 1 / -1 }
.review header, .review nav { display: flex; flex-wrap: wrap; align-items: center; gap: 6px }
.review header { justify-content: space-between; overflow-wrap: anywhere }
.review h1 { font-size: 20px; font-weight: 600 }
.review h2 { font-size: 16px; font-weight: 600; line-height: 32px; margin-right: auto }
.review small { font-size: 13px; opacity: 0.8 }
.review [role=status] { min-height: 26px; font-size: 16px }
.review button { padding: 3px 10px; border: 1px solid #8886; border-radius: 6px; white-space: nowrap }
.review header button { padding: 8px 14px }
.review button:hover { background: #8883 }
.review button:disabled { opacity: 0.4; pointer-events: none }
.review button.primary, .review button[aria-pressed=true] {
  background: var(--mark, #2563eb); border-color: transparent; color: white; font-weight: 600 }

.review section { display: flex; flex-direction: column; gap: 8px }
.review figure { position: relative; overflow: hidden; margin: 0; user-select: none }
.review figure * { pointer-events: none }
.review figure img { display: block; width: 100% }
.review figure b { position: absolute; padding: 0 3px; background: var(--mark); color: white; font-size: 12px;
  line-height: 15px; white-space: nowrap; left: 0; top: 0 }
/* The padding takes clicks too, for a box that reaches the photo's edge. */
.review .canvas { flex: 1; container-type: size; padding: 16px; background: #8882; border-radius: 8px;
  cursor: crosshair; overflow: hidden }
.review .canvas figure { width: min(100cqw, 100cqh * var(--aspect)); margin: auto; overflow: visible }
.review .canvas b { left: -2px; top: -15px }
.review .box { position: absolute; border: 2px solid var(--mark); box-shadow: 0 0 0 1px #fff9 }
.review .box.faint:not(.lit) { border: 1px solid #fff9; box-shadow: 0 0 0 1px #0004 }
.review .box.faint:not(.lit) b { display: none }
.review .box.lit { z-index: 1; box-shadow: 0 0 0 2px white, 0 0 0 100vmax #0006 }
.review .band { display: none; position: absolute; outline: 2px dashed white; box-shadow: 0 0 0 2px black }

.review aside { overflow-y: auto }
.review .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(192px, 1fr)); gap: 6px;
  margin-bottom: 8px }
.review article { display: grid; grid-template-columns: 1fr 92px; align-items: start; gap: 4px; padding: 4px;
  border: 1px solid #8884; border-radius: 8px }
.review article.edited { border-color: #2563eb; box-shadow: inset 0 0 0 1px #2563eb }
.review article figure { border-radius: 5px }
.review article .box { border-width: 1px }
.review article > div { display: grid; gap: 2px }
.review article button { padding: 0; font-size: 12px; line-height: 22px; font-weight: normal !important }
.review article b + b { inset: auto 0 0; text-align: center }
.review article .remove { border-color: transparent; text-decoration: underline; opacity: 0.8 }
@media (max-width: 800px) { .review { grid-template: auto auto 55vh auto / 1fr; height: auto } }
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
    serve(lambda: build(site), css=CSS, server_port=port, inbrowser=open_browser)
