"""A recipe is a TOML file that holds every choice behind a network."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, PositiveFloat, PositiveInt, TypeAdapter, ValidationError, with_config

from ppe_core.data.catalogue import SETS
from ppe_core.data.download import fetched
from ppe_core.data.examples import Example, Source, examples
from ppe_core.data.scenes import Scene, SceneSource, scene
from ppe_core.errors import InputError
from ppe_core.runtime.weights import CLASSIFIERS, DETECTOR, Spec, fingerprint

RECIPES = {path.stem: path for path in sorted(Path(__file__).with_name("recipes").glob("*.toml"))}
STARTS = {"detector": DETECTOR, **CLASSIFIERS}

Share = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=96, multiple_of=32)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, kw_only=True)
class Schedule:
    seed: Annotated[int, Field(ge=0)]
    steps: PositiveInt
    batch: Annotated[int, Field(ge=2)]
    learning_rate: PositiveFloat
    weight_decay: Annotated[float, Field(ge=0)]
    optimiser: Literal["adamw", "muon"] = "adamw"
    start: str | None = None  # weights to carry on from: a shipped model's name, or a path

    def __post_init__(self) -> None:
        if self.start_path and not self.start_path.is_file():
            raise ValueError(f"no weights {self.start!r} to start from: give {', '.join(STARTS)} or a path")

    @property
    def start_path(self) -> Path | None:
        return STARTS.get(self.start, Path(self.start)) if self.start else None

    def record(self) -> dict[str, Any]:
        """The recipe as plain data, to be kept with its weights. A path would tell of the machine."""
        return TypeAdapter(type(self)).dump_python(self, mode="json") | {"start": self._start_fingerprint}

    @cached_property
    def _start_fingerprint(self) -> str | None:
        return fingerprint(self.start_path) if self.start_path else None

    @classmethod
    def read(cls, recipe: str | Path, **overrides: object) -> Self:
        """Read a shipped recipe by name, or a file. Overrides that are None are left out."""
        try:
            return TypeAdapter(cls).validate_python(_merged(_settings(recipe), overrides))
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{recipe}: {'.'.join(map(str, first['loc'])) or 'recipe'}: {first['msg']}") from error


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, kw_only=True)
class Recipe(Schedule):
    """For a classifier."""

    model: Spec
    sources: dict[str, Source]  # by data set
    shares: dict[str, dict[str, PositiveFloat]]  # of each batch, by item and class
    label_smoothing: Annotated[float, Field(ge=0, lt=1)]
    class_loss_share: Annotated[float, Field(gt=0, le=1)]
    frozen: Literal["early", "trunk"] = "early"  # with a frozen trunk, the layers after it start anew
    mine: bool = False  # draw more often what `start` gets wrong
    blend: Share = 0  # the share of `start` in the final weights: their mean errs less than either
    drawn_masks: Share = 0  # of each batch: bare faces with a mask drawn on

    def __post_init__(self) -> None:
        super().__post_init__()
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
        if (self.mine or self.blend) and not self.start:
            raise ValueError("`mine` and `blend` need weights to `start` from")
        _check_sets(self.sources)

    def examples(self, root: Path, split: str, sets: Sequence[str] = ()) -> list[Example]:
        """From the named sets, or else from all of the recipe's own."""
        return [
            example
            for name in sets or self.sources
            for photo in fetched(name, root, split)
            for example in examples(photo, self.sources.get(name, Source()), self.model.items)
        ]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, kw_only=True)
class DetectorRecipe(Schedule):
    architecture: Literal["yolo11n", "yolo11s", "yolo11m"]  # if there is no `start`
    size: Side  # a photo's longer side in serving
    canvas: Side  # a training image's side; a smaller one shows a part of the photo, at the same scale
    mosaics: Share  # of the images, which show four photos in place of one
    sources: dict[str, SceneSource]
    frozen_layers: Annotated[int, Field(ge=0, le=23)] = 0
    confirmed_weight: PositiveFloat = 1  # how much more often to draw a photo with a head that the detector doubted

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_sets(self.sources)

    def scenes(self, root: Path, split: str) -> list[Scene]:
        return [scene(photo, source) for name, source in self.sources.items() for photo in fetched(name, root, split)]


def read_recipe(recipe: str | Path, **overrides: object) -> Recipe | DetectorRecipe:
    kind = DetectorRecipe if "architecture" in _settings(recipe) else Recipe
    return kind.read(recipe, **overrides)


def _settings(recipe: str | Path) -> dict[str, Any]:
    """A recipe's settings, laid over those of the shipped recipe that it `extends`."""
    path = RECIPES.get(str(recipe), Path(recipe))
    if not path.is_file():
        raise InputError(f"no recipe {str(recipe)!r}: give {', '.join(RECIPES)} or the path of a .toml file")
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: {error}") from error
    base = settings.pop("extends", None)
    if base not in (None, *RECIPES):
        raise InputError(f"{path}: `extends` takes {', '.join(RECIPES)}")
    return _merged(_settings(base), settings) if base else settings


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for name, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(name), dict):
            merged[name] = _merged(base[name], value)
        elif value is not None:
            merged[name] = value
    return merged


def _check_sets(sources: dict[str, Any]) -> None:
    if not sources:
        raise ValueError("`sources` names no data set")
    if unknown := set(sources) - set(SETS):
        raise ValueError(f"no data set is named {', '.join(sorted(unknown))}")
