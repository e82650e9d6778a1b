"""Streams, cameras, webhooks and reminders, against servers that the tests start on loopback."""

import base64
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

import cv2
import numpy as np
import pytest
from clips import encoded, man, saved, scene, standing

from ppe_core import InputError
from ppe_core.media.live import open_source
from ppe_core.media.recording import recording
from ppe_core.media.video import Frame, Video
from ppe_core.monitor import Alert, Reminder, Summary, Violation, Watch, Webhook

SECRET = "s3cretpw"
ALERT = Alert(1, "helmet", 0.5)


@pytest.fixture
def camera(serve):
    """An MJPEG camera behind a password. Each picture's top row holds a number that rises by one."""

    class Camera(BaseHTTPRequestHandler):
        on, sent = threading.Event(), 0

        def do_GET(self):
            if self.headers["Authorization"] != f"Basic {base64.b64encode(f'admin:{SECRET}'.encode()).decode()}":
                self.send_response(401)
                self.send_header("WWW-Authenticate", 'Basic realm="camera"')
                return self.end_headers()
            self.send_response(200 if self.on.is_set() else 503)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                while self.on.is_set():
                    Camera.sent += 1
                    pixels = scene((man(), 320)).copy()
                    pixels[:16] = Camera.sent % 256
                    jpeg = cv2.imencode(".jpg", pixels[..., ::-1])[1].tobytes()
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                    self.wfile.write(head.encode() + jpeg + b"\r\n")
                    time.sleep(0.04)

    Camera.on.set()
    Camera.address = serve(Camera).replace("//", f"//admin:{SECRET}@") + f"/video?key={SECRET}"
    yield Camera
    Camera.on.clear()


@pytest.fixture
def receiver(serve):
    """Answers with the statuses that it is given, and then with 200."""

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            self.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(self.statuses.pop(0) if self.statuses else 200)
            self.end_headers()

    Receiver.bodies, Receiver.statuses, Receiver.address = [], [], serve(Receiver) + f"/{SECRET}"
    return Receiver


def test_a_slow_reader_gets_the_newest_frame(camera):
    lags = []
    for frame in open_source(camera.address, stop := threading.Event()):
        lags.append(camera.sent - int(frame.pixels[4, 4, 0]))
        time.sleep(0.5)
        if len(lags) == 5:
            stop.set()
    assert camera.sent > 30
    assert np.median(lags) < 5


def test_a_frame_outlasts_its_connection(camera):
    frames = iter(open_source(camera.address, threading.Event()))
    next(frames)
    time.sleep(0.3)
    camera.on.clear()
    time.sleep(0.5)
    assert next(frames).pixels.shape == (360, 640, 3)


def test_a_stream_that_is_cut_is_resumed(camera, inspector, caplog):
    watch, events = Watch(camera.address, inspector), []
    (limit := threading.Timer(90, watch.stop)).start()
    for event in watch:
        events.append(event)
        if len(events) == 2:
            camera.on.clear()
            threading.Timer(3, camera.on.set).start()
        if len(events) == 6:
            watch.stop()
    limit.cancel()
    assert [type(event) for event in events] == [Alert, Alert, Violation, Violation] * 2 + [Summary]
    assert events[4].start_s - events[2].end_s > 2.5
    assert caplog.messages == ["the stream broke off; reconnecting", "the stream is back"]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_ctrl_c_leaves_a_playable_file_a_summary_and_no_password(camera, receiver, tmp_path, name):
    options = ["--json", "--out=out.mp4", "--report=.", f"--webhook={receiver.address}", "--require=helmet"]
    command = [sys.executable, "-m", "ppe_core", "watch", camera.address, *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as watch:
        alert = json.loads(watch.stdout.readline())
        watch.send_signal(signal.Signals[name])
        out, error = watch.communicate(timeout=60)
    violation, summary = map(json.loads, out.splitlines())
    assert (watch.returncode, violation["type"], summary["violating"], receiver.bodies) == (0, "violation", 1, [alert])
    assert len(list(Video.open(tmp_path / "out.mp4"))) == summary["frames"]
    assert SECRET.encode() not in out + error + b"".join(path.read_bytes() for path in tmp_path.iterdir())


def test_a_live_recording_plays_before_it_is_finished(tmp_path):
    with recording(tmp_path / "out.mp4", 25, in_pieces=True) as add:
        for index in range(700):
            add(Frame(np.full((32, 32, 3), 99, np.uint8), index / 25))
        assert len(list(Video.open(tmp_path / "out.mp4"))) >= 250


def test_a_reader_that_leaves_costs_no_report(tmp_path):
    clip = saved(tmp_path / "in.mp4", encoded(standing()))
    command = [sys.executable, "-m", "ppe_core", "watch", clip, "--report", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as watch:
        watch.stdout.close()
    assert (watch.returncode, json.loads((tmp_path / "summary.json").read_text())["alerts"]) == (141, 2)


def test_a_live_source_replaces_no_recording(ppe, camera, tmp_path):
    status, _, error = ppe("watch", camera.address, "--out", saved(tmp_path / "monday.mp4", b"kept"))
    assert (status, "exists" in error, (tmp_path / "monday.mp4").read_bytes()) == (2, True, b"kept")


def test_no_error_shows_a_password(camera, inspector, capsys, ppe):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        refused = f"rtsp://admin:{SECRET}@127.0.0.1:{closed.getsockname()[1]}/"
        wrong = camera.address.replace("admin", "guest")
        for address, cause in ((wrong, "401"), (refused, "refused"), (refused.replace("://", ":/"), "no such file")):
            with pytest.raises(InputError, match=cause) as caught:
                Watch(address, inspector)
            assert SECRET not in "".join(traceback.format_exception(caught.value))
    with pytest.raises(SystemExit):
        ppe("watch", "a.mp4", camera.address)
    assert SECRET not in capsys.readouterr().err


@pytest.mark.parametrize("container", ["matroska", "mpegts"])
def test_a_recording_on_a_web_server_is_watched_whole_and_once(serve, inspector, container):
    content = encoded(standing(), container)

    class Server(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    watch = Watch(serve(Server), inspector)
    assert not watch.source.is_live
    *_, summary = watch
    assert (summary.frames, summary.violating) == (20, 1)


def test_a_camera_is_named_by_its_number(tmp_path, monkeypatch):
    clip, capture = saved(tmp_path / "a.mp4", encoded(standing())), cv2.VideoCapture
    monkeypatch.setattr("cv2.VideoCapture", lambda number: capture(clip if number == 0 else tmp_path / "none"))
    frame = next(iter(open_source("0", threading.Event())))
    assert np.abs(frame.pixels - standing()[0].astype(int)).mean() < 3
    with pytest.raises(InputError, match="camera 1: not found"):
        open_source(1, threading.Event())


def test_a_webhook_is_tried_again_but_not_after_a_refusal(receiver, caplog):
    receiver.statuses += [503, 200, 404]
    with Webhook(receiver.address) as webhook:
        webhook(ALERT)
        webhook(Alert(2, "vest", 1.0))
    assert [body["person"] for body in receiver.bodies] == [1, 1, 2]
    assert "1 of 2 alerts did not reach" in caplog.text
    assert SECRET not in caplog.text


def test_a_receiver_that_never_answers_holds_no_alert_up(caplog, monkeypatch):
    monkeypatch.setattr("ppe_core.monitor.notify.TIMEOUT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        with Webhook(f"http://127.0.0.1:{silent.getsockname()[1]}/{SECRET}") as webhook:
            for _ in range(5000):
                webhook(ALERT)
        assert "5000 of 5000 alerts did not reach" in caplog.text


def test_the_bell_keeps_its_cool_down(ppe, tmp_path):
    clip = saved(tmp_path / "in.mp4", encoded(standing()))
    assert [ppe("watch", clip, "--remind=bell", "--cool-down", s)[2].count("\a") for s in (30, 0)] == [1, 2]


@pytest.mark.skipif(os.name == "nt", reason="the stand-in voice is a shell script")
def test_a_reminder_is_spoken_by_the_systems_voice(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="no voice"):
        Reminder()
    saved(tmp_path / "espeak-ng", f"#!/bin/sh\n/bin/cat >> {tmp_path}/said".encode()).chmod(0o755)
    (reminder := Reminder())(ALERT)
    reminder(ALERT)
    reminder._speaking.join()
    assert (tmp_path / "said").read_text() == "Please wear your hard hat."
