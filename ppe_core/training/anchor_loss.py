"""The mask detectors' loss: anchors matched to faces, smooth L1 on their boxes, and mined or focal cross-entropy."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou

from ppe_core.models.faces import CODER
from ppe_core.training.mosaics import Mosaic

MIN_OVERLAP, NEAR_MISS = 0.45, 0.3  # an anchor between the two is neither a face nor background
MIN_ANCHORS, LEAST_OVERLAP = 3, 0.1  # a face between two sizes of anchor, or under the smallest, still gets its best
NEGATIVES = 3  # mined for each matched anchor
ALPHA, GAMMA = 0.25, 2  # of the focal loss
BOX_WEIGHT = {"mined": 1.0, "focal": 0.2}  # the focal loss is several times smaller


def matches(targets: Tensor, anchors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Each anchor's target, N x anchors x 5, whether it has one, and whether it is clear of them all.

    torchvision's `Matcher` takes one image at a time, and a GPU would wait on it.
    """
    targets = functional.pad(targets, (0, 0, 0, 1))  # a batch may have no face at all
    overlaps = box_iou(targets[..., :4].flatten(0, 1), anchors).unflatten(0, targets.shape[:2])
    needed = overlaps.topk(MIN_ANCHORS).values[..., -1:].clamp(LEAST_OVERLAP, MIN_OVERLAP)
    best, owner = (overlaps * (overlaps >= needed)).max(1)
    return targets.take_along_dim(owner[..., None], 1), best > 0, (best == 0) & (overlaps.amax(1) < NEAR_MISS)


def anchor_loss(offsets: Tensor, logits: Tensor, anchors: Tensor, batch: Mosaic, focal: bool) -> Tensor:
    """A target's class is a state's index, or one more for a face whose state is not labelled."""
    owners, matched, clear = matches(batch.targets, anchors)
    background = clear & ~batch.ignores((anchors[:, :2] + anchors[:, 2:]) / 2).any(1)
    count = matched.sum().clamp(min=1)

    goals = CODER.encode_single(
        torch.where(matched[..., None], owners[..., :4], anchors).flatten(0, 1), anchors.repeat(len(owners), 1)
    )
    boxes = functional.smooth_l1_loss(offsets, goals.view_as(offsets), reduction="none").sum(2) * matched

    surprises = -logits.log_softmax(2)
    any_state = -(-surprises[..., 1:]).logsumexp(2, keepdim=True)
    columns = torch.where(matched, owners[..., 4].long() + 1, 0)
    classes = torch.cat([surprises, any_state], 2).take_along_dim(columns[..., None], 2)[..., 0]
    if focal:
        weights = (ALPHA * matched + (1 - ALPHA) * background) * (1 - (-classes).exp()) ** GAMMA
    else:
        ranks = (classes.detach() * background).flatten().argsort(descending=True).argsort().view_as(classes)
        weights = matched | (background & (ranks < NEGATIVES * count))
    return ((weights * classes).sum() + BOX_WEIGHT["focal" if focal else "mined"] * boxes.sum()) / count
