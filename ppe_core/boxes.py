"""Boxes are (x0, y0, x1, y1) in pixels of the upright photo."""

from collections.abc import Iterable
from typing import NamedTuple, Self


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Self:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return max(0.0, self.x1 - self.x0)

    @property
    def height(self) -> float:
        return max(0.0, self.y1 - self.y0)

    @property
    def side(self) -> float:
        """The longer side."""
        return max(self.width, self.height)

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def __and__(self, other: "Box") -> "Box":
        """The overlap, which has no area if the two are apart."""
        return Box(max(self.x0, other.x0), max(self.y0, other.y0), min(self.x1, other.x1), min(self.y1, other.y1))

    def share_in(self, other: "Box") -> float:
        return (self & other).area / (self.area or 1)

    def iou(self, other: "Box") -> float:
        both = (self & other).area
        return both / (self.area + other.area - both or 1)

    def rounded(self) -> tuple[int, int, int, int]:
        return round(self.x0), round(self.y0), round(self.x1), round(self.y1)


def match(candidates: Iterable[tuple[float, int, int]]) -> dict[int, int]:
    """Pair two lists one to one from (fit, index in the first, index in the second), best fit first."""
    pairs: dict[int, int] = {}
    taken = set()
    for _, first, second in sorted(candidates, reverse=True):
        if first not in pairs and second not in taken:
            pairs[first] = second
            taken.add(second)
    return pairs
