"""What an unfinished run has checked, so that the same command carries on after a kill."""

import hashlib
import json
import os
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import IO, NamedTuple, Self

from platformdirs import user_cache_path

from ppe_core.batch.entries import Entry
from ppe_core.boxes import Box

KEEP_S = 30 * 24 * 3600  # for a run that is never started again


class Mark(NamedTuple):
    stamp: list[int]  # of the photo when it was checked
    output: str | None  # where its annotated copy went
    offset: int  # of its line: the results of an archive need not fit in memory


class Journal:
    """A context that deletes the journal once its block succeeds. `settings` are all that the results depend on."""

    def __init__(self, settings: object) -> None:
        folder = user_cache_path("ppe") / "journals"
        self.path = folder / hashlib.sha256(ascii(settings).encode()).hexdigest()[:16]
        self._marks: dict[str, Mark] = {}
        self._reader: IO[bytes] | None = None

    def __enter__(self) -> Self:
        with suppress(OSError):  # most runs are new
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            for journal in self.path.parent.iterdir():
                if journal.stat().st_mtime < time.time() - KEEP_S:
                    journal.unlink()
            self._reader = self.path.open("rb")
            self._read(self._reader)
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        if self._reader:
            self._reader.close()
        if kind is None:
            with suppress(OSError):
                self.path.unlink()

    @property
    def outputs(self) -> set[str]:
        return {mark.output for mark in self._marks.values() if mark.output}

    def has(self, photo: Path) -> bool:
        """Whether the photo is as it was when checked, and its annotated copy still there."""
        mark = self._marks.get(os.path.abspath(photo))
        return bool(mark and mark.stamp == stamp(photo) and (not mark.output or os.path.exists(mark.output)))

    def entry(self, photo: Path) -> Entry:
        assert self._reader
        self._reader.seek(self._marks[os.path.abspath(photo)].offset)
        *_, record, heads = json.loads(self._reader.readline())
        return Entry(record, [Box(*head) for head in heads])

    def add(self, photo: Path, before: list[int], output: Path | None, entry: Entry) -> None:
        """`before` is the photo's stamp from before it was read."""
        line = [os.path.abspath(photo), before, output and os.path.abspath(output), entry.record, entry.heads]
        # With a full or read-only home, a run still works, but cannot be carried on.
        with suppress(OSError), self.path.open("a") as file:
            file.write(f"\n{json.dumps(line)}")  # begins a line, also after one that was cut short

    def _read(self, file: IO[bytes]) -> None:
        offset = 0
        for line in file:
            with suppress(ValueError):  # a kill can cut a line short
                photo, before, output, *_ = json.loads(line)
                self._marks[photo] = Mark(before, output, offset)
            offset += len(line)


def stamp(photo: Path) -> list[int]:
    """Changes when the file does."""
    with suppress(OSError):
        status = photo.stat()
        return [status.st_size, status.st_mtime_ns, status.st_ino]
    return []
