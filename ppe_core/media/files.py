"""Reads settings, and writes outputs whole or not at all and never over an input."""

import os
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from ppe_core.errors import InputError

MAX_STEM = 200  # bytes, which leaves a name room for its number


def read_toml(path: Path) -> dict[str, Any]:
    try:  # text that is pasted from a web page brings no-break spaces
        return tomllib.loads(path.read_text("utf-8-sig").replace("\N{NO-BREAK SPACE}", " "))
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as that") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not TOML: {error}") from error


@contextmanager
def staged(target: Path, overwrite: bool = True) -> Iterator[Path]:
    """A draft to write to, which takes the target's place, or else a numbered one, only if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as folder:
        draft = Path(folder, target.name)
        yield draft
        draft.replace(target if overwrite else free_path(target))


def free_path(wanted: Path) -> Path:
    """The path, numbered if it is taken. For a name that was chosen a while ago."""
    return output_paths([wanted], wanted.parent, wanted.suffix)[wanted] if os.path.lexists(wanted) else wanted


def write_text(target: Path, text: str) -> None:
    with staged(target) as draft:
        draft.write_text(text, "utf-8", errors="backslashreplace")  # a file's name need not be valid text


def output_paths(inputs: Sequence[Path], folder: Path, suffix: str) -> dict[Path, Path]:
    """A path in `folder` for each input: its own name, numbered if another output or an existing file has it."""
    # Windows and macOS ignore case in names.
    taken = {file.name.casefold() for file in folder.glob("*")}
    numbers: dict[str, Iterator[int]] = {}
    outputs = {}
    for path in inputs:
        stem = path.stem
        while len(os.fsencode(stem)) > MAX_STEM:
            stem = stem[:-1]
        name = stem + suffix
        while name.casefold() in taken:
            name = f"{stem}-{next(numbers.setdefault(stem.casefold(), count(2)))}{suffix}"
        taken.add(name.casefold())
        outputs[path] = folder / name
    return outputs
