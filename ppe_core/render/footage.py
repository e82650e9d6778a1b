"""The annotated video: verdicts, zones and the line drawn on each frame, and faces blurred."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from PIL import Image, ImageDraw

from ppe_core.boxes import Box
from ppe_core.media.files import staged
from ppe_core.media.recording import recording
from ppe_core.media.video import USUAL_RATE, Frame
from ppe_core.regions import Pixels
from ppe_core.render.drawing import blur_faces, draw_people, label_font, scaled

if TYPE_CHECKING:
    from ppe_core.monitor import Layout, Moment

MAX_SIDE = 1920  # pixels
REACH, MAX_HELD = 0.5, 30  # seconds and frames, before and after, from which a face that was missed is placed
ZONE, LINE = "#facc15", "#38bdf8"
Heads = dict[int | Box, Box]  # by track, or else by themselves


class Footage:
    """Holds frames back for a moment, so that a face is blurred where the detector has yet to find it, or lost it."""

    def __init__(self, path: Path, layout: "Layout", blur: bool, live: bool) -> None:
        self._path, self._layout, self._blur, self._live = path, layout, blur, live
        self._ahead: deque[tuple[Moment, Heads]] = deque()
        self._behind: deque[tuple[float, Heads]] = deque(maxlen=MAX_HELD)
        self._files = ExitStack()
        self._write: Callable[[Frame], None] | None = None

    def __enter__(self) -> Self:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        return self

    def __exit__(self, *_: object) -> None:
        with self._files:  # told of no error, so what was filmed until then is kept
            while self._ahead:
                self._write_oldest()

    def add(self, moment: "Moment") -> None:
        moment = _shrunk(moment, MAX_SIDE)
        self._ahead.append((moment, _heads_of(moment)))
        while len(self._ahead) > MAX_HELD or (len(self._ahead) > 2 and moment.time - self._ahead[1][0].time > REACH):
            self._write_oldest()

    def _write_oldest(self) -> None:
        if not self._write:
            span = self._ahead[-1][0].time - self._ahead[0][0].time
            rate = (len(self._ahead) - 1) / span if span else USUAL_RATE
            # What is live cannot be made again, so after a power cut a part is better than nothing.
            path = self._path if self._live else self._files.enter_context(staged(self._path))
            self._write = self._files.enter_context(recording(path, rate, in_pieces=self._live))
        moment, heads = self._ahead.popleft()
        before = [past for time, past in self._behind if moment.time - time <= REACH]
        faces = _bridged(before, heads, [future for _, future in self._ahead]) if self._blur else []
        self._write(Frame(drawn(moment, self._layout, faces), moment.time))
        self._behind.append((moment.time, heads))


def _shrunk(moment: "Moment", side: int) -> "Moment":
    if (scale := side / max(moment.inspection.width, moment.inspection.height)) >= 1:
        return moment
    heads = [(track, head.scaled(scale)) for track, head in moment.heads]
    return replace(moment, inspection=scaled(moment.inspection, side), heads=heads)


def _heads_of(moment: "Moment") -> Heads:
    return {head if track is None else track: head for track, head in moment.heads}


def drawn(moment: "Moment", layout: "Layout", blurred_heads: Sequence[Box]) -> Pixels:
    image = Image.fromarray(blur_faces(moment.inspection.pixels, blurred_heads))
    draw, size, width = ImageDraw.Draw(image), np.array(image.size), max(2, max(image.size) // 400)
    marks = [(" ".join(z.name.split()), np.mean(z.corners, 0), [*z.corners, z.corners[0]], ZONE) for z in layout.zones]
    if line := layout.line:
        marks.append(("in", np.array(line.inside), list(line.ends), LINE))
    for name, place, points, colour in marks:
        draw.line((size * points).tolist(), colour, width)
        draw.text((size * place).tolist(), name, colour, label_font(image), "mm", stroke_width=2, stroke_fill="black")
    draw_people(image, moment.inspection.people, moment.numbers)
    return np.asarray(image)


def _bridged(before: list[Heads], now: Heads, after: list[Heads]) -> list[Box]:
    """This frame's heads and, for one that it lacks, the whole way from where it was last to where it is next."""
    last = {track: head for heads in before for track, head in heads.items() if track not in now}
    following = {track: head for heads in reversed(after) for track, head in heads.items() if track not in now}
    ways = (last.get(track, head) | following.get(track, head) for track, head in (last | following).items())
    return [*now.values(), *ways]
