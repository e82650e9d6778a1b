"""A recipe holds every choice behind a network. There is a kind for each kind of network."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, PositiveFloat, PositiveInt, with_config

from ppe_core.data.catalogue import SETS, Photo
from ppe_core.data.download import fetched
from ppe_core.data.examples import Example, Source, examples
from ppe_core.data.scenes import Scene, SceneSource, face_scene, scene
from ppe_core.errors import InputError
from ppe_core.runtime.specs import INGREDIENTS, MaskSpec, Spec
from ppe_core.training.schedule import Schedule, read_settings

Share = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=96, multiple_of=32)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, kw_only=True)
class TeacherSchedule:
    steps: PositiveInt
    learning_rate: PositiveFloat
    optimiser: Literal["adamw", "muon"] = "adamw"


@dataclass(frozen=True, kw_only=True)
class Lessons(Schedule):
    """For a classifier, wherever its crops come from."""

    model: Spec
    shares: dict[str, dict[str, PositiveFloat]]  # of each batch, by item and class
    label_smoothing: Annotated[float, Field(ge=0, lt=1)]
    class_loss_share: Annotated[float, Field(gt=0, le=1)]
    frozen: Literal["nothing", "early", "trunk"] = "early"  # with a frozen trunk, the layers after it start anew
    mine: bool = False  # draw more often what `start` gets wrong
    blend: Share = 0  # the share of `start` in the final weights: their mean errs less than either
    teacher: TeacherSchedule | None = None
    keep: bool = False  # where there is no label, keep to what `start` says
    unlabelled: Share = 0  # of each batch: crops that only the teacher or `start` answers for
    drawn_masks: Share = 0  # of each batch: bare faces with a mask drawn on

    @property
    def length(self) -> int:
        return self.steps + (self.teacher.steps if self.teacher else 0)


@dataclass(frozen=True, kw_only=True)
class Recipe(Lessons):
    """For a classifier, from catalogued sets."""

    sources: dict[str, Source]  # by data set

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
        if (self.mine or self.blend or self.keep) and not self.start:
            raise ValueError("`mine`, `blend` and `keep` need weights to `start` from")
        if self.keep and self.teacher:
            raise ValueError("give `keep` or a `teacher`, not both")
        _check_sets(self.sources)

    def examples(self, root: Path, split: str, sets: Sequence[str] = ()) -> list[Example]:
        """From the named sets, or else from all of the recipe's own."""
        photos = (photo for name in sets or self.sources for photo in fetched(name, root, split))
        return self.examples_in(photos, unlabelled=split == "train" and self.unlabelled > 0)

    def examples_in(self, photos: Iterable[Photo], unlabelled: bool = False) -> list[Example]:
        """From catalogued photos, each read as the recipe reads its set."""
        return [
            example
            for photo in photos
            for example in examples(photo, self.sources.get(photo.dataset, Source()), self.model.items, unlabelled)
        ]


@dataclass(frozen=True, kw_only=True)
class SceneRecipe(Schedule):
    """For a network that sees whole photos."""

    canvas: Side  # a training image's side; a smaller one shows a part of the photo, at the same scale
    mosaics: Share  # of the images, which show four photos in place of one

    @property
    def side(self) -> int:
        """A photo's longer side in serving."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class DetectorRecipe(SceneRecipe):
    architecture: Literal["yolo11n", "yolo11s", "yolo11m"]  # if there is no `start`
    size: Side
    sources: dict[str, SceneSource]
    frozen_layers: Annotated[int, Field(ge=0, le=23)] = 0
    confirmed_weight: PositiveFloat = 1  # how much more often to draw a photo with a head that the detector doubted

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_sets(self.sets)

    @property
    def side(self) -> int:
        return self.size

    @property
    def sets(self) -> list[str]:
        return list(self.sources)

    def scenes(self, root: Path) -> list[Scene]:
        return [scene(photo, source) for name, source in self.sources.items() for photo in fetched(name, root, "train")]


@dataclass(frozen=True, kw_only=True)
class MaskRecipe(SceneRecipe):
    model: MaskSpec
    sources: dict[str, Annotated[float, Field(ge=0)]]  # by data set, how often each of its photos is drawn
    transfer_from: str = "wider-val"

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_ingredients(self.model.ingredients)

    @property
    def side(self) -> int:
        return self.model.size

    @property
    def sets(self) -> list[str]:
        weights = self.sources | ({self.transfer_from: 1} if "transfer" in self.model.ingredients else {})
        return [name for name, weight in weights.items() if weight]

    def scenes(self, root: Path) -> list[Scene]:
        return [face_scene(photo, self.model.item) for name in self.sets for photo in fetched(name, root, "train")]

    def without(self, ingredients: Collection[str]) -> Self:
        self._check_ingredients(ingredients)
        kept = tuple(name for name in self.model.ingredients if name not in ingredients)
        sources = self.sources | ({self.transfer_from: 0} if "transfer" in ingredients else {})
        return replace(self, model=replace(self.model, ingredients=kept), sources=sources)

    def _check_ingredients(self, names: Collection[str]) -> None:
        known = INGREDIENTS[self.model.architecture]
        if unknown := [name for name in names if name not in known]:
            raise InputError(f"{self.model.architecture} has no ingredient {unknown[0]!r}, only {', '.join(known)}")


def read_recipe(recipe: str | Path, **overrides: object) -> Recipe | DetectorRecipe | MaskRecipe:
    settings = read_settings(recipe)
    kind = DetectorRecipe if "architecture" in settings else MaskRecipe if "canvas" in settings else Recipe
    return kind.read(recipe, **overrides)


def _check_sets(names: Collection[str]) -> None:
    if not names:
        raise ValueError("`sources` names no data set")
    if unknown := set(names) - set(SETS):
        raise ValueError(f"no data set is named {', '.join(sorted(unknown))}")
