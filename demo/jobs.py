"""All that needs a model. Each job takes the models first, and returns plain data, so that it can run on ZeroGPU."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import gradio as gr

from ppe_core import InputError, Inspection, Inspector, Person, PhotoError
from ppe_core.media.photos import read_photo
from ppe_core.media.video import Video
from ppe_core.monitor import Event, Layout, Moment, Watch
from ppe_core.regions import Pixels
from ppe_core.render.report import Report
from ppe_core.render.words import noun
from ppe_core.two_stage import TwoStage

from .engine import Engine, Models
from .uploads import KEEP_S, new_folder

MAX_PHOTOS = 500
MAX_VIDEO_MEGABYTES, MAX_VIDEO_MINUTES = 200, 5
TOO_LONG = f"over the limit of {MAX_VIDEO_MINUTES} minutes"
# Seconds to ask ZeroGPU for. They are estimates: no run on it has been timed.
START_S, PHOTO_S, FRAME_MEGAPIXEL_S = 5, 0.3, 0.03


def requiring(inspector: Inspector, required: list[str]) -> Inspector:
    """An item that the model cannot judge is refused, as leaving it out would pass everybody."""
    if not required:
        raise InputError("Tick at least one item")
    if lacking := [noun(item) for item in required if item not in inspector.items]:
        raise InputError(f"This model does not judge {', '.join(lacking)}: untick that, or choose another model")
    return inspector.requiring(required)


def opened(path: str) -> Pixels:
    try:
        return read_photo(_kept(path))
    except PhotoError as error:  # by the name that the visitor knows
        raise PhotoError(Path(path).name, error.cause) from None


def inspect(engine: Engine, path: str, names: list[str], timed: bool = False) -> dict[str, tuple[Inspection, float]]:
    """Each model's inspection of a photo, and its seconds."""
    pixels = opened(path)
    found = engine.run(START_S + len(names), _inspect, pixels, names, timed)
    return {name: (Inspection(Path(path).name, people, pixels), seconds) for name, (people, seconds) in found.items()}


def second_opinions(engine: Engine, path: str, names: list[str]) -> tuple[Pixels, dict[str, list[Person]]]:
    """A photo, and what each of several classifiers says of the same people."""
    pixels = opened(path)
    return pixels, engine.run(START_S + len(names), _second_opinions, pixels, names)


def report(engine: Engine, paths: list[str], model: str, required: list[str], blur: bool = True) -> Report:
    requiring(engine.models[model], required)  # before any quota is spent
    return engine.run(_seconds_for(paths), _report, paths, model, required, blur)


def records(engine: Engine, paths: list[str], model: str, required: list[str]) -> list[dict[str, Any]]:
    """As `ppe check --json` prints them."""
    requiring(engine.models[model], required)
    return engine.run(_seconds_for(paths), _records, paths, model, required)


def watch(
    engine: Engine, path: str, model: str, required: list[str], layout: Layout, blur: bool = True
) -> tuple[list[Event], Path, str]:
    """The events, the annotated video, and the fault if the clip could be read only in part."""
    requiring(engine.models[model], required)
    out = new_folder() / "annotated.mp4"
    try:
        with (video := Video.open(_kept(path))).container:
            if video.seconds > 60 * MAX_VIDEO_MINUTES:
                raise InputError(f"{path}: {TOO_LONG}")
            frames = (video.seconds or 60) * video.rate
            megapixels = video.stream.cctx.width * video.stream.cctx.height / 10**6
        seconds = START_S + FRAME_MEGAPIXEL_S * frames * max(1, megapixels)
        events, fault = engine.run(seconds, _watch, path, model, required, layout, out, blur)
    except InputError as error:
        raise InputError(str(error).replace(path, Path(path).name)) from None
    return events, out, fault.replace(path, Path(path).name)


def _seconds_for(paths: list[str]) -> float:
    if len(paths) > MAX_PHOTOS:
        raise InputError(f"over the limit of {MAX_PHOTOS} photos; `ppe check` takes any number")
    return START_S + PHOTO_S * len(paths)


def _kept(path: str) -> str:
    if not Path(path).exists():
        raise PhotoError(Path(path).name, f"deleted after {KEEP_S // 60} minutes; choose it again")
    return path


def _inspect(models: Models, pixels: Pixels, names: list[str], timed: bool) -> dict[str, tuple[list[Person], float]]:
    found = {}
    for name in names:
        for _ in range(1 + timed):  # a first run loads the model and fits it to the photo's shape
            start = time.perf_counter()
            found[name] = models[name].check(pixels).people, time.perf_counter() - start
    return found


def _second_opinions(models: Models, pixels: Pixels, names: list[str]) -> dict[str, list[Person]]:
    figures, _ = models[names[0]].glance(pixels, closer=True)
    return {n: models[n].people(figures, cast(TwoStage, models[n].model).classifier(pixels, figures)) for n in names}


def _report(models: Models, paths: list[str], model: str, required: list[str], blur: bool) -> Report:
    inspector = requiring(models[model], required)
    found = Report(inspector.items, inspector.required, blur)
    for result in _checked(inspector, paths):
        if isinstance(result, PhotoError):
            found.add_error(result)
        else:
            found.add(result)
    return found


def _records(models: Models, paths: list[str], model: str, required: list[str]) -> list[dict[str, Any]]:
    return [result.to_dict() for result in _checked(requiring(models[model], required), paths)]


def _checked(inspector: Inspector, paths: list[str]) -> Iterator[Inspection | PhotoError]:
    progress = gr.Progress()
    for done, path in enumerate(paths):
        progress((done, len(paths)), "Checking", unit="photos")
        try:
            yield replace(inspector.check(opened(path)), source=Path(path).name)
        except PhotoError as error:
            yield error


def _watch(
    models: Models, path: str, model: str, required: list[str], layout: Layout, out: Path, blur: bool
) -> tuple[list[Event], str]:
    progress, events = gr.Progress(), []

    def on_frame(moment: Moment) -> None:
        if moment.time > 60 * MAX_VIDEO_MINUTES:  # a browser's recording states no length
            raise InputError(f"{path}: {TOO_LONG}; the rest was not watched")
        progress((int(moment.time), round(running.source.seconds) or None), "Watching", unit="seconds")

    running = Watch(path, requiring(models[model], required), layout=layout, out=out, blur=blur, on_frame=on_frame)
    try:
        for event in running:
            events.append(event)
    except InputError as error:
        if not events:
            raise
        return events, str(error)
    return events, ""
