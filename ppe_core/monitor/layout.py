"""A camera's zones and counting line. Points are (x, y) in fractions of the upright picture, from its top left."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Self

import cv2
import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from ppe_core.errors import InputError
from ppe_core.media.files import read_toml
from ppe_core.policy import required_items


def _fraction(value: float) -> float:
    if not 0 <= value <= 1:
        raise ValueError(f"{value:g} is not from 0 to 1; divide pixels by the picture's width or height")
    return value


Point = tuple[Annotated[float, AfterValidator(_fraction)], Annotated[float, AfterValidator(_fraction)]]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Zone(_Table):
    name: Annotated[str, Field(min_length=1)]
    corners: Annotated[list[Point], Field(min_length=3)]
    require: list[str] | str | None = None
    policy: str | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.require is None) == (self.policy is None):
            raise ValueError("give either `require` or a `policy`")
        if not cv2.contourArea(np.array(self.corners, np.float32)):
            raise ValueError("the corners enclose nothing; list them in order around the zone")
        return self

    def holds(self, point: Point) -> bool:
        return cv2.pointPolygonTest(np.array(self.corners, np.float32), point, False) >= 0

    def required(self, known: Collection[str]) -> tuple[str, ...]:
        try:
            return () if self.require == [] else required_items(self.require, self.policy, known)
        except InputError as error:
            raise InputError(f"zone {self.name!r}: {error}") from error


class Line(_Table):
    ends: tuple[Point, Point]
    inside: Point  # anywhere on the side that counts as `in`

    @model_validator(mode="after")
    def _check(self) -> Self:
        if abs(_turn(*self.ends, self.inside)) < 1e-6:
            raise ValueError("the ends must differ, and `inside` must lie to one side of them")
        return self

    def is_inside(self, point: Point) -> bool:
        return _turn(*self.ends, point) * _turn(*self.ends, self.inside) > 0

    def lies_between(self, start: Point, end: Point) -> bool:
        """For points on its two sides: whether the way between them meets the line, and does not pass its ends."""
        return _turn(start, end, self.ends[0]) * _turn(start, end, self.ends[1]) <= 0


class Layout(_Table):
    zones: list[Zone] = []
    line: Line | None = None
    only_zones: bool = False  # nothing is required outside them

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.only_zones and not self.zones:
            raise ValueError("`only_zones` needs zones")
        return self

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        try:
            return cls.model_validate(read_toml(Path(path)))
        except ValidationError as error:
            first = error.errors()[-1]  # a misspelt name comes after the lack that it causes
            place = " ".join(str(part + 1) if isinstance(part, int) else part for part in first["loc"])
            raise InputError(f"{path}: {place or 'layout'}: {first['msg'].removeprefix('Value error, ')}") from error


def _turn(a: Point, b: Point, c: Point) -> float:
    """Its sign tells on which side of the line from `a` to `b` the point `c` lies."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
