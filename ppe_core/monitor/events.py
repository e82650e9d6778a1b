"""What a monitor tells. Times are seconds since the first frame, and people are numbered from 1 as they appear."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Event:
    def to_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in asdict(self).items() if value is not None}
        return {"type": type(self).__name__.lower(), **fields}


@dataclass(frozen=True)
class Alert(Event):
    """A violation has lasted for the dwell time."""

    person: int
    item: str
    start_s: float
    zone: str | None = None
    time: str | None = None  # by the clock, for a live source


@dataclass(frozen=True)
class Violation(Event):
    """An alert's violation is over: the item is on, or the person has left the zone or the picture."""

    person: int
    item: str
    start_s: float
    end_s: float
    zone: str | None = None
    time: str | None = None


@dataclass(frozen=True)
class Summary(Event):
    frames: int
    people: int
    compliant: int
    violating: int
    unknown: int
    seconds: float
    alerts: int
    flow: dict[str, int] | None  # `in` and `out`, if there is a counting line
    items: dict[str, dict[str, float | None]]  # people `worn`, `not_worn` and `unknown`, and the wearing `rate`
    timeline: list[dict[str, float | None]]
