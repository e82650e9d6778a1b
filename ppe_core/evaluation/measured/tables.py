"""The measured files as Markdown tables, for the docs and the app."""

import pandas as pd

from ppe_core.evaluation.measured import measured

# Mean AP on AIZOO, as the papers give it.
PAPERS = {"retinafacemask": 94.8, "retinafacemask-light": 92.0, "ssd-mask": 91.05}


def end_to_end() -> pd.DataFrame:
    found = measured("end-to-end").dropna(subset="macro_f1")
    found["score"] = _with_passed(found.macro_f1, found.violations_passed)
    ours, peer = (found[found.model == model].set_index(["set", "item"]) for model in ("super-sam", "one-stage"))
    columns = {
        "this": ours.score,
        "one stage": peer.score,
        "labels right, this": ours.labels_right,
        "labels right, one stage": peer.labels_right,
        "calibration error": ours.calibration_error.map("{:.3f}".format),
    }
    return ours[["photos"]].assign(**columns).reset_index()


def street() -> pd.DataFrame:
    found = measured("end-to-end").dropna(subset="subjects").query("model == 'super-sam'")
    return found[["item", "subjects", "called_worn", "called_unknown"]].astype({"subjects": int})


def crops() -> pd.DataFrame:
    found = measured("crops")
    others = found.pivot(index=["item", "set"], columns="model", values="worn_or_not")[["sam", "plain"]]
    ours = found[found.model == "super-sam"].drop(columns=["model", "balanced_accuracy"])
    shown = (ours.set == "all") | ours.item.isin(["helmet", "mask"])
    return (
        ours[shown]
        .join(others.add_prefix("worn or not, "), on=["item", "set"])
        .sort_values(["item", "set"], key=_all_first)
    )


def _all_first(column: pd.Series) -> pd.Series:
    return column.replace("all", "")


def table_1() -> pd.DataFrame:
    runs = measured("table-1").drop(columns=["seed", "crops"]).groupby(["item", "variant"], sort=False)
    return runs.agg(_spread).reset_index()


def mask_models() -> pd.DataFrame:
    found = measured("mask-models").set_index("model")
    times = (
        measured("mask-times")
        .pivot(index="model", columns="backend", values="ms")
        .reindex(columns=["openvino", "cuda"])
    )
    columns = {
        "AP, no mask": found.missing,
        "AP, mask": found.worn,
        "mean AP": found["mean"],
        "paper's mean AP": pd.Series(PAPERS),
        **{f"F1, {name}": _with_passed(found[f"{name}_f1"], found[f"{name}_passed"]) for name in ("aizoo", "ilc2021")},
        "million parameters": found.million_parameters,
        "CPU, ms": times.openvino,
        "GPU, ms": times.cuda,
    }
    return pd.DataFrame(columns, found.index).reset_index()


def ssal() -> pd.DataFrame:
    found = measured("ssal")
    figures = ["labels", "corrections", "macro_f1", "violations_passed", "labels_right", "map50"]
    table = found.groupby(["model", "photos", "selection"], sort=False)[figures].agg(_spread).reset_index()
    return table.rename(columns={"macro_f1": "macro F1", "map50": "mean AP"})


def _spread(scores: pd.Series) -> str:
    return f"{scores.mean():.1f} ± {scores.std():.1f}" if scores.count() > 1 else "".join(scores.dropna().astype(str))


def _with_passed(f1: pd.Series, passed: pd.Series) -> pd.Series:
    return (f1.astype(str) + " (" + passed.astype(str) + ")").where(f1.notna())


def markdown(name: str) -> str:
    make = {f.__name__: f for f in (end_to_end, street, crops, table_1, mask_models, ssal)}.get(name.replace("-", "_"))
    table = (make() if make else measured(name)).astype(object).fillna("")
    titles = [title[0].upper() + title[1:].replace("_", " ") for title in table.columns]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [titles, ["---"] * len(titles), *table.values])
