"""Check one photo."""

from html import escape
from pathlib import Path

import gradio as gr
from PIL import Image

from ppe_core import Inspector, PhotoError
from ppe_core.media.samples import street_scene
from ppe_core.render.drawing import annotate
from ppe_core.render.html import people_table
from ppe_core.render.words import headline

SHOWN_SIDE = 1280  # pixels
LEGEND = "<p>Each picture is the crop that the model saw, lit where it looked.</p>"


def check_tab(inspector: Inspector) -> None:
    def check(path: str | None, required: list[str]) -> tuple[str, Image.Image | None, str]:
        """Judge each person in a photo. Returns a headline, the annotated photo and a table."""
        if not path:
            return "", None, ""
        if not required:
            return _heading("Tick at least one required item"), None, ""
        try:
            inspection = inspector.check(path).requiring(required)
        except PhotoError as error:
            return _heading(f"{Path(path).name}: {error.cause}"), None, ""
        table = people_table(inspection)
        return _heading(headline(inspection)), annotate(inspection, SHOWN_SIDE), table and LEGEND + table

    with gr.Row():
        with gr.Column(scale=1, min_width=280):
            # Not gr.Image, which opens the file before we can and fails on a broken one without naming it.
            photo = gr.File(label="Photo", height=220)
            required = gr.CheckboxGroup(list(inspector.items), value=list(inspector.required), label="Required")
            gr.Examples(
                [[str(street_scene())]],
                photo,
                example_labels=["A street scene (Ultralytics)"],
                api_visibility="private",
            )
        with gr.Column(scale=2, min_width=280):
            summary = gr.HTML(elem_id="headline")
            picture = gr.Image(
                show_label=False, interactive=False, buttons=["download", "fullscreen"], elem_id="annotated"
            )
    table = gr.HTML(elem_id="people", apply_default_css=False)
    gr.on(
        [photo.change, required.change],
        check,
        [photo, required],
        [summary, picture, table],
        api_name="check",
        trigger_mode="always_last",
    )


def _heading(text: str) -> str:
    return f'<h2 role="status">{escape(text)}</h2>'
