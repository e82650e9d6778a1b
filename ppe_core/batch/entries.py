"""One photo's result without its pixels: small enough to queue, to send between machines and to keep in a journal."""

import io
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from ppe_core.boxes import Box
from ppe_core.errors import PhotoError
from ppe_core.inspector import Inspector
from ppe_core.results import Inspection, Person, Verdict


class Entry(NamedTuple):
    record: dict[str, Any]  # the photo's JSON
    heads: list[Box]  # which that leaves out, and a report blurs
    picture: bytes = b""  # the annotated photo, as a JPEG

    @classmethod
    def of(cls, inspector: Inspector, photo: Path, drawn: bool) -> Self:
        try:
            inspection, picture = inspector.check(photo), io.BytesIO()
        except PhotoError as error:
            return cls(error.to_dict(), [])
        if drawn:
            inspection.annotated().save(picture, "JPEG", quality=92)
        return cls(inspection.to_dict(), [p.head or p.box for p in inspection.people], picture.getvalue())

    def named(self, photo: Path) -> Self:
        """As the user named the photo, who may be in another folder than whoever checked it."""
        return self._replace(record=self.record | {"source": str(photo)})

    @property
    def error(self) -> PhotoError | None:
        return PhotoError(self.record["source"], self.record["error"]) if "error" in self.record else None

    def inspection(self, required: tuple[str, ...]) -> Inspection:
        """With a blank photo, which takes no memory."""
        people = [
            Person(Box(*p["box"]), p["score"], {n: Verdict.from_dict(v) for n, v in p["items"].items()}, required, head)
            for p, head in zip(self.record["people"], self.heads, strict=True)
        ]
        blank = np.broadcast_to(np.uint8(0), (self.record["height"], self.record["width"], 3))
        return Inspection(self.record["source"], people, blank)
