"""The endpoints for programs. Their docstrings are what "Use via API" shows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gradio as gr

from ppe_core import POLICIES, InputError
from ppe_core.monitor import Layout
from ppe_core.policy import required_items
from ppe_core.render.rekognition import TYPES, as_rekognition

from . import jobs, many, video
from .controls import PHOTO_JOB
from .engine import Engine


def endpoints(engine: Engine) -> None:
    default = engine.models.default

    def required(model: str, policy: str) -> list[str]:
        inspector = engine.models[model]
        return list(required_items(POLICIES.get(policy, policy) or inspector.required, None, inspector.items))

    @_explained()
    def check(photo: str, policy: str, model: str) -> dict[str, Any]:
        """Judge each person in a photo, and answer as `ppe check --json` does.

        Args:
            photo: an image file
            policy: construction, industrial, transit, or items joined by commas, such as helmet,mask
            model: a model's name
        """
        items = required(model, policy)
        return jobs.inspect(engine, _given(photo), [model])[model][0].requiring(items).to_dict()

    @_explained()
    def check_many(photos: list[str], policy: str, model: str) -> list[dict[str, Any]]:
        """Like /check for each photo. One that cannot be read gets an `error`, and the rest are still checked."""
        return jobs.records(engine, photos or [], model, required(model, policy))

    @_explained()
    def detect_protective_equipment(photo: str, required_equipment_types: list[str], min_confidence: float) -> Any:
        """Answer in the shape of Amazon Rekognition's DetectProtectiveEquipment.

        Args:
            photo: an image file
            required_equipment_types: if any are given, the response has a Summary
            min_confidence: from 0 to 100; less confident verdicts are indeterminate in the Summary
        """
        inspection, _ = jobs.inspect(engine, _given(photo), [default])[default]
        return as_rekognition(inspection, required_equipment_types or (), min_confidence or 0)

    @_explained()
    def watch(clip: str, policy: str, model: str) -> tuple[list[dict[str, Any]], str]:
        """Follow the people in a clip. Gives the events of `ppe watch --json`, and a video with faces blurred."""
        events, out, fault = jobs.watch(engine, _given(clip), model, required(model, policy), Layout())
        return [event.to_dict() for event in events] + [{"type": "error", "error": fault}] * bool(fault), str(out)

    with gr.Column(visible=False):
        file, files, out, answer = gr.File(), gr.File(file_count="multiple"), gr.File(), gr.JSON()
        choices = [gr.Textbox("", label="policy"), gr.Textbox(default, label="model")]
        summary = [gr.CheckboxGroup(list(TYPES), value=[]), gr.Number(80)]
        call = gr.Button().click
    photo_job: dict[str, Any] = PHOTO_JOB | {"api_visibility": "public"}
    call(check, [file, *choices], answer, api_name="check", **photo_job)
    call(detect_protective_equipment, [file, *summary], answer, api_name="detect_protective_equipment", **photo_job)
    call(check_many, [files, *choices], answer, api_name="check_many", **many.JOB)
    call(watch, [file, *choices], [answer, out], api_name="watch", **video.JOB)


@contextmanager
def _explained() -> Iterator[None]:
    """Gradio tells a client the message of its own errors only."""
    try:
        yield
    except InputError as error:
        raise gr.Error(str(error), print_exception=False) from None


def _given(path: str | None) -> str:
    if not path:
        raise InputError("no file was given")
    return path
