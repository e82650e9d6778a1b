"""What our libraries do unless they are told otherwise: call home, download, install, keep uploads, refuse a queue."""

import os
import subprocess
import sys
from unittest.mock import patch

import gradio as gr
import pytest
from ppe_demo import app

# Stops each try before it is made, and also notes it, since a library may swallow the error.
OFFLINE = """
import os, sys

def refuse(event, arguments):
    installs = event == "subprocess.Popen" and "install" in str(arguments[1])
    if installs or event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        os.write(2, f"REFUSED {event} {arguments[:2]}".encode())
        raise OSError("offline")

sys.addaudithook(refuse)
from ppe_core.cli import main

sys.exit(main(sys.argv[1:]))
"""
LIBRARY_SETTINGS = ("CI", "GRADIO_", "HF_", "OPENVINO_", "ULTRALYTICS_", "XDG_", "YOLO_")


@pytest.mark.parametrize("backend", ["openvino", "torch"])
def test_a_first_run_downloads_installs_and_reports_nothing(street, tmp_path, backend):
    """Ultralytics answers a file that is no image by installing a decoder."""
    (tmp_path / "broken.jpg").write_text("not a photo")
    fresh = {name: value for name, value in os.environ.items() if not name.startswith(LIBRARY_SETTINGS)}
    command = [sys.executable, "-c", OFFLINE, "check", street, tmp_path / "broken.jpg", "--json", "--backend", backend]
    done = subprocess.run(command, env=fresh | {"HOME": str(tmp_path)}, capture_output=True, text=True)
    assert "REFUSED" not in done.stderr
    assert ('"compliant": false' in done.stdout, "not an image that can be read" in done.stdout) == (True, True)


def test_the_app_sets_what_gradio_leaves_open(monkeypatch):
    monkeypatch.setenv("GRADIO_TEMP_DIR", "")  # so that it is put back
    with patch.object(gr.Blocks, "launch", autospec=True) as launch, patch("signal.signal"):
        app.launch({})
    (page,), options = launch.call_args
    assert (page.analytics_enabled, page._queue.max_size) == (False, app.QUEUE)
    expected = {"server_name": "127.0.0.1", "share": False, "max_file_size": "200mb", "run_history": False}
    assert options.items() >= expected.items()
