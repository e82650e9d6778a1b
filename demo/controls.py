"""What the tabs share: the photo, the policy and the model."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from typing import Any

import gradio as gr

from ppe_core import POLICIES, InputError
from ppe_core.render.words import noun

from .engine import Engine
from .examples import EXAMPLES, OFFLINE, fetch
from .uploads import photo_input

PRIVATE: dict[str, Any] = {"api_visibility": "private"}
PHOTO_JOB: dict[str, Any] = PRIVATE | {"concurrency_id": "photo"}
PHOTO_TABS = ("check", "attention", "compare")
MODEL_TABS = ("check", "many", "video")
NO_PHOTO = "Choose a photo or an example"


@dataclass(frozen=True)
class Controls:
    engine: Engine
    tab: gr.Textbox  # hidden: the open tab's id
    photo: gr.Image
    example: gr.Radio
    credit: gr.Markdown
    required: gr.CheckboxGroup
    model: gr.Dropdown

    def on_photo(self, tab: str, show: Callable[[str], Any], outputs: list[gr.HTML]) -> None:
        """Show a photo in a tab, but only while that is open: each run costs time, and on ZeroGPU quota."""

        def respond(open_tab: str, path: str | None) -> Any:
            if open_tab != tab:
                return gr.skip()
            try:
                return show(path) if path else heading(NO_PHOTO)
            except InputError as error:
                return heading(str(error))

        triggers = [self.tab.change, self.photo.change]
        gr.on(triggers, respond, [self.tab, self.photo], outputs, trigger_mode="always_last", **PHOTO_JOB)


def html_output(name: str, min_height: int | None = None) -> gr.HTML:
    return gr.HTML(elem_id=name, apply_default_css=False, min_height=min_height)


def heading(text: str, note: str = "", compliant: Iterable[bool | None] = ()) -> str:
    """With a cross if anyone is not `compliant`, and a tick if everyone is."""
    statuses = set(compliant)
    kind = "bad" if False in statuses else "good" if statuses == {True} else ""
    return f'<h2 role="status" class="{kind}">{escape(text)}</h2>' + (note and f'<p class="note">{escape(note)}</p>')


def sidebar(engine: Engine) -> Controls:
    inspector, tab = engine.models[engine.models.default], gr.Textbox("check", visible="hidden")
    with gr.Column() as photo_panel:
        photo = photo_input(label="Photo", height=210, buttons=[], elem_id="photo")
        titles = [(example.title, name) for name, example in EXAMPLES.items()]
        example = gr.Radio(titles, label="Or try an example", elem_id="examples")
        credit = gr.Markdown(elem_classes="note", elem_id="credit")
    with gr.Column() as policy_panel:
        items = [
            (noun(item).capitalize(), item) for item in dict.fromkeys([*inspector.items, *sum(POLICIES.values(), ())])
        ]
        required = gr.CheckboxGroup(items, value=list(inspector.required), label="Everyone must wear")
        with gr.Row(elem_id="presets"):
            for name, preset in POLICIES.items():
                button = gr.Button(name.capitalize(), size="sm", min_width=60)
                button.click(None, None, required, js=f"() => [{list(preset)}]", **PRIVATE)
        model = gr.Dropdown(engine.models.names, label="Model", filterable=False)

    def panels(open_tab: str) -> list[dict[str, Any]]:
        return [gr.update(visible=open_tab in tabs or "hidden") for tabs in (PHOTO_TABS, MODEL_TABS)]

    def judged(model: str, ticked: list[str]) -> list[str]:
        return [item for item in ticked if item in engine.models[model].items] or list(engine.models[model].required)

    tab.change(panels, tab, [photo_panel, policy_panel], queue=False, show_progress="hidden", **PRIVATE)
    model.input(judged, [model, required], required, **PRIVATE)
    example.input(show_example, example, [example, photo, credit], concurrency_limit=4, **PRIVATE)
    photo.input(None, None, [example, credit], js="() => [null, '']", **PRIVATE)
    return Controls(engine, tab, photo, example, credit, required, model)


def show_example(name: str) -> tuple[str, str, str]:
    """Its name, its file and its credit."""
    try:
        return name, fetch(name), EXAMPLES[name].credit
    except InputError as error:
        gr.Warning(str(error))
        return show_example(OFFLINE)
