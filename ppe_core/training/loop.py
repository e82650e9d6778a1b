"""The training loop that every network shares: schedule, checkpoints and resuming."""

import math
import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import cv2
import torch
from torch import Tensor, nn
from torch.optim import Optimizer
from torch.utils.data import DataLoader, Dataset

from ppe_core.errors import InputError
from ppe_core.media.files import staged
from ppe_core.training.muon import Muon
from ppe_core.training.schedule import Schedule

CHECKPOINT_EVERY = 100  # steps
WARM_UP = 0.03  # of the steps
MAX_GRADIENT = 10.0
CHECKPOINT_NAME, WEIGHTS_NAME = "checkpoint.pt", "model.safetensors"
SMALL_BATCH = 32  # up to this, a run keeps its start's normalisation statistics, which its few photos would spoil

Outputs = TypeVar("Outputs")


def set_to_train(model: nn.Module, schedule: Schedule, device: str, frozen: Iterable[nn.Module]) -> None:
    model.to(device).to(memory_format=torch.channels_last).train().requires_grad_(True)
    for part in frozen:
        part.requires_grad_(False).eval()
    for module in model.modules():
        if schedule.start and schedule.batch <= SMALL_BATCH and isinstance(module, nn.BatchNorm2d):
            module.eval()


def accelerated(forward: Callable[[Tensor], Outputs], device: str) -> Callable[[Tensor], Outputs]:
    """In bfloat16 on a GPU. Not compiled as well, which can turn the loss to NaN."""
    return forward if device == "cpu" else torch.autocast(device, torch.bfloat16)(forward)


def fit(
    model: nn.Module, batches: Dataset[Any], loss_of: Callable[[Any], Tensor], schedule: Schedule, run: Path | None
) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss. With a `run` folder, keep a checkpoint there and carry on from it."""
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    device, optimisers = trained[0].device, _optimisers(trained, schedule)
    parts: list[nn.Module | Optimizer] = [model, *optimisers]
    checkpoint, done = run and run / CHECKPOINT_NAME, 0
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device, weights_only=True)
        if saved["recipe"] != schedule.record():
            raise InputError(f"{run} holds a run of another recipe; choose another folder")
        for part, state in zip(parts, saved["states"], strict=True):
            part.load_state_dict(state)
        done = saved["step"]

    # On a CPU the network needs every core, and a worker that is not forked gets its own copy of the data.
    forks = multiprocessing.get_start_method() == "fork"
    workers = 0 if device.type == "cpu" else torch.get_num_threads() if forks else 2
    loader = DataLoader(
        batches,
        batch_size=None,
        sampler=range(done, schedule.steps),
        num_workers=workers,
        pin_memory=bool(workers),
        worker_init_fn=_one_thread,
    )
    for step, batch in enumerate(loader, done + 1):
        loss = loss_of(batch._make(tensor.to(device, non_blocking=True) for tensor in batch))
        model.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained, MAX_GRADIENT)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = _learning_rate(step, schedule)
            optimiser.step()
        if not math.isfinite(value := loss.item()):
            raise InputError(f"the loss is {value} at step {step}; lower the recipe's learning rate")
        if checkpoint and (step % CHECKPOINT_EVERY == 0 or step == schedule.steps):
            with staged(checkpoint) as draft:
                torch.save(
                    {"recipe": schedule.record(), "step": step, "states": [p.state_dict() for p in parts]}, draft
                )
        yield step, value


def _one_thread(worker: int) -> None:
    cv2.setNumThreads(0)


def _optimisers(trained: list[nn.Parameter], schedule: Schedule) -> list[Optimizer]:
    def is_dense(parameter: Tensor) -> bool:  # a convolution, but not a depthwise one or the first
        return schedule.optimiser == "muon" and parameter.ndim == 4 and min(parameter.shape[:2]) > 3

    groups: list[dict[str, Any]] = [
        {"params": [parameter for parameter in trained if parameter.ndim > 1 and not is_dense(parameter)]},
        {"params": [parameter for parameter in trained if parameter.ndim == 1], "weight_decay": 0},
    ]
    adam = torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, fused=True)
    dense = list(filter(is_dense, trained))
    return [adam, Muon(dense, schedule.weight_decay)] if dense else [adam]


def _learning_rate(step: int, schedule: Schedule) -> float:
    progress = step / (schedule.steps + 1)
    return schedule.learning_rate * min(1, progress / WARM_UP) * (1 + math.cos(math.pi * progress)) / 2
