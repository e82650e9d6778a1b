"""The tables of the RetinaFaceMask and SSD-Mask papers: their ablations, and SSAL against random selection."""

import random
import timeit
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from torch import nn

from ppe_core.adaptation.merge import corrections, in_classes, merged
from ppe_core.adaptation.prelabel import Draft, Prelabeller
from ppe_core.adaptation.selection import select
from ppe_core.adaptation.tuning import fine_tune
from ppe_core.data.catalogue import Photo
from ppe_core.data.download import fetched
from ppe_core.data.pack import Shot
from ppe_core.evaluation.assessment import assess, mask_precisions
from ppe_core.inspector import Inspector
from ppe_core.items import Item
from ppe_core.media.photos import read_photo
from ppe_core.models.faces import FaceFinder
from ppe_core.models.people import load_yolo
from ppe_core.models.super_sam import SuperSam
from ppe_core.render.terminal import follow_training, progress
from ppe_core.runtime.backends import choose_backend, training_device
from ppe_core.runtime.specs import read_spec
from ppe_core.runtime.weights import DETECTOR, MASK_DETECTORS, PEER, find_model, installed
from ppe_core.training.loop import CHECKPOINT_NAME, WEIGHTS_NAME
from ppe_core.training.mask_detector import train_mask_detector
from ppe_core.training.recipe import MaskRecipe, Recipe
from ppe_core.training.runs import prepare

COMPARED = ("super-sam", "one-stage", *MASK_DETECTORS)
TIMED_PHOTOS = 25
SITE = "ilc2021"
BUDGETS = (50, 200)  # photos
SEEDS = range(3)


def precisions(model: str | Path, photos: list[Photo]) -> dict[str, float]:
    """AP at an IoU of 0.5 for each state of a mask, and their mean."""
    found = mask_precisions(model, photos)
    return {**found["ap50"], "mean": found["map50"]}


def mask_models(root: Path, out: Path) -> pd.DataFrame:
    """Every model on `aizoo` test, and end to end on `ilc2021` test too. One without weights has only its size."""
    rows = []
    for model in COMPARED:
        rows.append(row := {"model": model, "million_parameters": round(_parameters(model) / 1e6, 2)})
        if installed(model):
            row |= precisions(model, fetched("aizoo", root, "test"))
            for name in ("aizoo", SITE):
                found = _accuracy(model, fetched(name, root, "test"))
                row |= {f"{name}_f1": found["macro_f1"], f"{name}_passed": found["violations_passed"]}
    return pd.DataFrame(rows)


def mask_times(root: Path, out: Path) -> pd.DataFrame:
    """Median milliseconds on decoded photos, on the CPU and on CUDA if there is a device, with all taking turns."""
    backends, rows = dict.fromkeys(("openvino", choose_backend("auto"))), []
    inspectors = [(model, Inspector(model=model, backend=b)) for b in backends for model in filter(installed, COMPARED)]
    for photo in progress(random.Random(0).sample(fetched("aizoo", root, "test"), TIMED_PHOTOS), "Timing"):
        pixels = read_photo(photo.path)
        for model, inspector in inspectors:
            seconds = timeit.repeat(partial(inspector.check, pixels), number=1, repeat=2)[1]  # a new shape costs more
            rows.append({"model": model, "backend": inspector.backend, "ms": 1000 * seconds})
    return pd.DataFrame(rows).groupby(["model", "backend"], sort=False).median().round(1).reset_index()


def ablation(recipe: MaskRecipe, shots: list[Shot], photos: list[Photo], out: Path, device: str) -> pd.DataFrame:
    """Train with none of the recipe's ingredients, with each alone and with all, and score each on `photos`."""
    every, rows = recipe.model.ingredients, []
    for name, kept in {"none": (), **{name: (name,) for name in every}, "all": every}.items():
        variant = recipe.without(set(every) - set(kept))
        follow_training(train_mask_detector(variant, shots, out / name, device), recipe.steps, device)
        rows.append({"ingredients": name, "steps": recipe.steps, **precisions(out / name / WEIGHTS_NAME, photos)})
    return pd.DataFrame(rows)


def ssal(root: Path, out: Path) -> pd.DataFrame:
    """A row per run. SSD-Mask's recipe leaves the site out, and the classifier is trained for the purpose."""
    recipe, device = unadapted_classifier(), training_device()
    steps, classifier = prepare(recipe, root, out / "ssal" / "start", device)
    follow_training(steps, recipe.length, device)
    starts = {"ssd-mask": installed("ssd-mask"), "super-sam": classifier}
    return pd.DataFrame(
        {"model": model, **row}
        for model, start in starts.items()
        if start
        for row in ssal_runs(start, root, out / "ssal" / model)
    ).convert_dtypes()


def unadapted_classifier() -> Recipe:
    recipe = Recipe.read("super-sam", steps=1200)
    return replace(recipe, sources={name: source for name, source in recipe.sources.items() if name != SITE})


def ssal_runs(start: Path, root: Path, out: Path) -> Iterator[dict[str, Any]]:
    """Adapt a model that never saw the site to it, with the published labels in the place of a reviewer's."""
    (item,) = (item for item in read_spec(start).items if item.name == "mask")
    pool = {photo.path: photo for photo in fetched(SITE, root, "train")}
    test = [
        replace(photo, labels=tuple(in_classes(label, item) for label in photo.labels))
        for photo in fetched(SITE, root, "test")
    ]
    prelabeller, device = Prelabeller(start, [item]), training_device()
    drafts = [prelabeller(path) for path in progress(pool, "Pre-labelling")]
    yield {"selection": "none", "photos": 0, **_accuracy(start, test)}
    by_rule = len(select(drafts, None)) if prelabeller.finds_faces else 0  # as a budget, it selects the same photos
    for budget in filter(None, dict.fromkeys((*BUDGETS, by_rule))):
        for seed in SEEDS:
            choices = {"ssal": select(drafts, budget), "random": random.Random(seed).sample(drafts, budget)}
            for name, chosen in choices.items():
                photos = [_reviewed(draft, pool[draft.path], item, prelabeller.finds_faces) for draft in chosen]
                run = out / f"{name}-{budget}-{seed}"
                follow_training(*fine_tune(start, [item], photos, run, device, seed), device)
                (run / CHECKPOINT_NAME).unlink()
                yield {
                    "selection": name,
                    "photos": budget,
                    "papers_rule": budget == by_rule,
                    "seed": seed,
                    "labels": sum(len(photo.labels) for photo in photos),
                    "corrections": sum(
                        corrections(draft.sheet.predicted, photo.labels)
                        for draft, photo in zip(chosen, photos, strict=True)
                    ),
                    **_accuracy(run / WEIGHTS_NAME, test),
                }


def _reviewed(draft: Draft, published: Photo, item: Item, own_boxes: bool) -> Photo:
    return replace(published, labels=tuple(merged(draft, published.labels, [item], own_boxes)[0]))


def _parameters(model: str) -> int:
    networks: list[nn.Module]
    if model in MASK_DETECTORS:
        networks = [FaceFinder.load(path) if (path := installed(model)) else FaceFinder(MaskRecipe.read(model).model)]
    elif (weights := find_model(model)) == PEER:
        networks = [load_yolo(PEER)[0]]
    else:
        networks = [load_yolo(DETECTOR)[0], SuperSam.load(weights)]
    return sum(parameter.numel() for network in networks for parameter in network.parameters())


def _accuracy(model: str | Path, photos: list[Photo]) -> dict[str, float]:
    found = assess(Inspector(model=model), photos).metrics()["items"]["mask"]
    return {name: found[name] for name in ("macro_f1", "violations_passed", "labels_right", "map50")}
