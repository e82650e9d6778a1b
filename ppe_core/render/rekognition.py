"""An inspection in the shape of Amazon Rekognition's `DetectProtectiveEquipment` response."""

from collections.abc import Sequence
from typing import Any

from ppe_core.boxes import Box
from ppe_core.errors import InputError
from ppe_core.policy import complies
from ppe_core.results import Inspection, Person, Verdict

# Our item and Rekognition's body part, by its type of equipment. It has no vests or boots, and we have no hands.
TYPES = {"FACE_COVER": ("mask", "FACE"), "HEAD_COVER": ("helmet", "HEAD"), "HAND_COVER": ("", "")}
LISTS = {True: "PersonsWithRequiredEquipment", False: "PersonsWithoutRequiredEquipment", None: "PersonsIndeterminate"}
FLOOR = 50  # the confidence under which Rekognition returns nothing


def as_rekognition(inspection: Inspection, required: Sequence[str] = (), min_confidence: float = 80) -> dict[str, Any]:
    """With `required` types of equipment, it has a `Summary`, in which less confident verdicts are indeterminate."""
    if unknown := [kind for kind in required if kind not in TYPES]:
        raise InputError(f"unknown type of equipment {unknown[0]!r}; choose from {', '.join(TYPES)}")
    if not 0 <= min_confidence <= 100:
        raise InputError(f"the confidence must be from 0 to 100, not {min_confidence}")
    people = [person for person in inspection.people if 100 * person.score >= FLOOR]
    response: dict[str, Any] = {
        "ProtectiveEquipmentModelVersion": "ppe-checker",
        "Persons": [{"Id": index, **_person(person, inspection)} for index, person in enumerate(people)],
    }
    if required:
        statuses = [_status(person, required, max(FLOOR, min_confidence)) for person in people]
        response["Summary"] = {
            name: [i for i, s in enumerate(statuses) if s is status] for status, name in LISTS.items()
        }
    return response


def _person(person: Person, inspection: Inspection) -> dict[str, Any]:
    parts = []
    for kind, (_, part) in TYPES.items():
        if (verdict := _sure(person, kind, FLOOR)) and verdict.box and verdict.confidence:
            confidence = {"Confidence": 100 * verdict.confidence}
            covers = {"CoversBodyPart": {"Value": verdict.state == "worn", **confidence}}
            found = {"Type": kind, **confidence, "BoundingBox": _fractions(verdict.box, inspection), **covers}
            parts.append({"Name": part, **confidence, "EquipmentDetections": [found] * (verdict.state != "missing")})
    return {"Confidence": 100 * person.score, "BoundingBox": _fractions(person.box, inspection), "BodyParts": parts}


def _status(person: Person, required: Sequence[str], limit: float) -> bool | None:
    verdicts = (_sure(person, kind, limit) for kind in required)
    return complies([v.state if v else "unknown" for v in verdicts]) if 100 * person.score >= limit else None


def _sure(person: Person, kind: str, limit: float) -> Verdict | None:
    verdict = person.items.get(TYPES[kind][0])
    return verdict if verdict and 100 * (verdict.confidence or 0) >= limit else None


def _fractions(box: Box, inspection: Inspection) -> dict[str, float]:
    width, height = inspection.width, inspection.height
    return {"Left": box.x0 / width, "Top": box.y0 / height, "Width": box.width / width, "Height": box.height / height}
