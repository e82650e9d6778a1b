"""Rewrites the tables of results.md from the measured files: `python docs/tables.py`."""

import re
from pathlib import Path

import pandas as pd

from ppe_core.evaluation.measured import measured

PAGE = Path(__file__).with_name("results.md")
TABLE = re.compile(r"(<!-- ([\w-]+) -->\n)(?:\|.*\n)*")


def end_to_end() -> pd.DataFrame:
    found = measured("end-to-end").dropna(subset="macro_f1")
    found["score"] = found.macro_f1.astype(str) + " (" + found.violations_passed.astype(str) + ")"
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
    return runs.agg(lambda scores: f"{scores.mean():.1f} ± {scores.std():.1f}").reset_index()


def markdown(name: str) -> str:
    make = {"end-to-end": end_to_end, "street": street, "crops": crops, "table-1": table_1}.get(name)
    table = (make() if make else measured(name)).astype(object).fillna("")
    titles = [title.replace("_", " ").capitalize() for title in table.columns]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [titles, ["---"] * len(titles), *table.values])


def rewritten() -> str:
    return TABLE.sub(lambda found: found[1] + markdown(found[2]), PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(rewritten(), "utf-8")
