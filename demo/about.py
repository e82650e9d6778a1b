"""How it works, what happens to uploads, and the model card."""

import re
from pathlib import Path

import gradio as gr

from ppe_core.runtime.weights import WEIGHTS

from .controls import Controls


def about_tab(_: Controls) -> None:
    card = (WEIGHTS / "README.md").read_text("utf-8")
    card = re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", re.sub("^#", "##", card, flags=re.MULTILINE))  # its links need a clone
    gr.Markdown(Path(__file__).with_name("about.md").read_text("utf-8") + "\n" + card, elem_classes="tables")
