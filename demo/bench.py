"""Starts the app and a browser as a visitor has them, and times a photo from its upload to its result."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from ppe_core.errors import InputError

if TYPE_CHECKING:
    from playwright.sync_api import BrowserType

DEMO = (sys.executable, "-m", "ppe_core", "demo", "--no-browser")
SHOWN = """name => {
    const picture = document.querySelector("#annotated img");
    const refused = document.querySelector("#headline")?.innerText.startsWith(name);
    return refused || picture?.alt.startsWith(name) && picture.complete;
}"""


@contextmanager
def running(command: Sequence[str] = DEMO, **options: Any) -> Iterator[tuple[str, int]]:
    """An app's address and process id, once it listens. `options` are `Popen`'s."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | options.pop("env", {}) | {"GRADIO_SERVER_PORT": str(port)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, **options) as app:
        try:
            while not _listens(port):
                if app.poll() is not None:
                    raise InputError("the app did not start")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}", app.pid
        finally:
            app.terminate()


def find_chromium(chromium: "BrowserType") -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def upload_times(photos: list[Path], flags: Sequence[str] = ()) -> list[float]:
    """Milliseconds until the annotated photo is in the page."""
    if not find_spec("playwright"):
        raise InputError("timing the app needs Playwright: pip install playwright")
    from playwright.sync_api import sync_playwright

    times = []
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        if not (chromium := find_chromium(playwright.chromium)):
            raise InputError("timing the app needs Chromium: install it, or run `playwright install chromium`")
        with running([*DEMO, *flags]) as (address, _):
            (page := playwright.chromium.launch(executable_path=chromium).new_page()).goto(f"{address}?example=street")
            page.wait_for_function(SHOWN, arg="street")
            for number, photo in enumerate(photos):
                copy = shutil.copyfile(photo, Path(folder, f"{number:06}{photo.suffix}"))
                page.locator("#photo").get_by_label("Remove Image").click()
                page.get_by_text("Choose a photo or an example").wait_for()
                start = time.perf_counter()
                page.locator("#photo input[type=file]").set_input_files(copy)
                page.wait_for_function(SHOWN, arg=copy.name)
                times.append(1000 * (time.perf_counter() - start))
    return times


def _listens(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
