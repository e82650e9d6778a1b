"""Temperature scaling, so that of the verdicts given with 90% confidence about 90% are right."""

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from torch import Tensor
from torch.nn import functional

from ppe_core.data.examples import Example
from ppe_core.data.patches import Patch, probabilities
from ppe_core.models.super_sam import SuperSam

MIN_CROPS = 50  # fewer say too little about an item's confidences


@torch.no_grad()
def calibrate(model: SuperSam, held_out: list[tuple[Example, Patch]]) -> None:
    """Scale each item's last layer by the factor that makes its labels likeliest. The best class stays the same."""
    device = next(model.parameters()).device

    def network(crops: np.ndarray) -> list[np.ndarray]:
        return [output.cpu().numpy() for output in model(torch.from_numpy(crops).to(device))]

    found = probabilities(network, model.spec, held_out)
    for item, head in zip(model.spec.items, model.judge.heads, strict=True):
        rows = [
            (said[item.name], item.classes.index(answer.label))
            for (example, _), said in zip(held_out, found, strict=True)
            if (answer := example.known(item.name))
        ]
        if len(rows) >= MIN_CROPS:
            logits, labels = (torch.tensor(np.array(column)) for column in zip(*rows, strict=True))
            factor = _best_factor(logits.clamp(min=1e-30).log(), labels)
            for parameter in head.get_submodule("classify").parameters():
                parameter.mul_(factor)


def _best_factor(logits: Tensor, labels: Tensor) -> float:
    return minimize_scalar(lambda factor: functional.cross_entropy(factor * logits, labels).item(), bounds=(0.2, 5)).x
