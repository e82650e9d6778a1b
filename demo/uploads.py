"""Where visitors' files lie, and for how long."""

import os
import secrets
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.state_holder import StateHolder

SWEEP_EVERY_S, KEEP_S = 300, 1800
# gr.Image refuses a file for which the browser knows no image type, and many know none for an iPhone's photos.
HEIC_IS_A_PHOTO = """<script>
Object.defineProperty(File.prototype, "type", {
    get() { return /[.]hei[cf]$/i.test(this.name) ? "image/heic" : Reflect.get(Blob.prototype, "type", this); },
});
</script>"""


def photo_input(**options: Any) -> gr.Image:
    """Hands on the file's path. Left to itself, `gr.Image` opens the file first, and fails on a broken one."""
    photo = gr.Image(**options)
    # Not in a subclass, for which Gradio would write a .pyi file beside this one.
    photo.preprocess = lambda payload: payload.path if payload else None  # type: ignore[method-assign]
    return photo


@contextmanager
def private_uploads(page: Callable[[], gr.Blocks]) -> Iterator[gr.Blocks]:
    """Builds a page whose uploads and results go in a folder that is swept, and that ends with the process."""
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="ppe-") as folder:
        os.environ["GRADIO_TEMP_DIR"] = folder  # components note it when they are made
        app = page()

        def keep_sweeping() -> None:
            while True:
                time.sleep(SWEEP_EVERY_S)
                sweep(Path(folder), time.time() - KEEP_S)
                forget(app.state_holder, time.time() - KEEP_S)

        threading.Thread(target=keep_sweeping, daemon=True).start()
        yield app


def new_folder() -> Path:
    """Among the uploads, under a name that nobody can guess."""
    return Path(tempfile.mkdtemp(prefix=secrets.token_hex(16), dir=os.environ["GRADIO_TEMP_DIR"]))


def sweep(folder: Path, before: float) -> None:
    """Gradio's own sweep knows only the files that passed through a component, and so none of a job that failed."""
    for path in sorted(folder.rglob("*"), reverse=True):
        with suppress(OSError):  # a folder that is not empty yet
            if path.stat().st_mtime < before:
                path.rmdir() if path.is_dir() else path.unlink()


def forget(sessions: StateHolder, before: float) -> None:
    """Gradio keeps in memory all that a visitor was last shown, pictures included, for as long as it has room."""
    with sessions.lock:
        for session, used in list(sessions.time_last_used.items()):
            if used.timestamp() < before:
                sessions.session_data.pop(session, None)
                del sessions.time_last_used[session]
