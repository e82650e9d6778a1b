"""Each study gives one table. Those of the shipped weights are kept in `measured/`, for docs, app and notebooks."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd

from ppe_core.classifier import Classifier
from ppe_core.data.catalogue import SCORED_SETS
from ppe_core.data.download import fetched
from ppe_core.evaluation import mask_papers, paper
from ppe_core.evaluation.assessment import assess
from ppe_core.evaluation.crops import crop_scores, labelled_crops
from ppe_core.evaluation.end_to_end import outcomes, summarise
from ppe_core.evaluation.trials import CELL, boots_when_cut_at_the_waist, wide_shot
from ppe_core.inspector import Inspector
from ppe_core.runtime.weights import CLASSIFIERS

FIGURES = (
    "macro_f1",
    "violations_passed",
    "labels_right",
    "calibration_error",
    "subjects",
    "called_worn",
    "called_unknown",
)


def end_to_end(root: Path, out: Path) -> pd.DataFrame:
    rows = []
    for model in ("super-sam", "one-stage"):
        inspector = Inspector(model=model)
        for name in SCORED_SETS:
            metrics = assess(inspector, fetched(name, root, "test")).metrics()
            for item, found in metrics["items"].items():
                row = {"model": model, "set": name, "item": item, "photos": metrics["photos"]}
                rows.append(row | {figure: found.get(figure) for figure in FIGURES})
    return pd.DataFrame(rows).convert_dtypes()


def crops(root: Path, out: Path) -> pd.DataFrame:
    examples = labelled_crops(root, (), "test")
    tables = {name: crop_scores(Classifier(weights, "openvino"), examples) for name, weights in CLASSIFIERS.items()}
    return pd.concat(tables, names=["model"]).reset_index("model")


def waist_cut(root: Path, out: Path) -> pd.DataFrame:
    inspector, rows = Inspector(), []
    for name in ("ccp", "rf100-safety", "people-pennfudan"):
        said = pd.Series([v.state for v in boots_when_cut_at_the_waist(inspector, fetched(name, root, "test"))])
        rows.append({"set": name, "people": len(said), "boots_unknown": round(100 * (said == "unknown").mean(), 1)})
    return pd.DataFrame(rows)


def wide_shots(root: Path, out: Path) -> pd.DataFrame:
    """Site photos checked one by one, and scattered six at a time over 12 megapixels."""
    photos, rows = fetched("hard-hat-workers", root, "test")[:120], []
    for model in ("super-sam", "one-stage"):
        inspector = Inspector(model=model)
        alone = assess(inspector, photos).outcomes["helmet"]
        shots = (wide_shot(photos[start : start + 6], start) for start in range(0, len(photos), 6))
        wide = [o for pixels, photo in shots for o in outcomes(photo, inspector.check(pixels).people, "helmet", CELL)]
        rows.append({"model": model, "alone": summarise(alone)["macro_f1"], "wide": summarise(wide)["macro_f1"]})
    return pd.DataFrame(rows)


STUDIES: dict[str, Callable[[Path, Path], pd.DataFrame]] = {
    study.__name__.replace("_", "-"): study
    for study in (
        *(end_to_end, crops, waist_cut, wide_shots),
        *(paper.table_1, paper.figure_2, paper.figure_3, paper.table_2, paper.table_3),
        *(mask_papers.mask_models, mask_papers.mask_times, mask_papers.ssal),
    )
}
