"""Counts people, crossings and wearing rates, in a memory that does not grow with the video."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ppe_core.items import State
from ppe_core.monitor.events import Summary
from ppe_core.monitor.track import Track, longest
from ppe_core.render.words import wearing

INTERVALS = (1, 5, 10, 30, 60, 300, 600, 3600, 86400)  # seconds per row of the timeline; each divides the next
MAX_ROWS = 120


class Tally:
    def __init__(self, items: Sequence[str], counts_flow: bool) -> None:
        self.items, self.directions = items, ("in", "out") if counts_flow else ()
        self._interval = INTERVALS[0]
        self._rows: dict[int, Counter[str]] = defaultdict(Counter)
        self._gone: Counter[str] = Counter()

    def count(self, time: float, counts: Iterable[str] | Counter[str]) -> None:
        while time >= MAX_ROWS * self._interval and self._interval < INTERVALS[-1]:
            self._widen()
        self._rows[int(time // self._interval)].update(counts)

    def count_seen(self, time: float, track: Track) -> None:
        self.count(time, ["seen", *(_key(item, belief.state) for item, belief in track.beliefs.items())])
        self.count(time, track.crossings)
        track.crossings.clear()

    def count_gone(self, track: Track) -> None:
        self._gone.update(self._outcomes(track))

    def summary(self, seconds: float, present: Iterable[Track]) -> Summary:
        total = sum(self._rows.values(), Counter[str]())
        people = self._gone + Counter(outcome for track in present for outcome in self._outcomes(track))
        items = {
            item: {kind: people[f"{item}/{kind}"] for kind in ("worn", "not_worn", "unknown")} | _rate(people, item)
            for item in self.items
        }
        return Summary(
            **{name: total[name] for name in ("frames", "people", "alerts")},
            **{name: people[name] for name in ("compliant", "violating", "unknown")},
            seconds=round(seconds, 2),
            flow={name: total[name] for name in self.directions} or None,
            items=items,
            timeline=[self._row(index) for index in sorted(self._rows)],
        )

    def _outcomes(self, track: Track) -> list[str]:
        status = {True: "compliant", False: "violating", None: "unknown"}[track.compliant]
        return [status, *(_key(item, longest(track.frames_in[item])) for item in self.items)]

    def _row(self, index: int) -> dict[str, float | None]:
        row = self._rows[index]
        return {
            "start_s": index * self._interval,
            "end_s": (index + 1) * self._interval,
            "in_view": round(row["seen"] / max(1, row["frames"]), 2),
            **{name: row[name] for name in ("people", "alerts", *self.directions)},
            **{f"{item}_rate": _rate(row, item)["rate"] for item in self.items},
        }

    def _widen(self) -> None:
        wider, narrow = INTERVALS[INTERVALS.index(self._interval) + 1], self._rows
        self._rows = defaultdict(Counter)
        for index, row in narrow.items():
            self._rows[index * self._interval // wider].update(row)
        self._interval = wider


def _key(item: str, state: State) -> str:
    return f"{item}/{wearing(state)}"


def _rate(counts: Counter[str], item: str) -> dict[str, float | None]:
    """What cannot be seen counts neither way."""
    worn, judged = counts[f"{item}/worn"], counts[f"{item}/worn"] + counts[f"{item}/not_worn"]
    return {"rate": round(worn / judged, 3) if judged else None}
