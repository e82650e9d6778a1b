"""Races `ppe check` against `yolo predict` on a folder, from the start of each program."""

import os
import subprocess
import sys
import time
from pathlib import Path

from ppe_core.errors import InputError
from ppe_core.evaluation.bench import PASSES
from ppe_core.render.terminal import progress
from ppe_core.runtime.weights import PEER, PEER_SIZE

YOLO = (sys.executable, "-c", "from ultralytics.cfg import entrypoint; entrypoint()")


def race_commands(folder: Path, flags: list[str]) -> dict[str, list[list[float]]]:
    """For each side and pass, the seconds at which each photo's result was printed. The peer saves no pictures."""
    source, times = folder.resolve(), dict[str, list[list[float]]](ours=[], peer=[])
    ours = [sys.executable, "-m", "ppe_core", "check", str(source), "--json", *flags]
    peer = [*YOLO, "predict", f"model={PEER}", f"source={source}", f"imgsz={PEER_SIZE}", "save=False"]
    for _ in progress(range(PASSES), "Racing"):
        times["ours"].append(_arrivals(ours, b'"people"'))
        times["peer"].append(_arrivals(peer, os.fsencode(source)))
        checked, predicted = (len(passes[-1]) for passes in times.values())
        if not checked or checked != predicted:
            raise InputError(f"ppe read {checked} photos and yolo {predicted}; give a flat folder that both can read")
    return times


def _arrivals(command: list[str], mark: bytes) -> list[float]:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"YOLO_VERBOSE": "True"}) as program:
        return [time.perf_counter() - start for line in program.stdout or () if mark in line]
