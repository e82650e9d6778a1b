"""Watch a clip, or the visitor's webcam."""

import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from typing import Any

import gradio as gr
from PIL import Image

from ppe_core import InputError
from ppe_core.monitor import Event, Layout, Monitor, Summary
from ppe_core.regions import Pixels
from ppe_core.render.events import details, sentence, summary_headline
from ppe_core.render.footage import drawn
from ppe_core.render.html import image_tag
from ppe_core.render.timeline import write_summary

from . import jobs
from .controls import PRIVATE, Controls, heading, html_output
from .uploads import KEEP_S

JOB: dict[str, Any] = {"concurrency_id": "video", "concurrency_limit": 1}
LINES = {
    "None": Layout(),
    "Left to right is in": Layout.model_validate({"line": {"ends": [(0.5, 0), (0.5, 1)], "inside": (0.55, 0.1)}}),
    "Towards the camera is in": Layout.model_validate({"line": {"ends": [(0, 0.8), (1, 0.8)], "inside": (0.05, 0.87)}}),
}
LIVE_EVERY_S, LIVE_TURN_S, LIVE_VISITORS = 0.15, 30, 3  # after its turn, a stream queues again
LIVE_EVENTS, MAX_EVENTS = 8, 500


@dataclass
class Session:
    choices: tuple[Any, ...]
    monitor: Monitor
    start: float = field(default_factory=time.perf_counter)
    events: deque[Event] = field(default_factory=lambda: deque(maxlen=LIVE_EVENTS))


def video_tab(controls: Controls) -> None:
    line = gr.Radio(list(LINES), value="None", label="Counting line")
    with gr.Tabs():
        with gr.Tab("A clip"):
            _clip(controls, line)
        with gr.Tab("Live webcam"):
            _live(controls, line)


def _clip(controls: Controls, line: gr.Radio) -> None:
    def watch(path: str | None, model: str, required: list[str], line: str, blur: bool) -> tuple[Any, ...]:
        try:
            if not path:
                raise InputError("Add a clip first")
            (*events, summary), out, fault = jobs.watch(controls.engine, path, model, required, LINES[line], blur)
        except InputError as error:
            return heading(str(error)), gr.Video(None, visible=False), "", gr.File(None, visible=False)
        assert isinstance(summary, Summary)
        files = write_summary(summary, out.parent)
        timeline = image_tag(Image.open(files[-1]).convert("RGB"), "Wearing rates, people and alerts over time")
        downloads = gr.File(list(map(str, files)), visible=True)
        return _counts(summary, fault), gr.Video(str(out), visible=True), timeline + _listed(events), downloads

    limits = f"A clip of up to {jobs.MAX_VIDEO_MINUTES} minutes and {jobs.MAX_VIDEO_MEGABYTES} MB"
    clip = gr.File(label=limits, height=130, elem_id="clip")  # gr.Video takes only what a browser plays
    with gr.Row(equal_height=True):
        blur = gr.Checkbox(True, label="Blur faces in the video")
        start = gr.Button("Watch the clip", variant="primary")
    counts = html_output("counts", min_height=60)
    video = gr.Video(
        show_label=False, interactive=False, visible=False, height=440, buttons=["download"], elem_id="watched"
    )
    events = html_output("events")
    files = gr.File(label="Summary and timeline", file_count="multiple", interactive=False, visible=False)
    inputs = [clip, controls.model, controls.required, line, blur]
    start.click(watch, inputs, [counts, video, events, files], show_progress_on=counts, **JOB, **PRIVATE)


def _live(controls: Controls, line: gr.Radio) -> None:
    models = controls.engine.models  # not on ZeroGPU, where each frame would queue and the tracks be lost

    def see(pixels: Pixels | None, model: str, required: list[str], line: str, session: Session | None) -> Any:
        if pixels is None:
            return gr.skip()
        if not session or session.choices != (model, required, line):
            try:
                inspector = jobs.requiring(models[model], required)
            except InputError as error:
                return "", heading(str(error)), None
            session = Session((model, required, line), Monitor(inspector, layout=LINES[line]))
        moment = session.monitor.see(pixels, time.perf_counter() - session.start)
        session.events.extendleft(moment.events)
        picture = image_tag(Image.fromarray(drawn(moment, LINES[line], [])), "The webcam, annotated")
        return picture, _counts(session.monitor.summary()) + _listed(session.events), session

    with gr.Row():
        webcam = gr.Image(sources=["webcam"], streaming=True, label="Webcam: nothing is recorded", elem_id="webcam")
        picture = html_output("live")
    counts, session = html_output("live-counts"), gr.State(None, time_to_live=KEEP_S)
    webcam.stream(
        see,
        [webcam, controls.model, controls.required, line, session],
        [picture, counts, session],
        stream_every=LIVE_EVERY_S,
        time_limit=LIVE_TURN_S,
        concurrency_limit=LIVE_VISITORS,
        show_progress="hidden",
        **PRIVATE,
    )


def _counts(summary: Summary, note: str = "") -> str:
    people = {False: summary.violating, True: summary.compliant, None: summary.unknown}
    lines = "".join(f"<li>{escape(line)}</li>" for line in details(summary))
    return heading(summary_headline(summary), note, filter(people.get, people)) + f'<ul class="counts">{lines}</ul>'


def _listed(events: Iterable[Event]) -> str:
    lines = [f"<li>{escape(sentence(event))}</li>" for event in events]
    more = f"<li>and {len(lines) - MAX_EVENTS:,} more</li>" if len(lines) > MAX_EVENTS else ""
    return f'<ul class="events">{"".join(lines[:MAX_EVENTS])}{more}</ul>' if lines else ""
