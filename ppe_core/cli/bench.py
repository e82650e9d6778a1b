"""Time the whole pipeline against a one-stage YOLO on the same photos or video."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from ppe_core.cli.options import add_model_options, model_flags, model_options, photos_in
from ppe_core.errors import InputError
from ppe_core.media.samples import street_scene

MIN_TIMINGS = 20  # a few photos are repeated
TITLES = {
    "ours": "ppe, every item",
    "peer": "YOLO.predict, as installed",
    "peer_every_core": "  with every core",
    "peer_openvino": "  exported to OpenVINO",
}
STAGES = ("read", "find", "judge")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="photos or folders (default: a street scene)"
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--commands", type=Path, metavar="FOLDER", help="race `ppe check` against `yolo predict` instead")
    kind.add_argument("--video", type=Path, metavar="FILE", help="race `ppe watch` against YOLO.track instead")
    kind.add_argument("--app", action="store_true", help="time the app in Chromium instead, from upload to result")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    add_model_options(parser)


def run(args: Namespace) -> int:
    if args.paths and (args.video or args.commands):
        raise InputError("--video and --commands take no other photos")
    (_video if args.video else _commands if args.commands else _app if args.app else _photos)(args)
    return 0


def _app(args: Namespace) -> None:
    from ppe_demo.bench import upload_times

    photos = photos_in(args.paths or [street_scene()])
    figures = _spread(upload_times(_repeated(photos), model_flags(args)))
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


def _commands(args: Namespace) -> None:
    from ppe_core.evaluation.bench_commands import race_commands

    times = race_commands(args.commands, model_flags(args))
    photos, figures = times["ours"][0], {}
    for moment, index in {"first": 0, "last": -1}.items():
        ours, peer = (float(np.median([arrivals[index] for arrivals in passes])) for passes in times.values())
        figures[moment] = {"ours_s": round(ours, 2), "peer_s": round(peer, 2), "speed_up": round(peer / ours, 2)}
    if args.json:
        print(json.dumps({"photos": len(photos), **figures}))
        return
    _print_row(f"Photos: {len(photos)}", "ppe, s", "yolo, s", "speed-up")
    for moment, row in figures.items():
        _print_row(f"To the {moment} result", *row.values())


def _photos(args: Namespace) -> None:
    from ppe_core.evaluation.bench import race

    photos, figures = photos_in(args.paths or [street_scene()]), {}
    for name, timings in race(_repeated(photos), model_options(args)).items():
        ms = {stage: [timing[stage] for timing in timings] for stage in timings[0]}
        figures[name] = _spread(ms.pop("total")) | {f"{stage}_ms": _spread(ms[stage])["median_ms"] for stage in ms}
        figures[name]["speed_up"] = round(figures[name]["median_ms"] / figures["ours"]["median_ms"], 2)
    if args.json:
        print(json.dumps({"photos": len(photos), **figures}))
        return
    _print_row(f"Photos: {len(photos)}; times in ms", "median", "95th", *STAGES, "speed-up")
    for name, row in figures.items():
        stages = (row.get(f"{stage}_ms", "") for stage in STAGES)
        _print_row(TITLES[name], row["median_ms"], row["p95_ms"], *stages, row["speed_up"])


def _print_row(title: str, *cells: object) -> None:
    print(f"{title:<28}", *(f"{cell:>8}" for cell in cells))
