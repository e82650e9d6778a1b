"""Races the whole pipeline against a one-stage YOLO, called as its users call it."""

import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from ppe_core.inspector import Inspector
from ppe_core.runtime.weights import PEER

WARM_UP = 3  # photos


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
