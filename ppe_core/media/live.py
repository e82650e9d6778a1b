"""Cameras and streams: always the newest frame, and a new connection after a break.

An address can hold a password in its user, path or query, so no message shows any of it.
"""

import errno
import logging
import os
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from functools import partial

import av
import certifi
import cv2
import numpy as np

from ppe_core.errors import InputError
from ppe_core.media.video import Frame, Video
from ppe_core.regions import Pixels

log = logging.getLogger(__name__)

SCHEMES = ("rtsp", "rtsps", "http", "https")
TIMEOUT = 5.0  # seconds of silence that count as a break
PAUSES = (0.5, 1, 2, 5)  # seconds before each try to reconnect; the last repeats
PROBE = {"analyzeduration": "500000"}  # microseconds, in place of five seconds
OVER_TCP = {"rtsp_transport": "tcp"}  # UDP loses parts of frames

Picture = Callable[[], Pixels]  # converted only if it is not dropped
Connection = Generator[Picture, None, None]


def open_source(source: str | int | os.PathLike[str], stop: threading.Event) -> "Video | Live":
    """A file, a camera's number or a stream's address. A live source ends when `stop` is set."""
    name = str(source)
    if not isinstance(source, int) and os.path.exists(source):
        return Video.open(source)
    if name.isdecimal():
        return Live(f"camera {name}", lambda: _camera(int(name)), _camera(int(name)), stop)
    if name.partition("://")[0].lower() in SCHEMES:
        if _ends(video := _connect(name)):
            return video
        return Live(video.name, lambda: _stream(_connect(name)), _stream(video), stop)
    if re.search("://|[@=]", name):
        raise InputError(f"no such file; a stream's address starts with {', '.join(f'{s}://' for s in SCHEMES)}")
    raise InputError(f"{name}: no such file")


class Live:
    is_live, seconds = True, 0.0

    def __init__(self, name: str, connect: Callable[[], Connection], first: Connection, stop: threading.Event) -> None:
        self.name, self._connect, self._first, self._stop = name, connect, first, stop
        self._newest: deque[tuple[Picture, float]] = deque(maxlen=1)
        self._arrived, self._done = threading.Event(), threading.Event()

    def __iter__(self) -> Iterator[Frame]:
        (reader := threading.Thread(target=self._read, daemon=True)).start()
        start = None
        try:
            while not self._stop.is_set():
                if self._arrived.wait(0.1):
                    self._arrived.clear()
                if self._newest:
                    picture, now = self._newest.pop()
                    start = start or now
                    yield Frame(picture(), now - start)
                elif not reader.is_alive():
                    raise InputError(f"{self.name}: cannot be read any more")
        finally:
            self._done.set()
            reader.join(1)  # it can be waiting on a silent camera

    def _read(self) -> None:
        connection: Connection | None = self._first
        failures = 0
        while True:
            with suppress(InputError), closing(connection or self._connect()) as pictures:
                for picture in pictures:
                    if self._done.is_set():
                        return
                    if failures:
                        log.warning("%s is back", self.name)
                    failures = 0
                    self._newest.append((picture, time.perf_counter()))
                    self._arrived.set()
            if not failures and not self._done.is_set():
                log.warning("%s broke off; reconnecting", self.name)
            if self._done.wait(PAUSES[min(failures, len(PAUSES) - 1)]):
                return
            connection, failures = None, failures + 1


def _connect(address: str) -> Video:
    scheme, _, rest = address.partition("://")
    options = PROBE | (OVER_TCP if scheme.lower().startswith("rtsp") else {})
    if secure := scheme.lower().endswith("s"):  # PyAV's wheels look for certificates where few systems have them
        options["ca_file"] = os.environ.get("SSL_CERT_FILE") or certifi.where()
    try:
        container = av.open(f"{scheme.lower()}://{rest}", "r", container_options=options, timeout=TIMEOUT)
    except av.FFmpegError as error:
        cause = "no answer" if isinstance(error, av.ExitError) else str(error.strerror).lower()
        if secure and error.errno == errno.EIO:
            cause += "; if its certificate is its own, name that file in SSL_CERT_FILE"
        raise InputError(f"the stream cannot be opened: {cause}") from None  # the error itself holds the address
    return Video(container, "the stream")


def _ends(video: Video) -> bool:
    """Whether it is a recording. Over plain HTTP only a stated size tells: live MP4 states a length too."""
    if video.container.format.name in ("hls", "rtsp"):
        return video.seconds > 0
    return (video.container.size or 0) > 0


def _stream(video: Video) -> Connection:
    in_bursts, offset = video.container.format.name == "hls", None  # HLS comes seconds at a time
    for frame in video.decoded(patience=TIMEOUT):
        if in_bursts and frame.time is not None:
            offset = offset or time.monotonic() - frame.time
            time.sleep(np.clip(offset + frame.time - time.monotonic(), 0, 1))
        yield partial(video.upright, frame)


def _camera(number: int) -> Connection:
    """Through OpenCV, as PyAV names cameras differently on each system."""
    if not (camera := cv2.VideoCapture(number)).isOpened():
        raise InputError(f"camera {number}: not found, in use, or not allowed")

    def pictures() -> Connection:
        try:
            while (grabbed := camera.read())[0]:
                yield partial(np.ascontiguousarray, grabbed[1][..., ::-1])
        finally:
            camera.release()

    return pictures()
