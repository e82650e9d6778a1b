"""Writes a run's results to one file, as JSON Lines or Parquet, whole or not at all."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ppe_core.media.files import staged

SUFFIXES = (".jsonl", ".parquet")
GROUP = 1000  # photos in a Parquet row group, which is held in memory

Write = Callable[[dict[str, Any]], object]


@contextmanager
def results_file(path: Path, items: Sequence[str]) -> Iterator[Write]:
    with staged(path, overwrite=False) as draft:
        yield from (_parquet(draft, items) if path.suffix.lower() == ".parquet" else _json_lines(draft))


def _json_lines(path: Path) -> Iterator[Write]:
    with path.open("w", encoding="utf-8") as file:
        yield lambda record: print(json.dumps(record), file=file)


def _parquet(path: Path, items: Sequence[str]) -> Iterator[Write]:
    """A row per photo, nested as its JSON is."""
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    text, number, whole = pa.string(), pa.float64(), pa.int32()
    verdict = pa.struct({"state": text, "confidence": number, "reason": text, "box": pa.list_(whole)})
    verdicts = pa.struct(dict.fromkeys(items, verdict))
    person = pa.struct({"box": pa.list_(whole), "score": number, "compliant": pa.bool_(), "items": verdicts})
    schema = pa.schema({"source": text, "width": whole, "height": whole, "people": pa.list_(person), "error": text})
    rows: list[dict[str, Any]] = []

    def flush() -> None:
        writer.write_table(pa.Table.from_pylist(rows, schema))
        rows.clear()

    def write(record: dict[str, Any]) -> None:
        if len(rows) == GROUP:
            flush()
        rows.append(record | {"source": record["source"].encode(errors="backslashreplace").decode()})

    with ParquetWriter(path, schema) as writer:
        yield write
        flush()
