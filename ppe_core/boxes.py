"""Boxes are (x0, y0, x1, y1) in pixels of the upright photo."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray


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

    def __or__(self, other: "Box") -> "Box":
        """The smallest box around both."""
        return Box(min(self.x0, other.x0), min(self.y0, other.y0), max(self.x1, other.x1), max(self.y1, other.y1))

    def scaled(self, factor: float) -> "Box":
        return Box(*(factor * edge for edge in self))

    def share_in(self, other: "Box") -> float:
        return (self & other).area / (self.area or 1)

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre lies inside."""
        x, y = other.centre
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def nesting(self, other: "Box") -> float:
        """The share of the smaller box that lies in the larger."""
        return max(self.share_in(other), other.share_in(self))

    def within(self, window: "Box", size: int) -> "Box":
        """This box in the pixels of a `size` x `size` crop of `window`."""
        across, down = size / window.width, size / window.height
        x0, y0 = (self.x0 - window.x0) * across, (self.y0 - window.y0) * down
        return Box(x0, y0, x0 + self.width * across, y0 + self.height * down)

    def iou(self, other: "Box") -> float:
        both = (self & other).area
        return both / (self.area + other.area - both or 1)

    def rounded(self) -> tuple[int, int, int, int]:
        return round(self.x0), round(self.y0), round(self.x1), round(self.y1)


def shares(boxes: Sequence[Box], others: Sequence[Box]) -> NDArray[np.float32]:
    """`share_in` for every pair at once, which a crowd needs: a row per box, a column per other."""
    (x0, y0, x1, y1), (u0, v0, u1, v1) = (np.array(b, np.float32).reshape(-1, 4).T for b in (boxes, others))
    across = (np.minimum.outer(x1, u1) - np.maximum.outer(x0, u0)).clip(0)
    down = (np.minimum.outer(y1, v1) - np.maximum.outer(y0, v0)).clip(0)
    return across * down / ((x1 - x0) * (y1 - y0)).clip(1e-6)[:, None]


def match(candidates: Iterable[tuple[float, int, int]]) -> dict[int, int]:
    """Pair two lists one to one from (fit, index in the first, index in the second), best fit first."""
    pairs: dict[int, int] = {}
    taken = set()
    for _, first, second in sorted(candidates, reverse=True):
        if first not in pairs and second not in taken:
            pairs[first] = second
            taken.add(second)
    return pairs
