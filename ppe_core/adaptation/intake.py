"""How photos come into a site: selected from unlabelled ones, or with labels that they already have."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ppe_core.adaptation.merge import merged
from ppe_core.adaptation.prelabel import Draft, Prelabeller
from ppe_core.adaptation.selection import BUDGET, select
from ppe_core.adaptation.site import UNANSWERED, Settings, Sheet, Site, parts_of, unanswered
from ppe_core.data.class_names import renamed
from ppe_core.data.formats.labels import Photo
from ppe_core.errors import InputError, PhotoError
from ppe_core.items import Item
from ppe_core.policy import required_items
from ppe_core.render.terminal import progress
from ppe_core.runtime.specs import MaskSpec, Spec, read_spec
from ppe_core.runtime.weights import PEER, find_model

log = logging.getLogger(__name__)


def settings_for(model: str, items: str | None = None, new_items: Sequence[str] = ()) -> Settings:
    """Review the named items, or only the new ones (each `name:part`), or else all that the model knows."""
    if (weights := find_model(model)) == PEER:
        raise InputError("the one-stage model cannot be adapted")
    spec = read_spec(weights)
    known = {item.name: item for item in spec.items}
    names = required_items(items, None, known) if items is not None else () if new_items else tuple(known)
    chosen = (*(known[name] for name in names), *(_new_item(text, spec) for text in new_items))
    if len({item.name for item in chosen}) < len(chosen):
        raise InputError("two new items have the same name")
    return Settings(model, chosen)


def add_selected(site: Site, photos: list[Path], budget: int | None) -> int:
    """Add the photos that the latest weights are least sure of, and return how many those are."""
    prelabeller = Prelabeller(site.latest_model, site.settings.items)
    budget = budget or (None if prelabeller.finds_faces else BUDGET)
    chosen = select(_drafts(prelabeller, photos), budget, site.sheets())
    site.add({draft.path: draft.sheet for draft in chosen})
    return len(chosen)


def add_labelled(
    site: Site, photos: list[Photo], classes: dict[str, str], reviewed: bool, overwrite: bool
) -> Counter[str]:
    """Merge existing labels with predictions, and count the photos `added`, `updated` and `kept` as they were.

    `reviewed` labels are taken as complete, so a prediction that none of them confirms is dropped.
    """
    items = site.settings.items
    exported = {f"{item.name}/{name}" for item in items for name in (*item.classes, UNANSWERED)}
    names = {label.name for photo in photos for label in photo.labels}
    photos, meanings = renamed(photos, [item.name for item in items], classes, exported)
    labelled = {meaning.partition("/")[0] for meaning in meanings.values()}
    asked = [item for item in items if item.name in labelled]
    given = {photo.path: photo.labels for photo in photos}
    prelabeller, known = Prelabeller(site.latest_model, items), {sheet.fingerprint: sheet for sheet in site.sheets()}
    added: dict[str, tuple[Path, Sheet]] = {}
    counts: Counter[str] = Counter()
    for draft in _drafts(prelabeller, given):
        old = known.get(draft.sheet.fingerprint)
        if draft.sheet.fingerprint in added or (old and old.worked_on and not overwrite):
            counts["kept"] += 1
            continue
        if old and names and names <= exported:  # back from another tool, where a guess was removed on purpose
            labels = merged(draft, given[draft.path], items, own_boxes=True)[0]
        else:
            labels, guesses = merged(draft, given[draft.path], asked, own_boxes=prelabeller.finds_faces)
            others = [label for label in (old or draft.sheet).labels if parts_of(label)[0] not in labelled]
            if reviewed and not (old and old.reviewed):
                others = [unanswered(parts_of(guess)[0], guess.box) for guess in others]
            labels += others if reviewed else guesses + others
        sheet = replace(old or draft.sheet, labels=tuple(labels), reviewed=reviewed)
        if old:
            site.save(sheet)
        else:
            added[sheet.fingerprint] = draft.path, sheet
        counts["updated" if old else "added"] += 1
    site.add(dict(added.values()))
    return counts


def _drafts(prelabeller: Prelabeller, photos: Iterable[Path]) -> Iterator[Draft]:
    for path in progress(photos, "Pre-labelling"):
        try:
            yield prelabeller(path)
        except PhotoError as error:
            log.warning("%s; left out", error)


def _new_item(text: str, spec: Spec | MaskSpec) -> Item:
    if isinstance(spec, MaskSpec):
        raise InputError("a mask detector cannot learn another item; adapt the default model")
    (name, _, part), alike = text.partition(":"), {str(item.part): item for item in spec.items}
    if not re.fullmatch("[a-z]+", name) or part not in alike:
        raise InputError(f"{text}: expected a name in small letters, a colon and one of {', '.join(alike)}")
    if name in (item.name for item in spec.items):
        raise InputError(f"the model knows {name} already; name it in --items")
    return replace(alike[part], name=name, classes=("worn", "missing", "hidden"))
