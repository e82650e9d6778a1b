"""Tests run the shipped models on photos that the dependencies bundle, and on sample photos where there are any."""

import os
import threading
from contextlib import ExitStack
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright
from ppe_demo.bench import find_chromium

from ppe_core import Inspector
from ppe_core.cli import main
from ppe_core.data.excerpts import sample_photos
from ppe_core.media.samples import street_scene

# Holds sample/<set>/<photo> and manifests/<set>.jsonl.gz with the publishers' boxes, which are not ours to commit.
SAMPLES = Path(os.environ.get("PPE_SAMPLES", Path(__file__).parents[2] / "shared" / "data"))


@pytest.fixture(scope="session")
def inspector():
    return Inspector(backend="openvino")


@pytest.fixture(scope="session")
def street():
    return street_scene()


@pytest.fixture(scope="session")
def picture(street):
    """The street scene at a size that every format saves quickly."""
    return Image.open(street).resize((480, 640))


@pytest.fixture(scope="session")
def samples():
    """Gives a set's sample photos with their published labels, or skips the test."""

    def load(name, splits=("val", "test")):
        if not (SAMPLES / "sample" / name).is_dir():
            pytest.skip("no sample photos: set PPE_SAMPLES")
        return [photo for photo in sample_photos(name, SAMPLES) if photo.split in splits]

    return load


@pytest.fixture(scope="session")
def sample_file():
    """Gives a path under the samples' folder, or skips the test."""

    def find(*parts):
        if not (path := SAMPLES.joinpath(*parts)).exists():
            pytest.skip("no sample photos: set PPE_SAMPLES")
        return path

    return find


@pytest.fixture
def ppe(capsys):
    """Runs the command line, and gives its status, standard output and standard error."""

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (chromium := find_chromium(playwright.chromium)):
            assert not os.environ.get("CI"), "CI must run the browser tests"
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def serve():
    """Starts a server on loopback from a handler's class, and gives its address."""
    with ExitStack() as servers:

        def start(handler):
            handler.log_message = lambda *_: None
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}"

        yield start


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("ppe_core.runtime.conversions.user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"
