"""The page around the tabs, and how a page is served."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ppe_core  # first: it turns Gradio's analytics off  # noqa: F401  # isort: skip

import gradio as gr

from .about import about_tab
from .api import endpoints
from .attention import attention_tab
from .check import check_tab
from .compare import compare_tab
from .controls import PRIVATE, sidebar
from .engine import Engine
from .jobs import MAX_VIDEO_MEGABYTES
from .link import link
from .many import many_tab
from .uploads import HEIC_IS_A_PHOTO, private_uploads
from .video import video_tab

TITLE = "Protective equipment check"
INTRO = "Who wears a hard hat, mask, hi-vis vest and boots, and who does not?"
NOTE = "An aid to people, not a certified safety system. It recognises nobody, and uploads are deleted within the hour."
TABS = {
    "check": ("Check", check_tab),
    "many": ("Many photos", many_tab),
    "video": ("Video", video_tab),
    "attention": ("Attention", attention_tab),
    "compare": ("Compare", compare_tab),
    "about": ("About", about_tab),
}
QUEUE = 128  # events; on ZeroGPU the default is 1
SESSIONS = 200  # Gradio keeps what each was last shown, which is about a megabyte


def build(engine: Engine) -> gr.Blocks:
    with gr.Blocks(title=TITLE, analytics_enabled=False, fill_width=True) as app:
        endpoints(engine)  # first, or a listener of the page would take their names
        with gr.Row(elem_id="top"):
            gr.Markdown(f"# {TITLE}\n{INTRO}", scale=1)
            copy = gr.Button("Copy link", size="sm", scale=0, min_width=100)
        with gr.Row():
            with gr.Column(scale=1, min_width=280, elem_id="sidebar"):
                controls = sidebar(engine)
            with gr.Column(scale=3, min_width=300), gr.Tabs() as tabs:
                for name, (title, fill) in TABS.items():
                    with gr.Tab(title, id=name) as tab:
                        fill(controls)
                    tab.select(None, None, controls.tab, js=f"() => {name!r}", **PRIVATE)
        gr.Markdown(NOTE, elem_classes="note")
        link(app, controls, tabs, list(TABS), copy)
    return app.queue(max_size=QUEUE, default_concurrency_limit=engine.photo_slots)


def launch(options: dict[str, Any], port: int | None = None, open_browser: bool = False) -> None:
    """`options` are an `Inspector`'s."""
    _launch(Engine(options), server_port=port, inbrowser=open_browser)


def launch_space(gpu: Callable[..., Any] | None) -> None:
    """With `spaces.GPU` on ZeroGPU. The platform names the address to listen on."""
    engine = Engine({"backend": "openvino" if gpu else "auto"}, gpu)
    _launch(engine, server_name=os.environ.get("GRADIO_SERVER_NAME", "127.0.0.1"))


def _launch(engine: Engine, **options: Any) -> None:
    css = Path(__file__).with_name("app.css")
    serve(partial(build, engine), css_paths=css, head=HEIC_IS_A_PHOTO, footer_links=["api"], **options)


def serve(page: Callable[[], gr.Blocks], **options: Any) -> None:
    """Serve on loopback until interrupted."""
    options = {"server_name": "127.0.0.1", "footer_links": [], **options}
    with private_uploads(page) as app:
        app.launch(
            **options,
            share=False,
            ssr_mode=False,
            max_file_size=f"{MAX_VIDEO_MEGABYTES}mb",
            state_session_capacity=SESSIONS,
            run_history=False,
            enable_monitoring=False,
            # System fonts: the default ones come from Google's servers.
            theme=gr.themes.Default(primary_hue="blue", font=["system-ui", "sans-serif"], font_mono=["monospace"]),
        )
