"""A video's summary as a chart, and as files."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ppe_core.media.files import staged, write_text
from ppe_core.render.words import RED, SLATE, noun

if TYPE_CHECKING:
    from ppe_core.monitor import Summary

FILES = ("summary.json", "timeline.csv", "timeline.png")
MARKERS = "os^Dv"  # so that lines do not differ by colour alone


def write_summary(summary: "Summary", folder: Path) -> list[Path]:
    as_json, as_csv, picture = paths = [folder / name for name in FILES]
    write_text(as_json, json.dumps(summary.to_dict(), indent=2) + "\n")
    write_text(as_csv, pd.DataFrame(summary.timeline).to_csv(index=False, lineterminator="\n"))
    with staged(picture) as draft:
        chart(summary).savefig(draft, dpi=120)
    return paths


def chart(summary: "Summary") -> Figure:
    figure = Figure((9, 6.5 if summary.flow else 4.8), layout="constrained")
    rates, people, *flow = panels = figure.subplots(3 if summary.flow else 2, sharex=True)
    rows = pd.DataFrame(summary.timeline or [{"start_s": 0, "end_s": 1}], dtype=float)
    unit, seconds = next(
        (u, s) for u, s in (("hours", 3600), ("minutes", 60), ("seconds", 1)) if s == 1 or summary.seconds > 5 * s
    )
    middles, width = (rows.start_s + rows.end_s) / 2 / seconds, (rows.end_s - rows.start_s) / seconds

    for index, item in enumerate(summary.items):
        style = {"marker": MARKERS[index % len(MARKERS)], "markersize": max(3, 9 - 2 * index), "fillstyle": "none"}
        rates.plot(middles, rows.get(f"{item}_rate", [None]), label=noun(item), **style)
    rates.set(ylabel="Wearing, where seen", ylim=(-0.08, 1.08))
    rates.yaxis.set_major_formatter(PercentFormatter(1))

    people.bar(middles, rows.get("in_view", 0), width, color=SLATE, alpha=0.35, label="in view")
    if summary.alerts:
        people.plot(middles, rows.alerts.where(rows.alerts > 0), "x", color=RED, markeredgewidth=2, label="alerts")
    people.set(ylabel="People")
    for panel in flow:
        panel.bar(middles, rows.get("in", 0), width, label="in")
        panel.bar(middles, -rows.get("out", 0), width, hatch="//", label="out")
        panel.yaxis.set_major_formatter(lambda count, _: f"{abs(count):g}")
        panel.set(ylabel="Crossings")
    for panel in (people, *flow):
        panel.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    for panel in panels:
        panel.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
        panel.spines[["top", "right"]].set_visible(False)
    panels[-1].set(xlabel=f"Time in {unit}", xlim=(0, None))
    return figure
