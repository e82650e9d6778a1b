"""An item is data. The weights list theirs, so a new item needs a recipe and labels but no code."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsFloat, cast, get_args

State = Literal["worn", "missing", "incorrect", "unknown"]
Reason = Literal["out of frame", "hidden", "facing away", "too small", "unsure"]
Part = Literal["head", "face", "torso", "feet"]


@dataclass(frozen=True)
class Item:
    name: str
    part: Part
    classes: tuple[State | Reason, ...]  # what the classifier tells apart; a reason stands for `unknown`
    min_pixels: int  # a part whose longer side is shorter is `too small`
    min_confidence: float  # a less likely state is `unsure`
    min_pass_confidence: float = 0  # `worn` can be held to more, since nobody looks again at a pass

    @property
    def region(self) -> Part:
        """The part that the crop is cut around. The face shares the head's crop."""
        return "head" if self.part == "face" else self.part

    def states_of(self, values: Iterable[SupportsFloat]) -> dict[State, float]:
        """Name a value per class, and leave out the classes that are reasons."""
        named = zip(self.classes, values, strict=True)
        return {cast(State, name): float(value) for name, value in named if name in get_args(State)}
