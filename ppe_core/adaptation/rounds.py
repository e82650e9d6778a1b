"""A round of a site: fine-tune on its reviewed photos, and compare before and after on those held back."""

from pathlib import Path

import pandas as pd

from ppe_core.adaptation.selection import looks_like
from ppe_core.adaptation.site import Site, as_published
from ppe_core.adaptation.tuning import fine_tune
from ppe_core.errors import InputError
from ppe_core.evaluation.assessment import FOLDER_MAX_SIDE, assess
from ppe_core.evaluation.end_to_end import summarise
from ppe_core.inspector import Inspector
from ppe_core.media.files import staged
from ppe_core.render.terminal import follow_training
from ppe_core.training.loop import CHECKPOINT_NAME, WEIGHTS_NAME

FIGURES = ("macro_f1", "labels_right", "violations_passed")


def train_round(site: Site, device: str, max_steps: int | None = None) -> Path:
    """Write new weights, and return their path. Each round starts from the site's first model, so errors do not add."""
    photos = [site.photo(sheet) for sheet in site.sheets() if sheet.reviewed and not sheet.held_back]
    if not photos:
        raise InputError(f"{site.folder}: no photo to train on is reviewed; run `ppe adapt review`")
    with staged(folder := site.next_round()) as run:
        steps, total = fine_tune(site.first_model, site.settings.items, photos, run, device, max_steps=max_steps)
        follow_training(steps, total, device)
        (run / CHECKPOINT_NAME).unlink()
    return folder / WEIGHTS_NAME


def before_and_after(site: Site, weights: Path) -> pd.DataFrame:
    """End-to-end figures, in percent, on the held-back photos that look like none of the training ones."""
    sheets = [sheet for sheet in site.sheets() if sheet.reviewed]
    trained = [sheet for sheet in sheets if not sheet.held_back]
    photos = [as_published(site.photo(s)) for s in sheets if s.held_back and not looks_like(s, trained)]
    rows = [
        {"item": item, "weights": name, "labels": sum(bool(outcome.label) for outcome in found)}
        | {figure: value for figure, value in summarise(found).items() if figure in FIGURES}
        for name, model in {"before": site.first_model, "after": weights}.items()
        for item, found in assess(Inspector(model=model), photos, FOLDER_MAX_SIDE).outcomes.items()
    ]
    return pd.DataFrame(rows, columns=["item", "weights", "labels", *FIGURES]).sort_values("item", kind="stable")


def worsened(table: pd.DataFrame) -> list[str]:
    """The items whose F1 fell, or of which more violations pass."""
    before, after = (table[table.weights == name].set_index("item")[list(FIGURES)] for name in ("before", "after"))
    change = after.astype(float) - before.astype(float)
    return list(change.index[(change.macro_f1 < 0) | (change.violations_passed > 0)])
