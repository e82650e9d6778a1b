"""From a file, camera or stream to its events, and to an annotated video."""

import logging
import os
import threading
from collections.abc import Callable, Generator
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ppe_core.errors import InputError
from ppe_core.inspector import Inspector
from ppe_core.media.live import open_source
from ppe_core.monitor.events import Alert, Event, Violation
from ppe_core.monitor.layout import Layout
from ppe_core.monitor.monitor import DWELL, Moment, Monitor
from ppe_core.render.footage import Footage

log = logging.getLogger(__name__)

MIN_RATE = 2  # frames a second


class Watch:
    """Iterate once, for each `Alert` and `Violation` as it happens and last a `Summary`.

    A file that turns out to be cut short or damaged raises `InputError` after the summary of what could be read.

    Args:
        source: a file, a camera's number, or an RTSP or HTTP address.
        inspector, dwell: as for `Monitor`.
        layout: zones and a counting line, or the path of their file.
        out: an MP4 file to write, annotated. It is playable however the iteration ends.
        blur: whether to blur the faces in it.
        on_frame: called with each frame's `Moment`.
    """

    def __init__(
        self,
        source: str | int | os.PathLike[str],
        inspector: Inspector | None = None,
        *,
        dwell: float = DWELL,
        layout: Layout | str | os.PathLike[str] | None = None,
        out: str | os.PathLike[str] | None = None,
        blur: bool = True,
        on_frame: Callable[[Moment], None] = lambda moment: None,
    ) -> None:
        layout = layout if isinstance(layout, Layout | None) else Layout.read(layout)
        self.monitor, self._stop = Monitor(inspector or Inspector(), dwell, layout), threading.Event()
        self.source, self.time = open_source(source, self._stop), 0.0
        self._out, self._blur, self._on_frame = Path(out) if out else None, blur, on_frame
        if self._out:
            if self._out.suffix.lower() != ".mp4" or self._out.is_dir():
                raise InputError(f"{out}: the annotated video needs the name of an .mp4 file")
            self.check_output(self._out)

    def check_output(self, path: Path) -> None:
        """Refuse to write over the source, or over what a live source left, which cannot be made again."""
        if path.exists() and self.source.is_live:
            raise InputError(f"{path}: exists, and a live source replaces nothing; give another name")
        if path.exists() and os.path.exists(self.source.name) and path.samefile(self.source.name):
            raise InputError(f"{path}: is the video to be watched; give another name")

    def stop(self) -> None:
        """End after the current frame, with a summary. Safe from another thread or a signal handler."""
        self._stop.set()

    def __iter__(self) -> Generator[Event, None, None]:
        fault, layout = None, self.monitor.layout
        with Footage(self._out, layout, self._blur, self.source.is_live) if self._out else nullcontext() as footage:
            try:
                for frame in self.source:
                    moment, self.time = self.monitor.see(*frame), frame.time
                    self._on_frame(moment)
                    if footage:
                        footage.add(moment)
                    yield from map(self._stamped, moment.events)
                    if self._stop.is_set():
                        break
            except InputError as error:
                if not self.monitor.summary().frames:
                    raise
                fault = error
        yield from map(self._stamped, self.monitor.finish())
        summary = self.monitor.summary()
        if summary.frames < MIN_RATE * summary.seconds and not self.source.is_live:
            log.warning("at under %d frames a second, people who move cannot be followed, and go uncounted", MIN_RATE)
        yield summary
        if fault:
            raise fault

    def _stamped(self, event: Alert | Violation) -> Event:
        if not self.source.is_live:
            return event
        return replace(event, time=datetime.now().astimezone().isoformat(timespec="seconds"))
