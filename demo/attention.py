"""Where each of the paper's three classifiers looks."""

from html import escape

import gradio as gr

from ppe_core.render.html import cards, portrait, verdict_cell
from ppe_core.render.words import noun

from . import jobs
from .controls import Controls, heading, html_output

VARIANTS = {"plain": "Plain", "sam": "SAM", "super-sam": "SuPEr-SAM"}
MAX_PEOPLE = 4
INTRO = """**Plain** has no attention, so its map is Grad-CAM. **SAM** learns where to look by itself. **SuPEr-SAM** was
shown where by a pose estimator, in training only. The three share one trunk, and differ in the layers after it."""


def attention_tab(controls: Controls) -> None:
    def show(path: str) -> str:
        pixels, found = jobs.second_opinions(controls.engine, path, [*reversed(VARIANTS)])
        people, rows = found["super-sam"], []
        seen = [index for index, person in enumerate(people) if any(v.attention for v in person.items.values())]
        for index in sorted(sorted(seen, key=lambda index: -people[index].box.area)[:MAX_PEOPLE]):
            for item in (item for item, verdict in people[index].items.items() if verdict.attention):
                cells = (verdict_cell(t, item, found[n][index].items[item], pixels) for n, t in VARIANTS.items())
                title = f"{portrait(index + 1, people[index], pixels)}{escape(noun(item).capitalize())}"
                rows.append(f"<tr><th>{title}</th>{''.join(cells)}</tr>")
        if not rows:
            return heading("Nobody is in clear enough sight")
        note = f"The {MAX_PEOPLE} largest of {len(seen)} people in sight." if len(seen) > MAX_PEOPLE else ""
        return heading("Where each model looks", note) + cards(rows)

    gr.Markdown(INTRO)
    controls.on_photo("attention", show, [html_output("attention", min_height=80)])
