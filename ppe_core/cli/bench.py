"""Time the whole pipeline against a one-stage YOLO on the same photos or video."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from ppe_core.cli.options import add_model_options, model_options, photos_in
from ppe_core.errors import InputError
from ppe_core.media.samples import street_scene

MIN_TIMINGS = 20  # a few photos are repeated


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="photos or folders (default: a street scene)"
    )
    parser.add_argument("--video", type=Path, metavar="FILE", help="race `ppe watch` against YOLO.track instead")
    parser.add_argument("--app", action="store_true", help="time the app in Chromium instead, from upload to result")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    add_model_options(parser)


def run(args: Namespace) -> int:
    if args.video and (args.paths or args.app):
        raise InputError("--video takes no photos, and does not go with --app")
    (_video if args.video else _app if args.app else _photos)(args)
    return 0


def _app(args: Namespace) -> None:
    from ppe_demo.bench import upload_times

    photos = photos_in(args.paths or [street_scene()])
    figures = _spread(upload_times(_repeated(photos)))
    words = f"From upload to result: median {figures['median_ms']} ms, 95th percentile {figures['p95_ms']} ms"
    print(json.dumps({"photos": len(photos), **figures}) if args.json else words)


def _repeated(photos: list[Path]) -> list[Path]:
    return photos * -(-MIN_TIMINGS // len(photos))


def _spread(ms: list[float]) -> dict[str, float]:
    return {"median_ms": round(float(np.median(ms)), 1), "p95_ms": round(float(np.percentile(ms, 95)), 1)}


def _video(args: Namespace) -> None:
    from ppe_core.evaluation.bench import race_video

    frames, times = race_video(args.video, model_options(args))
    fps = {name: round(frames / float(np.median(seconds)), 1) for name, seconds in times.items()}
    speed_up = round(float(np.median(times["peer"]) / np.median(times["ours"])), 2)
    if args.json:
        print(json.dumps({"frames": frames, "fps": fps, "speed_up": speed_up}))
        return
    titles = {"ours": "ppe watch", "peer": "one-stage YOLO.track, 640 px", "peer_bytetrack": "the same, with ByteTrack"}
    print(f"Frames: {frames}")
    for name, title in titles.items():
        print(f"{title:<32}{fps[name]:>7} a second")
    print(f"{speed_up} times the speed of the peer")


def _photos(args: Namespace) -> None:
    from ppe_core.evaluation.bench import race

    photos = photos_in(args.paths or [street_scene()])
    times = race(_repeated(photos), model_options(args))
    figures = {name: _spread(ms) for name, ms in times.items()}
    speed_up = round(figures["peer"]["median_ms"] / figures["ours"]["median_ms"], 2)
    if args.json:
        print(json.dumps({"photos": len(photos), **figures, "speed_up": speed_up}))
        return
    print(f"{f'Photos: {len(photos)}':<32}{'median':>10}{'95th':>10}")
    for name, title in {"ours": "ppe, every item", "peer": "one-stage YOLO.predict, 640 px"}.items():
        print(f"{title:<32}{figures[name]['median_ms']:>7} ms{figures[name]['p95_ms']:>7} ms")
    print(f"{speed_up} times the speed of the peer")
