"""Which of a pool's photos are worth a reviewer's time."""

from collections.abc import Iterable, Sequence
from math import inf

from ppe_core.adaptation.prelabel import Draft
from ppe_core.adaptation.site import Sheet

DOUBT = 0.3  # the paper's limit on a detector's confidence
BUDGET = 200  # photos, for a classifier, whose confidence never falls that low
SAME_LOOK = 8  # of 64 bits: two hashes that differ in no more are near-duplicates


def select(drafts: Iterable[Draft], budget: int | None, known: Sequence[Sheet] = ()) -> list[Draft]:
    """The least confident first, up to a budget or else by the paper's rule, less near-duplicates of any before."""
    chosen: list[Draft] = []
    sheets = list(known)
    # All tie for a new item. By their hashes they are then a random sample, and not the first hour of a camera.
    for draft in sorted(drafts, key=lambda draft: (draft.confidence, draft.sheet.fingerprint)):
        if len(chosen) == budget or draft.confidence >= (inf if budget else DOUBT):
            break
        if not looks_like(draft.sheet, sheets):
            chosen.append(draft)
            sheets.append(draft.sheet)
    return chosen


def looks_like(sheet: Sheet, others: Iterable[Sheet]) -> bool:
    """New weights can find other people in the very same file, and so give it another look."""
    return any(
        other.fingerprint == sheet.fingerprint or (other.look ^ sheet.look).bit_count() <= SAME_LOOK for other in others
    )
