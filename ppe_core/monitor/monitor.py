"""Takes a video frame by frame, and keeps a track for each person."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import inf, isfinite

from ppe_core.boxes import Box
from ppe_core.errors import InputError
from ppe_core.figures import Figure
from ppe_core.inspector import Inspector, Judge
from ppe_core.monitor.events import Alert, Summary, Violation
from ppe_core.monitor.layout import Layout
from ppe_core.monitor.tally import Tally
from ppe_core.monitor.track import Duties, Track
from ppe_core.monitor.tracker import PATIENCE, Tracker
from ppe_core.regions import Pixels
from ppe_core.results import Inspection, Person

DWELL = 1.0  # seconds
PROBE_EVERY = 1.0  # seconds between tries whether a closer look finds more people
MAX_FRAME_SECONDS = 0.5  # a longer gap is a break, in which nobody was seen


@dataclass(frozen=True)
class Moment:
    """One frame. Its people have the states gathered so far."""

    time: float
    inspection: Inspection
    numbers: list[int]  # of its people
    heads: list[tuple[int | None, Box]]  # of all who were found, counted yet or not, each with its track
    events: list[Alert | Violation]


class Monitor:
    """Follows the people before one fixed camera. Monitors can share an inspector, but each serves one thread.

    Args:
        inspector: the models, and the items that are required outside any zone.
        dwell: the seconds that a violation must last to raise an alert.
        layout: zones and a counting line.
    """

    def __init__(self, inspector: Inspector, dwell: float = DWELL, layout: Layout | None = None) -> None:
        if not 0 <= dwell < inf:
            raise InputError(f"the dwell time must be 0 seconds or more, not {dwell}")
        self.inspector, self.dwell, self.layout = inspector, dwell, layout or Layout()
        self._zones = [(zone, zone.required(inspector.items)) for zone in self.layout.zones]
        self._tracker, self._tally = Tracker(), Tally(inspector.items, bool(self.layout.line))
        self._tracks: dict[int, Track] = {}
        self._time, self._frame_seconds, self._people = -inf, 0.0, 0
        self._next_probe, self._closer = -inf, False

    def see(self, pixels: Pixels, time: float) -> Moment:
        """Take an RGB frame and its time in seconds, which must be later than the last one's."""
        if not (isfinite(time) and time > self._time and time >= 0):
            raise InputError(f"a frame's time must be 0 or more, and later than the last one's, not {time}")
        self._frame_seconds = min(time - self._time, MAX_FRAME_SECONDS) if self._time >= 0 else 0
        self._time, frame = time, Box(0, 0, pixels.shape[1], pixels.shape[0])
        events: list[Alert | Violation] = [*self._retire(lambda track: time - track.last_seen > PATIENCE)]
        figures, judge = self._find(pixels)
        names = self._tracker(figures, pixels, time)
        seen = {index: self._track(name) for index, name in enumerate(names) if name is not None}
        for index, track in seen.items():
            track.move(figures[index], frame, time, self._frame_seconds)
            track.assign(self._duties(track))
        due = [index for index, track in seen.items() if track.is_due()]
        for index, verdicts in zip(due, judge(due), strict=True):
            seen[index].judge(verdicts)
        for track in seen.values():
            events += self._count(track)
        self._tally.count(time, ["frames", *("alerts" for event in events if isinstance(event, Alert))])
        counted = {index: track for index, track in seen.items() if track.number}
        people = [_person(figures[index], track) for index, track in counted.items()]
        numbers = [track.number for track in counted.values()]
        heads = [(name, figure.likely_head) for name, figure in zip(names, figures, strict=True)]
        return Moment(time, Inspection("<video>", people, pixels), numbers, heads, events)

    def finish(self) -> list[Violation]:
        """End the violations that are still going on."""
        return self._retire(lambda track: True)

    def summary(self) -> Summary:
        """Of all the frames so far."""
        present = [track for track in self._tracks.values() if track.number]
        return self._tally.summary(max(0, self._time + self._frame_seconds), present)

    def _find(self, pixels: Pixels) -> tuple[list[Figure], Judge]:
        """A closer look costs several frames' time, so it is kept up only while it finds more people."""
        if self._time < self._next_probe:
            return self.inspector.glance(pixels, self._closer)
        wide, close = self.inspector.glance(pixels, False), self.inspector.glance(pixels, True)
        self._next_probe, self._closer = self._time + PROBE_EVERY, _sure(close[0]) > _sure(wide[0])
        return close if self._closer else wide

    def _track(self, name: int) -> Track:
        if name not in self._tracks:
            self._tracks[name] = Track(self.inspector.items, self._time)
        return self._tracks[name]

    def _duties(self, track: Track) -> Duties:
        within = [(zone, items) for zone, items in self._zones if zone.holds(track.feet)]
        if within or self.layout.only_zones:
            return {item: zone.name for zone, items in reversed(within) for item in items}
        return dict.fromkeys(self.inspector.required)

    def _count(self, track: Track) -> Iterable[Alert | Violation]:
        if self.layout.line:
            track.cross(self.layout.line)
        if track.is_person and not track.number:
            track.number = self._people = self._people + 1
            self._tally.count(self._time, ["people"])
        if track.number:
            self._tally.count_seen(self._time, track)
        return track.events(self.dwell)

    def _retire(self, is_gone: Callable[[Track], bool]) -> list[Violation]:
        gone = [self._tracks.pop(name) for name, track in list(self._tracks.items()) if is_gone(track)]
        for track in gone:
            if track.number:
                self._tally.count_gone(track)
        return [violation for track in gone for violation in track.leave()]


def _sure(figures: list[Figure]) -> int:
    return sum(not figure.doubtful for figure in figures)


def _person(figure: Figure, track: Track) -> Person:
    verdicts = {item: belief.verdict for item, belief in track.beliefs.items()}
    return Person(figure.box, figure.score, verdicts, tuple(track.duties), figure.likely_head)
