"""From the names of catalogued sets and labelled folders to their metrics, plots and galleries."""

import json
from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import Any

from ppe_core.data.catalogue import SCORED_SETS, SETS
from ppe_core.data.class_names import renamed
from ppe_core.data.download import fetched
from ppe_core.data.formats.folder import read_folder
from ppe_core.errors import InputError
from ppe_core.evaluation.assessment import FOLDER_MAX_SIDE, assess
from ppe_core.evaluation.report import write_report
from ppe_core.inspector import Inspector
from ppe_core.media.files import write_text


def score(
    inspector: Inspector,
    names: Sequence[str],
    root: Path,
    out: Path,
    *,
    split: str | None = None,
    label_format: str | None = None,
    classes: dict[str, str] | None = None,
) -> dict[str, dict[str, Any]]:
    """The metrics of each set or folder, or else of the scored sets. They are written to `out`, with the plots.

    Without a `split`, a set gives its test split and a folder all its photos. `label_format` and `classes` say how to
    read a folder. All labels are read before any photo is checked, so that a mistake shows before the wait.
    """
    photos, set_split = {}, split or "test"
    metrics: dict[str, dict[str, Any]] = {}
    for name in names or [name for name in SCORED_SETS if SETS[name].entries(set_split)]:
        if names and Path(name).is_dir():
            if name in SETS:
                raise InputError(f"{name} is both a set and a folder here; write ./{name} for the folder")
            found = [photo for photo in read_folder(Path(name), label_format) if split in (None, photo.split)]
            photos[name], meanings = renamed(found, inspector.items, classes or {})
            metrics[name] = {"classes": meanings}
        elif name in SETS:
            photos[name], metrics[name] = fetched(name, root, set_split), {}
        else:
            raise InputError(f"{name}: neither a folder nor one of the sets {', '.join(SETS)}")
        if not photos[name]:
            raise InputError(f"{name} has no {set_split} split")
    for number, name in enumerate(photos, 1):
        assessment = assess(inspector, photos[name], inf if name in SETS else FOLDER_MAX_SIDE)
        metrics[name] |= assessment.metrics()
        write_report(assessment, out / f"{number}-{photos[name][0].dataset}" if len(photos) > 1 else out)
    write_text(out / "metrics.json", json.dumps(metrics, indent=2))
    return metrics
