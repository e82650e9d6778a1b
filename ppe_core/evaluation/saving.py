"""Writes figures and tables whole, and alike on every day and system."""

from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from ppe_core.media.files import staged, write_text


def save_figure(figure: Figure, path: Path) -> None:
    with staged(path) as draft:
        figure.savefig(draft, metadata={"Date": None})


def save_table(table: pd.DataFrame, path: Path) -> None:
    write_text(path, table.to_csv(index=False, lineterminator="\n"))
