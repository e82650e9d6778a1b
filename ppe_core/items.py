"""An item is data. The weights list theirs, so a new item needs a recipe and labels but no code."""

from dataclasses import dataclass
from typing import Literal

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

    @property
    def region(self) -> Part:
        """The part that the crop is cut around. The face shares the head's crop."""
        return "head" if self.part == "face" else self.part
