"""The paper's experiment at a CPU's scale: one item, two classes and loose crops, on a frozen ImageNet trunk."""

import random
from dataclasses import dataclass
from itertools import groupby
from typing import Self

import numpy as np
import torch
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from torch import Tensor
from torch.utils.data import Dataset

from ppe_core.boxes import Box
from ppe_core.data.examples import Example
from ppe_core.media.photos import read_photo
from ppe_core.models.super_sam import STRIDE, Judge, Trunk
from ppe_core.regions import cut, window
from ppe_core.render.terminal import progress
from ppe_core.runtime.specs import Spec
from ppe_core.training.augment import coarse, target_mask
from ppe_core.training.batches import UNLABELLED, Batch
from ppe_core.training.classifier import joint_loss
from ppe_core.training.loop import fit
from ppe_core.training.schedule import Schedule

SIZE = 160  # pixels
CELLS = SIZE // STRIDE
MAX_CROPS = 4000  # per item and split
STEPS, BATCH = 400, 32


def body_window(example: Example) -> Box:
    """The square around the lower half of the person's box for feet, and else around the upper half."""
    body = example.person.box
    height = min(body.height, max(body.height / 2, body.width))
    half = body._replace(y0=body.y1 - height) if example.region == "feet" else body._replace(y1=body.y0 + height)
    return window(half, 1)


@dataclass(frozen=True)
class Crops:
    """Examples with the trunk's features, which are computed once for all runs."""

    examples: list[Example]
    middle: Tensor
    late: Tensor
    worn: Tensor
    masks: Tensor  # N x cells x cells

    @classmethod
    @torch.no_grad()
    def of(cls, examples: list[Example], item: str) -> Self:
        usable = [example for example in examples if _usable(example, item)]
        chosen = sorted(random.Random(0).sample(range(len(usable)), min(MAX_CROPS, len(usable))))
        examples = [usable[index] for index in chosen]
        images = []
        for path, group in groupby(examples, lambda example: example.photo.path):
            pixels = read_photo(path)
            images += [cut(pixels, body_window(example), SIZE) for example in group]
        trunk = Trunk(Spec((), SIZE, {}), pretrained=True).eval().to(memory_format=torch.channels_last)
        features = [trunk(batch) for batch in progress(torch.from_numpy(np.stack(images)).split(8), "Features")]
        middle, late = (torch.cat(column).half() for column in zip(*features, strict=True))
        worn = torch.tensor([example.answers[item].label == "worn" for example in examples])
        masks = np.full((len(examples), CELLS, CELLS), UNLABELLED, np.float32)
        for row, example in enumerate(examples):
            if boxes := example.answers[item].looks_at:
                masks[row] = coarse(target_mask(boxes, body_window(example), SIZE), CELLS)
        return cls(examples, middle, late, worn.long(), torch.from_numpy(masks))

    def outputs(self, judge: Judge, rows: Tensor) -> tuple[Tensor, Tensor]:
        return judge(self.middle[rows].float(), self.late[rows].float())[0]


class _Draws(Dataset[Batch]):
    """Batches whose `crops` are row numbers."""

    def __init__(self, crops: Crops, seed: int) -> None:
        self.crops, self.seed = crops, seed

    def __getitem__(self, step: int) -> Batch:
        rows = torch.from_numpy(np.random.default_rng([self.seed, step]).integers(len(self.crops.worn), size=BATCH))
        return Batch(rows, self.crops.worn[rows, None], self.crops.masks[rows, None], torch.ones(BATCH, 1))


def train(crops: Crops, variant: str, seed: int, class_share: float = 0.5) -> Judge:
    torch.manual_seed(seed)
    judge, share = Judge([2], attends=variant != "plain"), class_share if variant == "super-sam" else 1
    schedule = Schedule(seed=seed, steps=STEPS, batch=BATCH, learning_rate=5e-3, weight_decay=0.05)
    list(
        fit(judge, _Draws(crops, seed), lambda b: joint_loss([crops.outputs(judge, b.crops)], b, share), schedule, None)
    )
    return judge.eval()


@torch.no_grad()
def predict(judge: Judge, crops: Crops) -> tuple[np.ndarray, np.ndarray]:
    """Whether each crop is said to show the item worn, and its attention map."""
    outputs = [crops.outputs(judge, rows) for rows in torch.arange(len(crops.worn)).split(BATCH)]
    logits, attention = (torch.cat(column) for column in zip(*outputs, strict=True))
    return logits.argmax(1).numpy(), attention.sigmoid().numpy()


def scores(judge: Judge, crops: Crops) -> dict[str, float]:
    """The columns of the paper's Table 1, in percent."""
    said, _ = predict(judge, crops)
    found = {"accuracy": accuracy_score(crops.worn, said)}
    for average in ("macro", "weighted"):
        values = precision_recall_fscore_support(crops.worn, said, average=average, zero_division=0)
        found |= zip((f"{average}_{name}" for name in ("precision", "recall", "f1")), values, strict=False)
    return {name: round(100 * value, 2) for name, value in found.items()}


def _usable(example: Example, item: str) -> bool:
    answer, person = example.known(item), example.person
    if not answer or answer.label not in ("worn", "missing", "incorrect"):
        return False
    return person.box != person.head and example.box.share_in(body_window(example)) > 0.8
