"""Races the whole pipeline against a one-stage YOLO, called as its users call it."""

import multiprocessing
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

from ppe_core.inspector import Inspector
from ppe_core.runtime.weights import PEER

WARM_UP = 3  # photos
PASSES = 3  # over a video
PEER_TRACKERS: dict[str, dict[str, Any]] = {"peer": {}, "peer_bytetrack": {"tracker": "bytetrack.yaml"}}


def race(photos: list[Path], options: dict[str, Any]) -> dict[str, list[float]]:
    """Milliseconds from each file's path to its result, taking turns photo by photo.

    The peer has a process of its own: importing Ultralytics changes the thread counts of torch and OpenCV.
    """
    inspector = Inspector(**options)
    times: dict[str, list[float]] = {"ours": [], "peer": []}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as peer:
        for photo in photos[:1] * WARM_UP + photos:
            times["ours"].append(_time(inspector.check, photo))
            times["peer"].append(peer.submit(_time_peer, photo).result())
    return {name: found[WARM_UP:] for name, found in times.items()}


def race_video(video: Path, options: dict[str, Any]) -> tuple[int, dict[str, list[float]]]:
    """The frames, and the seconds of each pass from opening the file to the last result, taking turns."""
    from ppe_core.monitor import Watch

    inspector = Inspector(**options)
    times: dict[str, list[float]] = {name: [] for name in ("ours", *PEER_TRACKERS)}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as peer:
        for _ in range(PASSES):
            start, watch = time.perf_counter(), Watch(video, inspector)
            deque(watch, maxlen=0)
            times["ours"].append(time.perf_counter() - start)
            for name in PEER_TRACKERS:
                times[name].append(peer.submit(_time_peer_tracking, video, name).result())
    return watch.monitor.summary().frames, times


def _time_peer_tracking(video: Path, name: str) -> float:
    from ultralytics import YOLO

    track = partial(YOLO(PEER).track, video, imgsz=640, stream=True, verbose=False, **PEER_TRACKERS[name])
    next(iter(track()))  # loads the model
    start = time.perf_counter()
    deque(track(), maxlen=0)
    return time.perf_counter() - start


def _time(check: Callable[[Path], object], photo: Path) -> float:
    start = time.perf_counter()
    check(photo)
    return 1000 * (time.perf_counter() - start)


def _time_peer(photo: Path) -> float:
    return _time(_peer(), photo)


@cache
def _peer() -> Callable[[Path], object]:
    from ultralytics import YOLO

    model = YOLO(PEER)
    return lambda photo: model.predict(photo, imgsz=640, verbose=False)
