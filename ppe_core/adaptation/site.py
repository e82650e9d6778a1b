"""A site's folder: the photos chosen for review, a sheet of labels for each, and the weights of each round."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError

from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label, Photo
from ppe_core.errors import InputError
from ppe_core.items import Item, State
from ppe_core.media.files import staged, write_text
from ppe_core.runtime.weights import MODELS, find_model, fingerprint

UNANSWERED = "unanswered"  # in place of a class; such a part is neither trained on nor scored
HOLD_BACK_EVERY = 5  # photos
ROUNDS = "round-[0-9][0-9]"
Stored = TypeVar("Stored")


@dataclass(frozen=True)
class Settings:
    model: str  # what every round starts from: a shipped model's name, or a file in the site's folder
    items: tuple[Item, ...]  # under review; the model may lack some
    format: Literal[1] = 1


@dataclass(frozen=True)
class Sheet:
    """One photo's labels. Each is named `item/class`, and its box is the item's body part."""

    file: str  # in the site's `photos`
    fingerprint: str  # of its bytes
    look: int  # a perceptual hash of its people
    width: int
    height: int
    predicted: tuple[Label, ...]
    labels: tuple[Label, ...]
    number: int = 0  # from 1, in the order of adding
    reviewed: bool = False

    @property
    def held_back(self) -> bool:
        return self.number % HOLD_BACK_EVERY == 0

    @property
    def worked_on(self) -> bool:
        return self.reviewed or self.labels != self.predicted


class Site:
    def __init__(self, folder: Path) -> None:
        if not self.is_at(folder):
            raise InputError(f"{folder}: not a site's folder; start one with `ppe adapt select` or `ppe adapt import`")
        self.folder, self.settings = folder, _read(folder / "site.json", Settings)

    @staticmethod
    def is_at(folder: Path) -> bool:
        return (folder / "site.json").is_file()

    @classmethod
    def create(cls, folder: Path, settings: Settings) -> "Site":
        """A site that is there already must have these settings, or no photos. It keeps a copy of unnamed weights."""
        weights = None if settings.model in MODELS else find_model(settings.model)
        if weights:
            settings = replace(settings, model=f"start-{fingerprint(weights)}.safetensors")
        if cls.is_at(folder) and (site := cls(folder)).settings != settings and site.sheets():
            raise InputError(f"{folder}: was started with another model or other items; name a new folder")
        if not cls.is_at(folder) and folder.exists() and any(folder.iterdir()):
            raise InputError(f"{folder}: holds other files; name a new folder for the site")
        if weights:
            _copy(weights, folder / settings.model)
        _write(folder / "site.json", settings)
        return cls(folder)

    def sheets(self) -> list[Sheet]:
        return [_read(path, Sheet) for path in sorted(self.folder.glob("sheets/[0-9]*.json"))]

    def sheet(self, number: int) -> Sheet:
        return _read(self._sheet_path(number), Sheet)

    def save(self, sheet: Sheet) -> None:
        _write(self._sheet_path(sheet.number), sheet)

    def add(self, photos: dict[Path, Sheet]) -> None:
        """Copy photos in. They are numbered, as two folders can hold the same name."""
        last = max((sheet.number for sheet in self.sheets()), default=0)
        for number, (path, sheet) in enumerate(photos.items(), last + 1):
            sheet = replace(sheet, file=f"{number:05}-{sheet.file}", number=number)
            _copy(path, self.photo(sheet).path)
            self.save(sheet)

    def photo(self, sheet: Sheet) -> Photo:
        path, split = self.folder / "photos" / sheet.file, "val" if sheet.held_back else "train"
        return Photo("site", sheet.file, path, split, sheet.width, sheet.height, sheet.labels)

    def next_round(self) -> Path:
        last = max((int(path.name.removeprefix("round-")) for path in self.folder.glob(ROUNDS)), default=0)
        return self.folder / f"round-{last + 1:02}"

    @property
    def first_model(self) -> Path:
        return find_model(self.settings.model if self.settings.model in MODELS else self.folder / self.settings.model)

    @property
    def latest_model(self) -> Path:
        return max(self.folder.glob(f"{ROUNDS}/*.safetensors"), default=None) or self.first_model

    def _sheet_path(self, number: int) -> Path:
        return self.folder / "sheets" / f"{number:05}.json"


def parts_of(label: Label) -> tuple[str, str]:
    """Its item and its class."""
    item, _, answer = label.name.partition("/")
    return item, answer


def unanswered(item: str, box: Box) -> Label:
    return Label(f"{item}/{UNANSWERED}", box)


def as_published(photo: Photo) -> Photo:
    """With labels as the catalogued sets have them: none for what cannot be seen, `ignore` for what is unanswered."""
    stated = [label for label in photo.labels if parts_of(label)[1] in get_args(State)]
    blank = [Label("ignore", label.box) for label in photo.labels if parts_of(label)[1] == UNANSWERED]
    return replace(photo, labels=(*stated, *blank))


def _copy(source: Path, target: Path) -> None:
    with staged(target) as draft:
        shutil.copyfile(source, draft)


def _read(path: Path, kind: type[Stored]) -> Stored:
    try:
        return TypeAdapter(kind).validate_json(path.read_text("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: damaged, or not written by this version of `ppe adapt`") from error


def _write(path: Path, stored: object) -> None:
    write_text(path, TypeAdapter(type(stored)).dump_json(stored).decode())
