"""One stage against two, and the mask detectors: on the visitor's photo, and as measured."""

from html import escape

import gradio as gr

from ppe_core import Inspection
from ppe_core.evaluation.measured.tables import markdown
from ppe_core.render.drawing import annotate
from ppe_core.render.html import image_tag
from ppe_core.render.words import finding_of

from . import jobs
from .controls import Controls, heading, html_output

TITLES = {
    "super-sam": "Two stages: YOLO and SuPEr-SAM",
    "one-stage": "One stage: YOLO",
    "retinafacemask-light": "RetinaFaceMask-Light",
    "retinafacemask": "RetinaFaceMask",
    "ssd-mask": "SSD-Mask",
}
SHOWN_SIDE = 720  # pixels
TABLES = """### Measured on test photos
End-to-end macro F1, and in brackets the percentage of violations passed as worn. "This" is the two-stage model.

{}

### The mask detectors
AP at an IoU of 0.5 on the `aizoo` test photos.

{}"""


def compare_tab(controls: Controls) -> None:
    trained = [name for name in TITLES if name in controls.engine.models.names]

    def show(path: str) -> str:
        figures = "".join(
            _figure(name, *found) for name, found in jobs.inspect(controls.engine, path, trained, True).items()
        )
        note = (
            "The first two check hard hats and vests, and the others masks. Times are of one run, on a shared machine."
        )
        if untrained := [title for name, title in TITLES.items() if name not in trained]:
            note += f" No trained weights are installed for {' and '.join(untrained)}."
        return heading("The same photo, by each model", note) + f'<div class="compared">{figures}</div>'

    controls.on_photo("compare", show, [html_output("compared", min_height=80)])
    gr.Markdown(TABLES.format(markdown("end-to-end"), markdown("mask-models")), elem_classes="tables")


def _figure(name: str, inspection: Inspection, seconds: float) -> str:
    caption = f"<b>{TITLES[name]}</b> · {1000 * seconds:,.0f} ms<br>{escape(finding_of(inspection))}"
    picture = image_tag(annotate(inspection, SHOWN_SIDE), f"As {TITLES[name]} sees it")
    return f'<figure data-model="{name}">{picture}<figcaption>{caption}</figcaption></figure>'
