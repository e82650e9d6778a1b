"""The tables and figures of the SuPEr-SAM paper, on the catalogued sets."""

from functools import cache
from pathlib import Path

import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from ppe_core.classifier import Classifier
from ppe_core.data.download import fetched
from ppe_core.evaluation import ablation
from ppe_core.evaluation.assessment import mask_precisions
from ppe_core.evaluation.attention import Look, loose_looks, shares_on_part, side_by_side, tight_looks
from ppe_core.evaluation.crops import labelled_crops
from ppe_core.evaluation.saving import save_figure
from ppe_core.inspector import Inspector
from ppe_core.media.photos import read_photo
from ppe_core.models.super_sam import Judge
from ppe_core.render.terminal import progress
from ppe_core.runtime.weights import MODELS
from ppe_core.two_stage import TwoStage

SETS = {
    "helmet": ("hard-hat-workers", "rf100-safety"),
    "boots": ("hard-hat-workers", "rf100-safety", "construction-ppe"),
    "mask": ("aizoo", "ilc2021"),
}
VARIANTS = ("plain", "sam", "super-sam")
SEEDS = range(5)
LAMBDAS = [tenths / 10 for tenths in range(1, 11)]
TIMED_PHOTOS = 200


def table_1(root: Path, out: Path) -> pd.DataFrame:
    """The three variants on loose test crops: a row per run."""
    runs = [(item, variant, seed) for item in SETS for variant in VARIANTS for seed in SEEDS]
    return pd.DataFrame(
        {"item": item, "variant": variant, "seed": seed, "crops": len(test.worn)}
        | ablation.scores(_judge(root, item, variant, seed), test)
        for item, variant, seed in progress(runs, "Table 1")
        for test in [_crops(root, item, "test")]
    )


def figure_2(root: Path, out: Path) -> pd.DataFrame:
    """Validation accuracy on helmets for each share of the class loss."""
    train, val = (_crops(root, "helmet", split) for split in ("train", "val"))
    runs = pd.DataFrame([(share, seed) for share in LAMBDAS for seed in SEEDS], columns=["lambda", "seed"])
    judges = (ablation.train(train, "super-sam", int(seed), share) for share, seed in progress(runs.values, "Figure 2"))
    runs["accuracy"] = [ablation.scores(judge, val)["accuracy"] for judge in judges]
    figure = Figure((6, 3), layout="constrained")
    axes = sns.lineplot(runs, x="lambda", y="accuracy", errorbar="sd", marker="o", ax=figure.subplots())
    axes.set(xlabel="λ, the share of the class loss", ylabel="Validation accuracy, %", xticks=LAMBDAS)
    save_figure(figure, out / "figure-2.svg")
    return runs


def figure_3(root: Path, out: Path) -> pd.DataFrame:
    """The share of attention on the body part: for Table 1's models, and for the shipped ones on their tight crops."""
    shipped = {variant: Classifier(MODELS[variant], "openvino") for variant in VARIANTS[1:]}
    spec, rows = shipped["super-sam"].spec, []
    shown: dict[str, list[Look]] = {}
    for item in spec.items:
        if item.name not in SETS:
            continue
        test = _crops(root, item.name, "test")
        for seed in SEEDS:
            looks = loose_looks({name: _judge(root, item.name, name, seed) for name in shipped}, test, item)
            rows.append({"item": item.name, "models": "table-1", "crops": len(looks), **shares_on_part(looks)})
            shown.setdefault(item.name, looks)
        looks = tight_looks(shipped, test.examples, item)
        rows.append({"item": item.name, "models": "shipped", "crops": len(looks), **shares_on_part(looks)})
    save_figure(side_by_side(shown), out / "figure-3.svg")
    return pd.DataFrame(rows).groupby(["models", "item", "crops"], sort=False).mean().round(1).reset_index()


def table_2(root: Path, out: Path) -> pd.DataFrame:
    """AP at an IoU of 0.5 on masks, for one stage and for two."""
    photos, rows = fetched("aizoo", root, "test"), []
    for model in ("one-stage", *VARIANTS):
        found = mask_precisions(model, photos)
        rows.append({"model": model, **found["ap50"], "mean": found["map50"], **found["map50_by_size"]})
    return pd.DataFrame(rows)


def table_3(root: Path, out: Path) -> pd.DataFrame:
    """Median milliseconds per stage on decoded site photos, with the models taking turns."""
    inspectors, rows = {name: Inspector(model=name) for name in ("one-stage", *VARIANTS)}, []
    for photo in progress(fetched("hard-hat-workers", root, "test")[:TIMED_PHOTOS], "Table 3"):
        pixels = read_photo(photo.path)
        for name, inspector in inspectors.items():
            stage_ms = inspector.check(pixels).stage_ms
            second_stage = stage_ms["judge"] if isinstance(inspector.model, TwoStage) else None
            rows.append({"model": name, "detector": stage_ms["find"], "classifier": second_stage})
    return pd.DataFrame(rows).groupby("model", sort=False).median().round(1).reset_index()


@cache
def _crops(root: Path, item: str, split: str) -> ablation.Crops:
    return ablation.Crops.of(labelled_crops(root, SETS[item], split), item)


@cache
def _judge(root: Path, item: str, variant: str, seed: int) -> Judge:
    return ablation.train(_crops(root, item, "train"), variant, seed)
