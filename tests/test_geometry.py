import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppe_core.boxes import Box, shares
from ppe_core.figures import Figure, join
from ppe_core.items import Item
from ppe_core.regions import GREY, cut, locate
from ppe_core.verdicts import covered, decide, obstacle

FRAME = Box(0, 0, 640, 480)
HEAD, BODY = Box(125, 100, 165, 145), Box(100, 100, 190, 400)
BOOTS = Item(
    "boots", "feet", ("worn", "missing", "hidden"), min_pixels=32, min_confidence=0.6, min_pass_confidence=0.85
)

boxes = st.builds(Box.around, *[st.integers(-50, 150)] * 2, *[st.integers(2, 300)] * 2)
detections = st.lists(st.tuples(boxes, st.floats(0.15, 1)), max_size=6, unique_by=lambda found: found[0])


@pytest.mark.parametrize(
    ("bodies", "heads", "expected"),
    [
        ([BODY], [HEAD], [(BODY, HEAD)]),
        ([BODY], [], [(BODY, None)]),
        ([], [HEAD], [(HEAD, HEAD)]),
        ([BODY, Box(100, 100, 190, 240)], [HEAD], [(BODY, HEAD)]),
        ([BODY], [HEAD, Box(150, 115, 165, 145)], [(BODY, HEAD)]),
        ([], [], []),
    ],
    ids=["whole", "head not found", "head alone", "boxed twice", "a face within a head", "nobody"],
)
def test_each_person_is_listed_once(bodies, heads, expected):
    figures = join([(box, 0.9 - 0.1 * i) for i, box in enumerate(bodies)], [(box, 0.9) for box in heads])
    assert [(figure.box, figure.head) for figure in figures] == expected


def test_a_far_head_over_a_shoulder_leaves_the_near_one_alone():
    near, far = Box(200, 100, 400, 330), Box(365, 105, 395, 140)
    figures = join([(Box(100, 100, 500, 900), 0.95), (Box(340, 105, 420, 330), 0.6)], [(far, 0.9), (near, 0.85)])
    assert [figure.head for figure in figures] == [near, far]


def test_a_weak_body_is_doubtful_only_if_its_head_was_looked_for():
    assert [figure.doubtful for figure in join([(BODY, 0.6)], []) + join([(BODY, 0.6)], [], heads_expected=False)] == [
        True,
        False,
    ]


def test_a_head_in_two_boxes_goes_to_the_body_that_it_tops():
    front_body, front_head = Box(110, 170, 220, 470), Box(140, 170, 185, 220)
    figures = join([(BODY, 0.9), (front_body, 0.7)], [(front_head, 0.9), (HEAD, 0.8)])
    assert {figure.box: figure.head for figure in figures} == {BODY: HEAD, front_body: front_head}


@settings(derandomize=True, deadline=None)
@given(detections, detections)
def test_no_head_is_shared(bodies, heads):
    found = [figure.head for figure in join(bodies, heads) if figure.head]
    assert len(found) == len(set(found))


@settings(derandomize=True, deadline=None)
@given(boxes)
def test_a_crop_is_the_photo_inside_and_grey_outside(box):
    crop = cut(np.full((100, 100, 3), 255, np.uint8), box, 96)
    assert set(np.unique(crop)) <= {255, GREY}
    assert (crop == 255).mean() == pytest.approx(Box(*box.rounded()).share_in(Box(0, 0, 100, 100)), abs=0.03)


@pytest.mark.parametrize(
    ("figure", "reason"),
    [
        (Figure(BODY, HEAD, 1), None),
        (Figure(Box(100, 180, 190, 480), Box(125, 180, 165, 225), 1), None),
        (Figure(Box(100, 340, 190, 480), Box(125, 340, 165, 385), 1), "out of frame"),
        (Figure(HEAD, HEAD, 1), "hidden"),
        (Figure(Box(10, 10, 22, 50), Box(13, 10, 19, 16), 1), "too small"),
    ],
    ids=["standing", "standing on the edge", "cut at the waist", "in a crowd", "far away"],
)
def test_feet_that_cannot_be_seen_are_not_judged(figure, reason):
    assert obstacle(BOOTS, locate(figure), figure.box, FRAME) == reason


@pytest.mark.parametrize(
    ("probabilities", "bottom", "state", "reason"),
    [
        ([0.9, 0.1, 0.0], 400, "worn", None),
        ([0.1, 0.8, 0.1], 480, "missing", None),
        ([0.55, 0.45, 0.0], 400, "unknown", "unsure"),
        ([0.8, 0.2, 0.0], 400, "unknown", "unsure"),
        ([0.1, 0.1, 0.8], 400, "unknown", "hidden"),
        ([0.1, 0.1, 0.8], 480, "unknown", "out of frame"),
    ],
)
def test_probabilities_become_a_verdict(probabilities, bottom, state, reason):
    verdict = decide(BOOTS, np.array(probabilities), Box(100, bottom - 60, 190, bottom), FRAME, None)
    assert (verdict.state, verdict.reason) == (state, reason)


@settings(derandomize=True, deadline=None)
@given(st.lists(boxes, max_size=4), st.lists(boxes, max_size=4))
def test_shares_of_many_boxes_are_those_of_each_pair(some, others):
    assert shares(some, others).ravel().tolist() == pytest.approx([a.share_in(b) for a in some for b in others])


@pytest.mark.parametrize(("shift", "hidden"), [(5, {(0, "torso"), (0, "feet")}), (70, set())])
def test_only_the_parts_behind_someone_nearer_are_covered(shift, hidden):
    front = Figure(Box(95 + shift, 130, 195 + shift, 460), Box(122 + shift, 130, 168 + shift, 180), 1)
    figures = [Figure(BODY, HEAD, 1), front]
    assert covered(figures, [locate(figure) for figure in figures]) == hidden
