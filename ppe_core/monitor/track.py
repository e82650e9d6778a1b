"""All that is known of one person in a video: what they wear, where they stand, and their violations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ppe_core.boxes import Box
from ppe_core.figures import Figure
from ppe_core.items import State
from ppe_core.monitor.belief import Belief
from ppe_core.monitor.events import Alert, Violation
from ppe_core.monitor.layout import Line, Point
from ppe_core.policy import VIOLATIONS, complies
from ppe_core.results import Verdict

# Seconds between verdicts. Neither is a whole number of frames at usual rates, so no flicker stays in step with them.
UNSETTLED, SETTLED = 0.11, 0.47
MIN_SECONDS, MIN_SIGHTINGS = 0.4, 3  # before a track counts as a person
GRACE = 1.0  # seconds for which a violation must be over, or a step across a zone's edge would raise a second alert
Duties = dict[str, str | None]  # the required items, each with the zone that asks for it


@dataclass
class Breach:
    start: float
    end: float
    zone: str | None
    alerted: bool = False


class Track:
    def __init__(self, items: Sequence[str], time: float) -> None:
        self.beliefs = {item: Belief() for item in items}
        self.number = 0  # until it counts as a person
        self.last_seen, self.feet = time, (0.0, 0.0)
        self.duties: Duties = {}
        self.frames_in: dict[str, Counter[State]] = defaultdict(Counter)  # by item, how long each state was held
        self.crossings: Counter[str] = Counter()  # not yet counted
        self._frames_on_duty: dict[str, Counter[State]] = defaultdict(Counter)
        self._duty_since: dict[str, float] = {}
        self._breaches: dict[str, Breach] = {}
        self._sightings, self._seconds, self._alerted = 0, 0.0, False
        self._judged: float | None = None
        self._head_to_feet, self._margin = np.zeros(2), np.zeros(2)
        self._side: tuple[bool, Point] | None = None

    @property
    def is_person(self) -> bool:
        return self._sightings >= MIN_SIGHTINGS and self._seconds >= MIN_SECONDS

    @property
    def compliant(self) -> bool | None:
        """Over the whole stay: never after an alert, and otherwise by the states held longest where required."""
        return False if self._alerted else complies([longest(held) for held in self._frames_on_duty.values()])

    def move(self, figure: Figure, frame: Box, time: float, frame_seconds: float) -> None:
        head, size = figure.likely_head, np.array([frame.width, frame.height])
        if figure.box != figure.head:  # while only the head is found, the feet keep their place under it
            self._head_to_feet = np.subtract((figure.box.centre[0], figure.box.y1), head.centre)
        x, y = ((head.centre + self._head_to_feet) / size).clip(0, 1).tolist()
        self.feet, self._margin, self.last_seen = (x, y), head.side / 2 / size, time
        if not figure.doubtful:
            self._sightings, self._seconds = self._sightings + 1, self._seconds + frame_seconds

    def assign(self, duties: Duties) -> None:
        self.duties = duties
        self._duty_since = {item: self._duty_since.get(item, self.last_seen) for item in duties}

    def is_due(self) -> bool:
        """Whether to run the classifier on this frame."""
        if self._judged is None or any(belief.glimpsed for belief in self.beliefs.values()):
            return True
        every = SETTLED if all(self.beliefs[item].settled for item in self.duties) else UNSETTLED
        return self.last_seen // every > self._judged // every

    def judge(self, verdicts: dict[str, Verdict]) -> None:
        seconds = UNSETTLED if self._judged is None else min(self.last_seen - self._judged, SETTLED)
        for item, verdict in verdicts.items():
            self.beliefs[item].add(verdict, self.last_seen, seconds)
        self._judged = self.last_seen

    def cross(self, line: Line) -> None:
        """The feet must be clear of the line by half a head, or standing on it would count again and again."""
        around = (self.feet + self._margin * [[-1, -1], [-1, 1], [1, -1], [1, 1]]).clip(0, 1)
        if len(sides := {line.is_inside(corner) for corner in around.tolist()}) == 1:
            inside = sides.pop()
            if self._side and self._side[0] != inside and line.lies_between(self._side[1], self.feet):
                self.crossings["in" if inside else "out"] += 1
            self._side = inside, self.feet

    def events(self, dwell: float) -> Iterator[Alert | Violation]:
        """Those of the frame in which the person was last seen."""
        now = self.last_seen
        for item, belief in self.beliefs.items():
            self.frames_in[item][belief.state] += 1
            if item in self.duties:
                self._frames_on_duty[item][belief.state] += 1
            if item in self.duties and belief.state in VIOLATIONS:
                start = max(belief.since, self._duty_since[item])
                breach = self._breaches.setdefault(item, Breach(start, now, self.duties[item]))
                if belief.latest in VIOLATIONS:
                    breach.end = now
                if self.number and not breach.alerted and breach.end == now and now - breach.start >= dwell:
                    breach.alerted = self._alerted = True
                    yield Alert(self.number, item, round(breach.start, 2), breach.zone)
            elif item in self._breaches and now - self._breaches[item].end > GRACE:
                yield from self._close(item)

    def leave(self) -> Iterator[Violation]:
        for item in list(self._breaches):
            yield from self._close(item)

    def _close(self, item: str) -> Iterator[Violation]:
        if (breach := self._breaches.pop(item)).alerted:
            yield Violation(self.number, item, round(breach.start, 2), round(breach.end, 2), breach.zone)


def longest(held: Counter[State]) -> State:
    """The state held longest, if the item was ever seen."""
    return next((state for state, _ in held.most_common() if state != "unknown"), "unknown")
