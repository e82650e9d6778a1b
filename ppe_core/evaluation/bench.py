"""Races the whole pipeline against a one-stage YOLO, called as its users call it.

Each form of the peer has a process of its own: importing Ultralytics changes the thread counts of torch and OpenCV.
"""

import multiprocessing
import random
import shutil
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from joblib import cpu_count

from ppe_core.errors import InputError
from ppe_core.inspector import Inspector
from ppe_core.media.samples import street_scene
from ppe_core.render.terminal import progress
from ppe_core.runtime.weights import PEER, PEER_SIZE

WARM_UP = 3  # photos
PASSES = 3  # over a video
REST_S = 0.02  # idle threads spin for a while, which would slow whoever goes next
PEERS = ("peer", "peer_every_core", "peer_openvino")
PEER_TRACKERS: dict[str, dict[str, Any]] = {"peer": {}, "peer_bytetrack": {"tracker": "bytetrack.yaml"}}

Timing = dict[str, float]  # milliseconds by stage, and their `total`


def race(photos: list[Path], options: dict[str, Any]) -> dict[str, list[Timing]]:
    """From each file's path to its result, taking turns photo by photo in a shuffled order."""
    inspector, shuffler = Inspector(**options), random.Random(0)
    with TemporaryDirectory() as folder, ExitStack() as processes:
        runners: dict[str, Callable[[Path], Timing]] = {"ours": partial(_time_ours, inspector)}
        for name in PEERS:
            runners[name] = partial(_in_process, processes.enter_context(_process()), name, folder)
        times: dict[str, list[Timing]] = {name: [] for name in runners}
        for photo in progress(photos[:1] * WARM_UP + photos, "Racing"):
            for name in shuffler.sample(list(runners), len(runners)):
                time.sleep(REST_S)
                times[name].append(runners[name](photo))
    return {name: found[WARM_UP:] for name, found in times.items()}


def race_video(video: Path, options: dict[str, Any]) -> tuple[int, dict[str, list[float]]]:
    """The frames, and the seconds of each pass from opening the file to the last result, taking turns."""
    from ppe_core.monitor import Watch

    inspector = Inspector(**options)
    times: dict[str, list[float]] = {name: [] for name in ("ours", *PEER_TRACKERS)}
    with _process() as peer:
        for _ in range(PASSES):
            start, watch = time.perf_counter(), Watch(video, inspector)
            deque(watch, maxlen=0)
            times["ours"].append(time.perf_counter() - start)
            for name in PEER_TRACKERS:
                times[name].append(peer.submit(_time_peer_tracking, video, name).result())
    return watch.monitor.summary().frames, times


def _process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def _in_process(process: ProcessPoolExecutor, name: str, folder: str, photo: Path) -> Timing:
    return process.submit(_time_peer, name, folder, photo).result()


def _time_ours(inspector: Inspector, photo: Path) -> Timing:
    start = time.perf_counter()
    return inspector.check(photo).stage_ms | {"total": 1000 * (time.perf_counter() - start)}


def _time_peer(name: str, folder: str, photo: Path) -> Timing:
    predict, start = _peer(name, folder), time.perf_counter()
    try:
        stages = predict(photo)[0].speed
    except Exception as error:  # it reads fewer formats than we do, and fails in several ways
        raise InputError(f"{photo}: the peer cannot read it") from error
    total, find = 1000 * (time.perf_counter() - start), sum(stages.values())
    return {"read": total - find, "find": find, "total": total}


@cache
def _peer(name: str, folder: str) -> Callable[[Path], Any]:
    import torch
    from ultralytics import YOLO

    model = YOLO(shutil.copy(PEER, folder))  # an export is written beside its checkpoint
    if name == "peer_openvino":
        model = YOLO(model.export(format="openvino", imgsz=PEER_SIZE), task="detect")
    predict = partial(model.predict, imgsz=PEER_SIZE, verbose=False)
    if name == "peer_every_core":
        predict(street_scene())  # the first call sets Ultralytics' own thread count
        torch.set_num_threads(cpu_count())
    return predict


def _time_peer_tracking(video: Path, name: str) -> float:
    from ultralytics import YOLO

    track = partial(YOLO(PEER).track, video, imgsz=PEER_SIZE, stream=True, verbose=False, **PEER_TRACKERS[name])
    next(iter(track()))  # loads the model
    start = time.perf_counter()
    deque(track(), maxlen=0)
    return time.perf_counter() - start
