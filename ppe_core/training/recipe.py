"""A recipe is a TOML file that holds every choice behind a classifier."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import ConfigDict, Field, PositiveFloat, PositiveInt, TypeAdapter, ValidationError, with_config

from ppe_core.data.catalogue import SETS, load
from ppe_core.data.examples import Example, Source, examples
from ppe_core.errors import InputError
from ppe_core.runtime.weights import Spec

RECIPES = {path.stem: path for path in sorted(Path(__file__).with_name("recipes").glob("*.toml"))}


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Recipe:
    model: Spec
    sources: dict[str, Source]  # by data set
    shares: dict[str, dict[str, PositiveFloat]]  # of each batch, by item and class
    seed: Annotated[int, Field(ge=0)]
    steps: PositiveInt
    batch: Annotated[int, Field(ge=2)]
    learning_rate: PositiveFloat
    weight_decay: Annotated[float, Field(ge=0)]
    label_smoothing: Annotated[float, Field(ge=0, lt=1)]
    class_loss_share: Annotated[float, Field(gt=0, le=1)]

    def __post_init__(self) -> None:
        classes = {item.name: set(item.classes) for item in self.model.items}
        named = {name for source in self.sources.values() for name in source.published + source.lacks}
        if self.model.size < 96 or self.model.size % 32:
            raise ValueError("`model.size` must be a multiple of 32, from 96")
        if regions := {item.region for item in self.model.items} - set(self.model.looseness):
            raise ValueError(f"`model.looseness` lacks {', '.join(sorted(regions))}")
        if unknown := named - set(classes):
            raise ValueError(f"`sources` name items that the model lacks: {', '.join(sorted(unknown))}")
        if {name: set(shares) for name, shares in self.shares.items()} != classes:
            raise ValueError("`shares` must name each class of each item, and no other")
        if unknown := set(self.sources) - set(SETS):
            raise ValueError(f"no data set is named {', '.join(sorted(unknown))}")

    @classmethod
    def read(cls, recipe: str | Path, variant: str | None = None, **overrides: object) -> Self:
        """Read a shipped recipe by name, or a file. Overrides that are None are left out."""
        path = RECIPES.get(str(recipe), Path(recipe))
        if not path.is_file():
            raise InputError(f"no recipe {str(recipe)!r}: give {', '.join(RECIPES)} or the path of a .toml file")
        try:
            settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            settings |= {name: value for name, value in overrides.items() if value is not None}
            if variant:
                settings.setdefault("model", {})["variant"] = variant
            return TypeAdapter(cls).validate_python(settings)
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise InputError(f"{path}: {error}") from error
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{path}: {'.'.join(map(str, first['loc'])) or 'recipe'}: {first['msg']}") from error

    def examples(self, root: Path, split: str) -> list[Example]:
        return [
            example
            for name, source in self.sources.items()
            for photo in load(name, root, split)
            for example in examples(photo, source, self.model.items)
        ]
