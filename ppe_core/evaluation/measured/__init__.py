"""What `ppe evaluate --study` measured for the shipped weights, for docs, app and notebooks to read."""

from pathlib import Path

import pandas as pd


def measured(study: str) -> pd.DataFrame:
    return pd.read_csv(Path(__file__).with_name(f"{study}.csv"))
