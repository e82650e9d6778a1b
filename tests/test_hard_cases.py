"""What users of such products complain about, on real photos.

`hard_cases.csv` points at heads in the sample photos. A vision-language model picked and labelled them, without
seeing any verdict.
"""

import csv
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from ppe_core.boxes import Box, shares
from ppe_core.evaluation.end_to_end import outcomes, summarise
from ppe_core.evaluation.trials import CELL, boots_when_cut_at_the_waist, wide_shot
from ppe_core.media.photos import read_photo

CASES = list(csv.DictReader(Path(__file__).with_name("hard_cases.csv").read_text().splitlines()))
KNOWN_PASSES = {"hand": 2, "under-nose": 1}  # of six each: faults of the shipped weights, named in the model card


@pytest.fixture(scope="module")
def cases(inspector, sample_file):
    """Gives each case of a kind with the person whose head is at its point, if there is one."""

    def find(kind):
        for case in (case for case in CASES if case["kind"] == kind):
            point = Box.around(int(case["x"]), int(case["y"]), 0, 0)
            people = inspector.check(sample_file("sample", case["set"], case["file"])).people
            there = [person for person in people if (head := person.items["helmet"].box) and head.holds(point)]
            yield case, min(there, key=lambda person: person.items["helmet"].box.area, default=None)

    return find


def said(found, item):
    """The states, with an `unknown` as its reason."""
    return Counter(
        (person.items[item].reason or person.items[item].state) if person else "nobody" for _, person in found
    )


@pytest.mark.parametrize(
    ("kind", "item", "expected"),
    [
        ("cap", "helmet", "missing"),
        ("bald", "helmet", "missing"),
        ("carried", "helmet", "missing"),
        ("bright-shirt", "helmet", "missing"),
        ("bright-shirt", "vest", "missing"),
        ("beard", "mask", "missing"),
        ("hand", "mask", "missing"),
        ("under-nose", "mask", "incorrect"),
        ("chin", "mask", "incorrect"),
    ],
)
def test_a_lookalike_is_mostly_named_and_not_passed(cases, kind, item, expected):
    states = said(cases(kind), item)
    assert states["worn"] <= KNOWN_PASSES.get(kind, 0)
    assert states[expected] >= states.total() / 2


def test_a_hard_hat_on_a_wall_is_worn_by_nobody(cases):
    assert set(said(cases("lying"), "helmet")) <= {"nobody", "hidden"}


@pytest.mark.parametrize("kind", ["mixed", "edge", "behind", "close"])
def test_each_person_gets_their_own_helmet_verdict(cases, kind):
    states = [(person and person.items["helmet"].state, case["helmet"]) for case, person in cases(kind)]
    # One headless body scores right at the limit for being judged, and CPUs round 8-bit arithmetic differently.
    assert [state for state, label in states if state != label] in ([], ["unknown"] * (kind == "behind"))


def test_a_mask_counts_from_the_side_and_is_unknown_from_behind(cases):
    assert set(said(cases("profile"), "mask")) == {"worn"}
    assert set(said(cases("behind"), "mask")) <= {"facing away", "hidden", "unsure"}


def test_people_at_a_table_seen_from_behind_lack_a_helmet_and_may_wear_a_mask(inspector, sample_file):
    video, people = cv2.VideoCapture(sample_file("videos", "one-by-one-person-detection.mp4")), []
    for frame in (108, 176, 312, 380, 516, 652, 788, 992, 1060, 1128, 1264, 1332):  # all six people
        video.set(cv2.CAP_PROP_POS_FRAMES, frame)
        people += inspector.check(video.read()[1][..., ::-1]).people
    assert [(person.items["helmet"].state, person.items["mask"].state) for person in people] == [
        ("missing", "unknown")
    ] * 12


def test_a_wide_shot_keeps_its_distant_workers(inspector, samples):
    pixels, photo = wide_shot(samples("hard-hat-workers")[:8])
    assert summarise(list(outcomes(photo, inspector.check(pixels).people, "helmet", CELL)))["macro_f1"] > 80


def test_a_closer_look_lists_nobody_twice(inspector, street):
    """Four people stand close to the camera, and the same four far away."""
    canvas = Image.new("RGB", (4000, 3000), "grey")
    canvas.paste(Image.open(street).resize((2250, 3000)))
    canvas.paste(Image.open(street).resize((324, 432)), (3300, 900))
    people = inspector.check(canvas).people
    near = sum(person.box.x1 < 2300 for person in people)
    assert 3 <= near <= 4
    assert 3 <= len(people) - near <= 4


def test_no_head_in_a_crowd_is_listed_twice(inspector, samples):
    for photo in samples("hard-hat-workers"):
        heads = [box for person in inspector.check(photo.path).people if (box := person.items["helmet"].box)]
        assert (shares(heads, heads) - np.eye(len(heads)) <= 0.8).all()


def test_the_example_gives_the_same_violations_at_a_quarter_of_its_size(inspector, street):
    for photo in (Image.open(street), Image.open(street).reduce(4)):
        people = [person for person in inspector.check(photo).people if person.box.width > photo.width / 8][:2]
        assert [(p.items["helmet"].state, p.items["vest"].state) for p in people] == [("missing", "missing")] * 2


def test_a_head_of_six_pixels_is_too_small(inspector, street):
    people = inspector.check(Image.open(street).reduce(14)).people
    assert {person.items["helmet"].reason for person in people} == {"too small"}


def test_boots_are_unknown_in_photos_cut_at_the_waist(inspector, samples):
    verdicts = list(boots_when_cut_at_the_waist(inspector, samples("ccp") + samples("rf100-safety")))
    assert sum(verdict.state == "unknown" for verdict in verdicts) >= 0.98 * len(verdicts) > 20


def test_a_head_above_the_frame_is_unknown(inspector, street):
    people = inspector.check(read_photo(street)[520:]).people
    assert {person.items[item].state for person in people for item in ("helmet", "mask")} == {"unknown"}
