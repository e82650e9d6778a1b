"""A run over many photos: replays what its journal holds, checks the rest, and saves their annotated copies."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from ppe_core.batch.entries import Entry
from ppe_core.batch.journal import Journal, stamp
from ppe_core.media.files import free_path, output_paths, staged
from ppe_core.render.terminal import STDERR

Check = Callable[[Sequence[Path], bool], Generator[Entry, None, None]]  # photos, and whether to draw them


def entries(photos: Sequence[Path], check: Check, journal: Journal, out: Path | None) -> Iterator[Entry]:
    """One for each photo, in their order. A photo that cannot be read is tried again by the next run."""
    copies = journal.outputs  # which lie among the photos if `out` is their own folder
    photos = [photo for photo in photos if os.path.abspath(photo) not in copies]
    stamps = {photo: stamp(photo) for photo in photos if not journal.has(photo)}
    if len(stamps) < len(photos):
        STDERR.out(f"Carrying on: {len(photos) - len(stamps):,} photos were checked before.", highlight=False)
    outputs = output_paths(list(stamps), out, ".jpg") if out else {}
    with closing(check(list(stamps), bool(out))) as checked:
        for photo in photos:
            entry = (next(checked) if photo in stamps else journal.entry(photo)).named(photo)
            if photo in stamps and not entry.error:
                output = out and free_path(outputs[photo])  # another run may share the folder
                # In this order, a kill leaves no copy that the journal does not know of.
                journal.add(photo, stamps[photo], output, entry)
                if output:
                    with staged(output, overwrite=False) as draft:
                        draft.write_bytes(entry.picture)
            yield entry
