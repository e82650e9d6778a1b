"""Check one photo."""

from pathlib import Path
from typing import Any

import gradio as gr

from ppe_core import InputError, Inspection, Person
from ppe_core.render.drawing import annotate
from ppe_core.render.html import image_tag, people_table
from ppe_core.render.words import finding_of, headline

from . import jobs
from .controls import NO_PHOTO, PHOTO_JOB, Controls, heading, html_output
from .engine import Engine
from .uploads import KEEP_S

SHOWN_SIDE = 1280  # pixels
LEGEND = '<p class="note">Each small picture is the crop that the model saw, lit where it looked.</p>'
Kept = dict[tuple[str, str], list[Person]]  # the last photo's people, by its path and the model


def check_tab(controls: Controls) -> None:
    def check(open_tab: str, path: str | None, model: str, required: list[str], kept: Kept) -> Any:
        return checked(controls.engine, path, model, required, kept) if open_tab == "check" else gr.skip()

    outputs = [html_output(name) for name in ("headline", "annotated", "people")]
    kept, inputs = gr.State({}, time_to_live=KEEP_S), [controls.photo, controls.model, controls.required]
    triggers = [controls.tab.change, controls.photo.change, controls.model.change, controls.required.change]
    gr.on(
        triggers,
        check,
        [controls.tab, *inputs, kept],
        [*outputs, kept],
        trigger_mode="always_last",
        show_progress_on=outputs[:1],
        **PHOTO_JOB,
    )


def checked(
    engine: Engine, path: str | None, model: str, required: list[str], kept: Kept
) -> tuple[str, str, str, Kept]:
    """The headline, the annotated photo, the cards, and what to keep."""
    if not path:
        return heading(NO_PHOTO), "", "", {}
    try:
        jobs.requiring(engine.models[model], required)
        if (path, model) in kept:  # only the policy has changed
            inspection = Inspection(Path(path).name, kept[path, model], jobs.opened(path))
        else:
            inspection, _ = jobs.inspect(engine, path, [model])[model]
    except InputError as error:
        return heading(str(error)), "", "", kept
    inspection = inspection.requiring(required)
    note = headline(inspection) if inspection.people else ""
    cards = people_table(inspection)
    return (
        heading(finding_of(inspection), note, [person.compliant for person in inspection.people]),
        image_tag(annotate(inspection, SHOWN_SIDE), f"{inspection.source}, annotated"),
        cards and cards + LEGEND,
        {(path, model): inspection.people},
    )
