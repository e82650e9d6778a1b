"""Reads the class names of a user's own labels as items and states."""

import logging
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from ppe_core.data.formats.labels import Label, Photo
from ppe_core.errors import InputError

log = logging.getLogger(__name__)

STATES = ("worn", "missing", "incorrect")
SPELLINGS = {"helmet": "hardhat|helmet", "mask": "(face)?mask", "vest": "(hivis|reflective)?vest", "boots": "boot"}
PHRASES = {
    "worn": "(with|wearing)?{item}(worn|on)?",
    "missing": "(no|non|without|missing){item}|{item}missing",
    "incorrect": "(with)?incorrect{item}|{item}(weared|worn)?incorrect(ly)?",
}
# A bare part, unless it is also boxed where the item is worn. Sets that say `hat` call a bare head `person`.
BARE = {"head": "helmet", "face": "mask", "person": "helmet"}
MAX_COVERED = 0.2  # of the worn items, which may lie in such a box by chance


def renamed(
    photos: list[Photo], items: Collection[str], given: dict[str, str], others: Collection[str] = ()
) -> tuple[list[Photo], dict[str, str]]:
    """The photos with labels named `item/state`, and what each class was read as.

    `given` overrules the guesses, and `others` are further names to take as they are.
    """
    counts = Counter(label.name for photo in photos for label in photo.labels)
    allowed = {f"{item}/{state}" for item in items for state in STATES} | {"person", "ignore", "", *others}
    for name, meaning in given.items():
        if name not in counts:
            raise InputError(f"no label has the class {name!r}; the classes are {', '.join(counts) or 'none'}")
        if meaning not in allowed:
            raise InputError(
                f"{name}={meaning}: expected one of {', '.join(items)}, a slash and one of {', '.join(STATES)}"
            )
    meanings = {name: given.get(name, name if name in others else _guess(name, items)) for name in counts}
    # Beside another word for a helmet, `hat` is a cap.
    hats = (
        []
        if "helmet/worn" in meanings.values()
        else [name for name in counts.keys() - given.keys() if name.lower() == "hat"]
    )
    meanings |= dict.fromkeys(hats, "helmet/worn")
    for name in counts.keys() - given.keys():
        if (item := BARE.get(name.lower())) and (hats or name.lower() != "person"):
            worn = [other for other, meaning in meanings.items() if meaning == f"{item}/worn"]
            if worn and _covered(photos, worn, name) < MAX_COVERED:
                meanings[name] = f"{item}/missing"
    if counts and not any("/" in meaning for meaning in meanings.values()):
        raise InputError(
            f"none of the classes {', '.join(counts)} is an item; name them, as in --classes 0=helmet/worn"
        )
    for name in (name for name in counts if not meanings[name] and name not in given):
        first = next(photo.file for photo in photos if any(label.name == name for label in photo.labels))
        log.warning(
            "left out %d box(es) of the class %r, first in %s; --classes can name it", counts[name], name, first
        )
    known = {name: meaning for name, meaning in meanings.items() if meaning}
    return [
        replace(
            photo, labels=tuple(Label(known[label.name], label.box) for label in photo.labels if label.name in known)
        )
        for photo in photos
    ], known


def _guess(name: str, items: Collection[str]) -> str:
    letters = re.sub(r"[\W_]", "", name.lower())
    for item in items:
        spelling = f"(safety|work)?({SPELLINGS.get(item, re.escape(item.removesuffix('s')))})s?"
        for state, phrase in PHRASES.items():
            if re.fullmatch(phrase.format(item=spelling), letters):
                return f"{item}/{state}"
    return letters if letters in ("person", "ignore") else ""


def _covered(photos: list[Photo], worn: list[str], name: str) -> float:
    """The share of worn items whose box mostly lies in, or mostly holds, one of the class `name`."""
    found = [
        any(other.name == name and other.box.nesting(label.box) > 0.5 for other in photo.labels)
        for photo in photos
        for label in photo.labels
        if label.name in worn
    ]
    return sum(found) / len(found)
