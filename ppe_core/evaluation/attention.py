"""Compares attention maps with the rectangles that a pose estimator puts on the body part."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from ppe_core.boxes import Box
from ppe_core.data.examples import Example
from ppe_core.data.poses import part_boxes
from ppe_core.items import Part
from ppe_core.media.photos import read_photo
from ppe_core.regions import cut
from ppe_core.render.drawing import attention_overlay
from ppe_core.results import Attention
from ppe_core.training.augment import coarse, target_mask

SHOWN = 4  # examples per item
SIZE = 160  # pixels


class Look(NamedTuple):
    """One crop with a map from each model."""

    example: Example
    part: Part
    window: Box
    maps: dict[str, np.ndarray]

    def pose_mask(self, cells: int) -> np.ndarray:
        return coarse(target_mask(pose_boxes(self.example, self.part), self.window, SIZE), cells)


def pose_boxes(example: Example, part: Part) -> list[Box]:
    return part_boxes(example.joints, example.person.likely_head).get(part, [])


def shares_on_part(looks: list[Look]) -> dict[str, float]:
    """The mean percentage of each model's attention that falls on the pose mask, and that of an even map."""
    maps = {name: np.stack([look.maps[name] for look in looks]) for name in looks[0].maps}
    masks = np.stack([look.pose_mask(next(iter(maps.values())).shape[1]) for look in looks])
    shares = {
        name: (m * masks).sum((1, 2)) / m.sum((1, 2)) for name, m in ({"even": np.ones_like(masks)} | maps).items()
    }
    return {name: round(100 * float(share.mean()), 1) for name, share in shares.items()}


def side_by_side(looks: dict[str, list[Look]]) -> Figure:
    """The paper's Figure 3: for examples taken at even steps, the crop, the pose mask and each model's map."""
    shown = [(item, look) for item, found in looks.items() for look in found[:: -(-len(found) // SHOWN)]]
    figure = Figure((1.3 * len(shown), 5.6), layout="constrained")
    columns = figure.subplots(2 + len(shown[0][1].maps), len(shown), squeeze=False).T
    for column, (item, look) in zip(columns, shown, strict=True):
        pixels, maps = read_photo(look.example.photo.path), {"pose mask": look.pose_mask(SIZE), **look.maps}
        overlays = {name: attention_overlay(pixels, Attention(look.window, m), SIZE) for name, m in maps.items()}
        for axes, (name, image) in zip(
            column, {"crop": cut(pixels, look.window, SIZE), **overlays}.items(), strict=True
        ):
            axes.imshow(np.asarray(image))
            axes.set(xticks=[], yticks=[], ylabel=name if axes.get_subplotspec().is_first_col() else "")
        column[0].set_title(f"{item}\n{look.example.answers[item].label}", fontsize=10)
    return figure
