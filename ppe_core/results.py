"""What every model returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ppe_core.boxes import Box
from ppe_core.items import Reason, State
from ppe_core.policy import complies, required_items
from ppe_core.regions import Pixels


@dataclass(frozen=True)
class Attention:
    """Where the model looked: a grid of weights from 0 to 1, spread over the crop `window`."""

    window: Box
    cells: NDArray[np.float32] = field(repr=False)


@dataclass(frozen=True)
class Verdict:
    """One item on one person. `box` is the body part judged; `unknown` has a `reason` in place of a `confidence`."""

    state: State
    confidence: float | None = None
    reason: Reason | None = None
    box: Box | None = None
    attention: Attention | None = field(default=None, repr=False, compare=False)
    # Each state's probability times the part's detection score, for ranking. Empty if the model did not see the part.
    likelihoods: dict[State, float] = field(default_factory=dict, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        detail = {"reason": self.reason} if self.confidence is None else {"confidence": round(self.confidence, 3)}
        return {"state": self.state, **detail, "box": list(self.box.rounded()) if self.box else None}

    @classmethod
    def from_dict(cls, said: dict[str, Any]) -> Self:
        return cls(said["state"], said.get("confidence"), said.get("reason"), said["box"] and Box(*said["box"]))


@dataclass(frozen=True)
class Person:
    box: Box
    score: float
    items: dict[str, Verdict]
    required: tuple[str, ...]
    head: Box | None = None  # where it was found or must be, for blurring

    @property
    def compliant(self) -> bool | None:
        """None when nothing required is missing but something required is `unknown`."""
        return complies([self.items[name].state for name in self.required])

    def to_dict(self) -> dict[str, Any]:
        return {
            "box": list(self.box.rounded()),
            "score": round(self.score, 3),
            "compliant": self.compliant,
            "items": {name: verdict.to_dict() for name, verdict in self.items.items()},
        }


@dataclass(frozen=True)
class Inspection:
    """One photo's people, from left to right. Pictures and tables number them from 1 in that order."""

    source: str
    people: list[Person]
    pixels: Pixels = field(repr=False, compare=False)
    stage_ms: dict[str, float] = field(default_factory=dict, repr=False, compare=False)  # read, find and judge

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    @property
    def height(self) -> int:
        return self.pixels.shape[0]

    def to_dict(self) -> dict[str, Any]:
        people = [person.to_dict() for person in self.people]
        return {"source": self.source, "width": self.width, "height": self.height, "people": people}

    def requiring(self, items: str | Iterable[str]) -> "Inspection":
        """The same verdicts under another policy."""
        if not self.people:
            return self
        required = required_items(items, None, self.people[0].items)
        return replace(self, people=[replace(person, required=required) for person in self.people])

    def annotated(self) -> Image.Image:
        """The photo with a box and a label for each person."""
        from ppe_core.render.drawing import annotate

        return annotate(self)

    def _repr_html_(self) -> str:
        from ppe_core.render.html import picture_and_table

        return picture_and_table(self)
