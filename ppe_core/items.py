"""An item is data. The weights list theirs, so a new item needs a recipe and labels but no code."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsFloat, cast, get_args

from ppe_core.errors import InputError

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

    def __post_init__(self) -> None:
        if not self.name or self.name != self.name.strip().lower() or "," in self.name:  # or nobody could require it
            raise InputError(f"an item's name is in lower case, without a comma, unlike {self.name!r}")
        if not (0 <= self.min_confidence <= 1 and 0 <= self.min_pass_confidence <= 1):
            raise InputError(f"{self.name}: a confidence is from 0 to 1")

    @property
    def region(self) -> Part:
        """The part that the crop is cut around. The face shares the head's crop."""
        return "head" if self.part == "face" else self.part

    def states_of(self, values: Iterable[SupportsFloat]) -> dict[State, float]:
        """Name a value per class, and leave out the classes that are reasons."""
        named = zip(self.classes, values, strict=True)
        return {cast(State, name): float(value) for name, value in named if name in get_args(State)}
