"""Compares attention maps with the rectangles that a pose estimator puts on the body part."""

from statistics import fmean
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from ppe_core.boxes import Box
from ppe_core.classifier import Classifier
from ppe_core.data.examples import Example
from ppe_core.data.poses import part_boxes
from ppe_core.evaluation import ablation
from ppe_core.evaluation.crops import classify
from ppe_core.items import Item, Part
from ppe_core.media.photos import read_photo
from ppe_core.models.super_sam import Judge
from ppe_core.regions import cut, window
from ppe_core.render.drawing import attention_overlay
from ppe_core.results import Attention
from ppe_core.training.augment import coarse, target_mask

SHOWN = 4  # examples per item
SIZE = 160  # pixels


class Look(NamedTuple):
    """One crop with a map from each model, and whether that model's answer was right."""

    example: Example
    part: Part
    window: Box
    maps: dict[str, np.ndarray]
    right: dict[str, bool]

    def pose_mask(self, cells: int) -> np.ndarray:
        return coarse(target_mask(pose_boxes(self.example, self.part), self.window, SIZE), cells)

    def share_on_part(self, cells: np.ndarray) -> float:
        """The percentage of a map's weight that falls on the pose mask."""
        return 100 * float((cells * self.pose_mask(len(cells))).sum() / cells.sum())


def pose_boxes(example: Example, part: Part) -> list[Box]:
    return part_boxes(example.joints, example.person.likely_head).get(part, [])


def tight_looks(classifiers: dict[str, Classifier], examples: list[Example], item: Item) -> list[Look]:
    """The labelled examples that have a pose, as in serving. The classifiers must cut their crops alike."""
    posed = [example for example in examples if example.known(item.name) and pose_boxes(example, item.part)]
    looseness = next(iter(classifiers.values())).spec.looseness
    looks = [Look(e, item.part, window(e.box, looseness[e.region]), {}, {}) for e in posed]
    for name, classifier in classifiers.items():
        column = [known.name for known in classifier.spec.items].index(item.name)
        for look, (example, outputs) in zip(looks, classify(classifier, posed), strict=True):
            look.maps[name] = outputs[-1][column]
            look.right[name] = item.classes[outputs[column].argmax()] == example.answers[item.name].label
    return looks


def loose_looks(judges: dict[str, Judge], crops: ablation.Crops, item: Item) -> list[Look]:
    """The crops that have a pose, as Table 1's models see them."""
    looks = [Look(example, item.part, ablation.body_window(example), {}, {}) for example in crops.examples]
    for name, judge in judges.items():
        for look, worn, said, cells in zip(looks, crops.worn.tolist(), *ablation.predict(judge, crops), strict=True):
            look.maps[name], look.right[name] = cells, bool(said == worn)
    return [look for look in looks if pose_boxes(look.example, item.part)]


def shares_on_part(looks: list[Look]) -> dict[str, float]:
    """The mean percentage of each model's attention that falls on the pose mask, and that of an even map."""
    even = {"even": np.ones_like(next(iter(looks[0].maps.values())))}
    return {
        name: round(fmean(look.share_on_part((even | look.maps)[name]) for look in looks), 1)
        for name in even | looks[0].maps
    }


def side_by_side(looks: dict[str, list[Look]]) -> Figure:
    """The paper's Figure 3: for examples taken at even steps, the crop, the pose mask and each model's map."""
    shown = [(item, look) for item, found in looks.items() for look in found[:: -(-len(found) // SHOWN)]]
    rows = 2 + len(shown[0][1].maps)
    figure = Figure((1.3 * len(shown), 1.4 * rows), layout="constrained")
    columns = figure.subplots(rows, len(shown), squeeze=False).T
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
