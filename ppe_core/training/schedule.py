"""What every recipe holds, and how one is read from a TOML file."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, PositiveFloat, PositiveInt, TypeAdapter, ValidationError, with_config

from ppe_core.errors import InputError
from ppe_core.media.files import read_toml
from ppe_core.runtime.weights import DETECTOR, find_model, fingerprint

RECIPES = {path.stem: path for path in sorted(Path(__file__).with_name("recipes").glob("*.toml"))}


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, kw_only=True)
class Schedule:
    seed: Annotated[int, Field(ge=0)]
    steps: PositiveInt
    batch: Annotated[int, Field(ge=2)]
    learning_rate: PositiveFloat
    weight_decay: Annotated[float, Field(ge=0)]
    optimiser: Literal["adamw", "muon"] = "adamw"
    start: str | None = None  # weights to carry on from: `detector`, or whatever `--model` takes

    def __post_init__(self) -> None:
        _ = self.start_path  # missing weights show before any download

    @property
    def start_path(self) -> Path | None:
        return DETECTOR if self.start == "detector" else find_model(self.start) if self.start else None

    @property
    def length(self) -> int:
        """The steps of a whole run."""
        return self.steps

    def record(self) -> dict[str, Any]:
        """The recipe as plain data, to be kept with its weights. A path would tell of the machine."""
        return TypeAdapter(type(self)).dump_python(self, mode="json") | {"start": self._start_fingerprint}

    def settings(self) -> dict[str, Any]:
        """The record, less what a header holds anyway."""
        return {name: value for name, value in self.record().items() if name != "model"}

    @cached_property
    def _start_fingerprint(self) -> str | None:
        return fingerprint(self.start_path) if self.start_path else None

    @classmethod
    def read(cls, recipe: str | Path, **overrides: object) -> Self:
        """Read a shipped recipe by name, or a file. Overrides that are None are left out."""
        try:
            return TypeAdapter(cls).validate_python(_merged(read_settings(recipe), overrides))
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{recipe}: {'.'.join(map(str, first['loc'])) or 'recipe'}: {first['msg']}") from error


def read_settings(recipe: str | Path) -> dict[str, Any]:
    """A recipe's settings, laid over those of the shipped recipe that it `extends`."""
    path = RECIPES.get(str(recipe), Path(recipe))
    if not path.is_file():
        raise InputError(f"no recipe {str(recipe)!r}: give {', '.join(RECIPES)} or the path of a .toml file")
    settings = read_toml(path)
    base = settings.pop("extends", None)
    if base not in (None, *RECIPES):
        raise InputError(f"{path}: `extends` takes {', '.join(RECIPES)}")
    return _merged(read_settings(base), settings) if base else settings


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for name, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(name), dict):
            merged[name] = _merged(base[name], value)
        elif value is not None:
            merged[name] = value
    return merged
