"""Turns a pose estimator's joints into the rectangles that attention is trained towards."""

from itertools import combinations
from math import dist

from ppe_core.boxes import Box
from ppe_core.items import Part

Point = tuple[float, float]
Joints = dict[str, Point]  # only those that the estimator saw

FACE = ("nose", "mouth_left", "mouth_right")
EARS = ("left_ear", "right_ear")
TORSO = ("left_shoulder", "right_shoulder", "left_hip", "right_hip")
FOOT = ("ankle", "heel", "foot_index")


def part_boxes(joints: Joints, head: Box) -> dict[Part, list[Box]]:
    """Nothing, if the pose is not that of the person whose `head` is given: in a crowd it can be a neighbour's."""
    face, ears, torso = (_points(joints, *names) for names in (FACE, EARS, TORSO))
    if not face or not ears or dist(_hull(face + ears).centre, head.centre) > 0.6 * head.side:
        return {}
    span = max(dist(a, b) for a, b in combinations(face + ears, 2))  # ear to ear, or in profile ear to nose
    x, y = _hull(ears + face[:1]).centre
    parts: dict[Part, list[Box]] = {
        "head": [Box.around(x, y - 0.35 * span, 1.5 * span, 1.7 * span)],
        "face": [Box.around(*_hull(face).centre, 1.2 * span, 1.2 * span)],
    }
    if torso:
        hull = _hull(torso)
        parts["torso"] = [Box.around(*hull.centre, max(hull.width, 0.55 * hull.height), hull.height)]
    feet = [_points(joints, *(f"{side}_{joint}" for joint in FOOT)) for side in ("left", "right")]
    if any(feet):
        # The joints lie inside the shoe, and on top of each other when it points at the camera.
        hulls = [_hull(foot) for foot in feet if foot]
        parts["feet"] = [Box.around(*h.centre, h.width + span, h.height + span) for h in hulls]
    return parts


def _points(joints: Joints, *names: str) -> list[Point]:
    return [joints[name] for name in names] if all(name in joints for name in names) else []


def _hull(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
