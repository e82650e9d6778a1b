"""What every label format is read into, and the checks that they share."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ppe_core.boxes import Box
from ppe_core.errors import InputError

Size = tuple[int, int]
JOINERS = dict.fromkeys((0x200C, 0x200D))  # not printable by themselves, but a part of Persian words and of emoji


@dataclass(frozen=True)
class Label:
    name: str
    box: Box


@dataclass(frozen=True)
class Photo:
    dataset: str
    file: str
    path: Path
    split: str
    width: int
    height: int
    labels: tuple[Label, ...]
    event: str | None = None
    subject_lacks: tuple[str, ...] = ()  # items that the largest person is known not to wear

    def states(self, item: str) -> list[tuple[str, Box]]:
        """The labels of one item, which are named `item/state`."""
        prefix = f"{item}/"
        return [(label.name.removeprefix(prefix), label.box) for label in self.labels if label.name.startswith(prefix)]


def clipped(labels: Iterable[Label], size: Size) -> tuple[Label, ...]:
    """The labels cut to the photo, without repeats and boxes of no area."""
    frame = Box(0.0, 0.0, *map(float, size))
    inside = (Label(label.name, label.box & frame) for label in labels)
    return tuple(dict.fromkeys(label for label in inside if label.box.area))


def class_name(value: object, where: str) -> str:
    """The name as a user would type it: with plain, single spaces, and each accent joined to its letter."""
    name = " ".join(composed(str(value)).split()) if isinstance(value, str | int) else ""
    if not name or not name.translate(JOINERS).isprintable():
        raise InputError(f"{where}: expected a class name, not {value!r}")
    return name


def composed(name: str) -> str:
    """macOS keeps accents apart from their letters, so names that look the same can differ."""
    return unicodedata.normalize("NFC", name)


def number(value: object, where: str) -> float:
    try:
        if math.isfinite(result := float(str(value))):
            return result
    except ValueError:
        pass
    raise InputError(f"{where}: expected a number such as 0.5, not {value!r}")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
