"""What the tabs share: the photo, the policy and the model, and the link that brings them back."""

import os
from collections.abc import Callable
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
# On Spaces the app lies in a frame. The page around it takes the query by message, and the frame's own address can
# hold a private Space's token, which must stay there and get into no link.
CHOICES = (
    """new URLSearchParams(Object.entries({tab, example, model, policy: required.join(",")}).filter(([, v]) => v))"""
)
WRITE_LINK = f"""(tab, example, model, required) => {{
    const choices = {CHOICES}, query = new URLSearchParams(location.search);
    ["example", "policy"].forEach(name => query.delete(name));
    choices.forEach((value, name) => query.set(name, value));
    history.replaceState(null, "", "?" + query);
    parent.postMessage({{queryString: choices.toString()}}, "https://huggingface.co");
}}"""
COPY_LINK = f"""(tab, example, model, required) => {{
    navigator.clipboard.writeText(location.origin + location.pathname + "?" + {CHOICES});
}}"""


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
                return show(path) if path else heading("Choose a photo or an example")
            except InputError as error:
                return heading(str(error))

        triggers = [self.tab.change, self.photo.change]
        gr.on(triggers, respond, [self.tab, self.photo], outputs, trigger_mode="always_last", **PHOTO_JOB)


def heading(text: str, note: str = "", kind: str = "") -> str:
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
    example.input(_example, example, [example, photo, credit], concurrency_limit=4, **PRIVATE)
    photo.input(None, None, [example, credit], js="() => [null, '']", **PRIVATE)
    return Controls(engine, tab, photo, example, credit, required, model)


def link(app: gr.Blocks, controls: Controls, tabs: gr.Tabs, ids: list[str], copy: gr.Button) -> None:
    """Keep the choices in the address. Gradio's own deep links are files, which hold uploads and die in a restart."""
    c, models = controls, controls.engine.models
    chosen: list[Any] = [c.tab, c.example, c.model, c.required]

    def restore(request: gr.Request) -> tuple[Any, ...]:
        query = dict(request.query_params)
        tab, model, policy = query.get("tab"), query.get("model", ""), query.get("policy", "")
        known = [item for _, item in c.required.choices]
        model = model if model in models.names else models.default
        required = [item for item in POLICIES.get(policy, policy.split(",")) if item in known]
        first = next(iter(EXAMPLES))  # on one's own machine, nothing is fetched unasked
        usual = first if os.environ.get("SPACE_ID") or EXAMPLES[first].source()[0].exists() else OFFLINE
        example = name if (name := query.get("example")) in EXAMPLES else usual
        tab = tab if tab in ids else ids[0]
        return gr.Tabs(selected=tab), tab, model, required or list(models[model].required), example

    def first_photo(example: str | None) -> Any:
        return _example(example) if example else gr.skip()

    restored = app.load(restore, None, [tabs, c.tab, c.model, c.required, c.example], concurrency_limit=4, **PRIVATE)
    fetching = restored.then(first_photo, c.example, [c.example, c.photo, c.credit], concurrency_limit=4, **PRIVATE)
    c.photo.upload(None, cancels=fetching, **PRIVATE)
    gr.on([each.change for each in chosen], None, chosen, js=WRITE_LINK, **PRIVATE)
    copy.click(None, chosen, js=COPY_LINK, **PRIVATE)
    copy.click(lambda: gr.Info("Link copied. It never holds an upload."), **PRIVATE)


def _example(name: str) -> tuple[str, str, str]:
    try:
        return name, fetch(name), EXAMPLES[name].credit
    except InputError as error:
        gr.Warning(str(error))
        return _example(OFFLINE)
