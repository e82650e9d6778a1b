"""Keeps the choices in the page's address. Gradio's own deep links are files that hold uploads and die in a restart."""

import os
from typing import Any

import gradio as gr

from ppe_core import POLICIES

from .controls import PRIVATE, Controls, show_example
from .examples import EXAMPLES, OFFLINE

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


def link(app: gr.Blocks, controls: Controls, tabs: gr.Tabs, ids: list[str], copy: gr.Button) -> None:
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
        return show_example(example) if example else gr.skip()

    restored = app.load(restore, None, [tabs, c.tab, c.model, c.required, c.example], concurrency_limit=4, **PRIVATE)
    fetching = restored.then(first_photo, c.example, [c.example, c.photo, c.credit], concurrency_limit=4, **PRIVATE)
    c.photo.upload(None, cancels=fetching, **PRIVATE)
    gr.on([each.change for each in chosen], None, chosen, js=WRITE_LINK, **PRIVATE)
    copy.click(None, chosen, js=COPY_LINK, **PRIVATE)
    copy.click(lambda: gr.Info("Link copied. It never holds an upload."), **PRIVATE)
