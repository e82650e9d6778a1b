"""The page around the tabs, and how a page is served."""

import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ppe_core import Inspector  # first: it turns Gradio's analytics off  # isort: skip

import gradio as gr

from ppe_core.media.photos import MAX_MEGABYTES

from .check import check_tab

TITLE = "Protective equipment check"
INTRO = "Who wears a hard hat, mask, hi-vis vest and boots? Upload a photo to see a verdict for each person."
NOTE = "An aid to people, not a certified safety system. It recognises nobody, and uploads are deleted within the hour."
CSS = "#annotated img { max-height: 480px; object-fit: contain }"
SWEEP_EVERY_S, KEEP_UPLOADS_S = 600, 1800


def build(inspector: Inspector) -> gr.Blocks:
    with gr.Blocks(title=TITLE, analytics_enabled=False, delete_cache=(SWEEP_EVERY_S, KEEP_UPLOADS_S)) as app:
        gr.Markdown(f"# {TITLE}\n{INTRO}")
        check_tab(inspector)
        gr.Markdown(NOTE)
    return app.queue(max_size=32)


def launch(inspector: Inspector, port: int | None = None, open_browser: bool = False) -> None:
    serve(lambda: build(inspector), CSS, port, open_browser)


@contextmanager
def _private_uploads() -> Iterator[None]:
    """Gradio sweeps only the uploads of the running process, so they go in a folder that ends with it."""
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="ppe-") as folder:
        os.environ["GRADIO_TEMP_DIR"] = folder
        yield


@_private_uploads()
def serve(page: Callable[[], gr.Blocks], css: str, port: int | None, open_browser: bool) -> None:
    """Serve on loopback until interrupted. The page is built here, as components note the upload folder when made."""
    page().launch(
        server_name="127.0.0.1",
        server_port=port,
        share=False,
        inbrowser=open_browser,
        max_file_size=f"{MAX_MEGABYTES}mb",
        run_history=False,
        footer_links=[],
        css=css,
        # System fonts: the default ones come from Google's servers.
        theme=gr.themes.Default(primary_hue="blue", font=["system-ui", "sans-serif"], font_mono=["monospace"]),
    )
