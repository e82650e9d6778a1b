"""Tells which figure is which from frame to frame, with ByteTrack."""

from itertools import count

import numpy as np
import supervision as sv
from trackers import ByteTrackTracker
from trackers.utils.state_representations import XCYCWHStateEstimator

from ppe_core.boxes import Box, match
from ppe_core.figures import Figure
from ppe_core.monitor.reappearance import Sighting
from ppe_core.regions import Pixels

PATIENCE = 3.0  # seconds for which someone may be out of sight
NOMINAL_RATE = 30  # frames a second, which the library's settings refer to
SURE, DOUBTFUL = 1.0, 0.3  # ByteTrack starts a track only from the first, and carries one on with either
FAINT = 0.7  # a head's score
MIN_HEADS = 4  # the height of someone of whom less is in sight


class _SteadySize(XCYCWHStateEstimator):
    """Someone who is out of sight walks on, but does not go on growing or shrinking."""

    def clamp_velocity(self, frame_step: float = 1.0) -> None:
        self.kf.state[6:] = 0


class Tracker:
    def __init__(self) -> None:
        self._motion = ByteTrackTracker(round(PATIENCE * NOMINAL_RATE), NOMINAL_RATE, state_estimator_class=_SteadySize)
        self._known: dict[int, tuple[int, Sighting]] = {}  # by ByteTrack's id: the track's name and its last sighting
        self._names = count()

    def __call__(self, figures: list[Figure], pixels: Pixels, time: float) -> list[int | None]:
        """The name of each figure's track, or None for one seen for the first time."""
        self._known = {key: known for key, known in self._known.items() if time - known[1].time <= PATIENCE}
        outlines = [_outline(figure) for figure in figures]
        keys, new = self._by_motion(figures, outlines, time), {}
        for index, key in keys.items():
            name, before = self._known.get(key) or (next(self._names), None)
            self._known[key] = name, Sighting.of(figures[index], outlines[index], pixels, time, before)
            if not before:
                new[key] = self._known[key][1]
        lost = {key: last for key, (_, last) in self._known.items() if last.time < time}
        pairs = ((seen.likeness(last), key, old) for key, seen in new.items() for old, last in lost.items())
        for key, old in match(pair for pair in pairs if pair[0]).items():
            self._known[key] = self._known.pop(old)[0], new[key]
        return [self._known[keys[index]][0] if index in keys else None for index in range(len(figures))]

    def _by_motion(self, figures: list[Figure], outlines: list[Box], time: float) -> dict[int, int]:
        found = sv.Detections(
            np.array(outlines).reshape(-1, 4),
            confidence=np.array([DOUBTFUL if _may_be_nobody(figure, figures) else SURE for figure in figures]),
            class_id=np.arange(len(figures)),  # to find each again, as the tracker reorders them
        )
        tracked = self._motion.update(found, timestamp=time)
        return {index: key for index, key in np.c_[tracked.class_id, tracked.tracker_id].tolist() if key >= 0}


def _outline(figure: Figure) -> Box:
    """Of one shape, as the body's own box narrows when a pillar or a neighbour hides a part of it."""
    height = max(figure.box.height, MIN_HEADS * figure.likely_head.height)
    return Box.around(figure.box.centre[0], figure.box.y0 + height / 2, 0.6 * height, height)


def _may_be_nobody(figure: Figure, figures: list[Figure]) -> bool:
    """A faint head with no body, within someone else's, is often a second box on their hair or shoulder."""
    faint = figure.box == figure.head and figure.score < FAINT
    return figure.doubtful or (faint and any(other is not figure and other.box.holds(figure.box) for other in figures))
