"""Checks two photos at a time, each on half the cores, which takes a quarter less time than one on all of them."""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from ppe_core.batch.entries import Entry
from ppe_core.inspector import Inspector
from ppe_core.runtime.backends import LANES

AHEAD = 24  # photos, so that a crowd in one lane does not hold up the other


def in_lanes(inspector: Inspector, photos: Iterable[Path], drawn: bool) -> Generator[Entry, None, None]:
    """Each photo's entry, in their order."""
    lanes, waiting = ThreadPoolExecutor(LANES), deque[Future[Entry]]()
    try:
        for photo in photos:
            waiting.append(lanes.submit(Entry.of, inspector, photo, drawn))
            if len(waiting) > AHEAD:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        lanes.shutdown(cancel_futures=True)
