"""Writes an assessment as plots and a gallery. None is in a photo format, so none can be taken for data."""

from html import escape
from pathlib import Path

import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure
from PIL import Image, ImageDraw

from ppe_core.evaluation.assessment import Assessment
from ppe_core.evaluation.end_to_end import Outcome, as_labelled, summarise
from ppe_core.evaluation.saving import save_figure
from ppe_core.media.files import write_text
from ppe_core.media.photos import read_photo
from ppe_core.regions import cut, window
from ppe_core.render.html import image_tag

SHOWN = 12  # errors of each kind, per item
TILE, LOOSENESS = 176, 2.0
PAGE = """<!doctype html><meta charset="utf-8"><title>Worst errors</title>
<style>body { font-family: sans-serif; margin: 2em } small { display: block; overflow-wrap: anywhere; color: #555 }
figure { display: inline-block; width: 176px; margin: 0 12px 16px 0; vertical-align: top }</style>
<h1>Worst errors</h1><p>The most confident first. Some will be errors in the labels.</p>"""


def write_report(assessment: Assessment, folder: Path) -> None:
    if not assessment.outcomes:
        return
    save_figure(confusion_matrices(assessment), folder / "confusion.svg")
    save_figure(precision_recall(assessment), folder / "precision-recall.svg")
    write_text(folder / "errors.html", gallery(assessment))


def confusion_matrices(assessment: Assessment) -> Figure:
    figure = _row_of_plots(len(assessment.outcomes))
    for axes, (item, found) in zip(figure.axes, assessment.outcomes.items(), strict=True):
        counts = pd.DataFrame(summarise(found)["confusion"]).T
        states = sorted({*counts.index, *counts.columns} - {"unlabelled", "no verdict"})
        counts = counts.reindex(index=[*states, "unlabelled"], columns=[*states, "no verdict"]).fillna(0).astype(int)
        sns.heatmap(counts, annot=True, fmt=",", cmap="Blues", vmin=0, cbar=False, ax=axes)
        axes.set(title=item, xlabel="verdict", ylabel="label")
    return figure


def precision_recall(assessment: Assessment) -> Figure:
    figure = _row_of_plots(len(assessment.curves))
    for axes, (item, curves) in zip(figure.axes, assessment.curves.items(), strict=True):
        sns.lineplot(curves[curves["size"] == "all"], x="recall", y="precision", hue="state", style="state", ax=axes)
        axes.set(title=f"{item}, IoU 0.5", xlim=(0, 1), ylim=(-0.02, 1.02))
    return figure


def gallery(assessment: Assessment) -> str:
    page = [PAGE]
    for item, found in assessment.outcomes.items():
        wrong = [outcome for outcome in as_labelled(found) if outcome.label != outcome.said]
        wrong.sort(key=lambda outcome: (outcome.confidence or 0, outcome.box.area), reverse=True)
        for kind in ("violations passed", "other wrong states", "labels without a verdict", "verdicts without a label"):
            if errors := [outcome for outcome in wrong if _kind(outcome) == kind]:
                page += [f"<h2>{escape(item.capitalize())}: {kind} ({len(errors):,})</h2>", *map(_tile, errors[:SHOWN])]
    return "\n".join(page if len(page) > 1 else [PAGE, "<p>There are none.</p>"])


def _kind(error: Outcome) -> str:
    if error.label and error.said:
        return "violations passed" if error.said == "worn" else "other wrong states"
    return "labels without a verdict" if error.label else "verdicts without a label"


def _tile(error: Outcome) -> str:
    around = window(error.box, LOOSENESS)
    image = Image.fromarray(cut(read_photo(error.photo.path), around, TILE))
    ImageDraw.Draw(image).rectangle(error.box.within(around, TILE), outline="magenta", width=2)
    said = f"said {error.said} ({error.confidence:.0%})" if error.said else "no verdict"
    caption = f"{f'labelled {error.label}' if error.label else 'no label'}, {said}"
    file = f"<small>{escape(error.photo.file)}</small>"
    return f"<figure>{image_tag(image, caption)}<figcaption>{caption}{file}</figcaption></figure>"


def _row_of_plots(count: int) -> Figure:
    figure = Figure((4.5 * count, 4), layout="constrained")
    figure.subplots(1, count)
    return figure
