"""Check many photos, and download the report."""

from typing import Any

import gradio as gr

from ppe_core import InputError
from ppe_core.render.report import FILES

from . import jobs
from .controls import PRIVATE, Controls, heading, html_output
from .uploads import new_folder

JOB: dict[str, Any] = {"concurrency_id": "many", "concurrency_limit": 1}
TITLES = ("Report to print (HTML)", "Table (CSV)", "Data (JSON)")


def many_tab(controls: Controls) -> None:
    def check(paths: list[str] | None, model: str, required: list[str], blur: bool) -> tuple[Any, ...]:
        hidden = [gr.DownloadButton(visible=False)] * len(FILES)
        if not paths:
            return heading("Add some photos first"), *hidden
        try:
            report = jobs.report(controls.engine, paths, model, required, blur)
        except InputError as error:
            return heading(str(error)), *hidden
        folder = new_folder()
        report.write(files := [folder / name for name in FILES])
        return report.html(), *(gr.DownloadButton(value=str(file), visible=True) for file in files)

    photos = gr.File(file_count="multiple", label=f"Up to {jobs.MAX_PHOTOS} photos", height=170, elem_id="photos")
    with gr.Row(equal_height=True):
        blur = gr.Checkbox(True, label="Blur faces in the report")
        start = gr.Button("Check the photos", variant="primary")
    with gr.Row():
        downloads = [gr.DownloadButton(title, visible=False, size="md") for title in TITLES]
    result = html_output("report", min_height=80)
    inputs = [photos, controls.model, controls.required, blur]
    start.click(check, inputs, [result, *downloads], show_progress_on=result, **JOB, **PRIVATE)
