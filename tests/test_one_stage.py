"""The one-stage YOLO behind the same interface."""

import pytest
from ultralytics import YOLO

from ppe_core import InputError, Inspector
from ppe_core.boxes import Box
from ppe_core.one_stage import COLUMNS, MIN_SCORE
from ppe_core.runtime.weights import PEER, PEER_SIZE


@pytest.fixture(scope="module")
def one_stage():
    return Inspector(model="one-stage", backend="torch")


def test_the_columns_are_the_checkpoints_classes():
    names, spelling = YOLO(PEER).names, {"worn": "{}", "missing": "no_{}", "incorrect": "{}_incorrect"}
    assert all(names[at] == spelling[state].format(item) for item in COLUMNS for state, at in COLUMNS[item].items())


def test_it_leaves_out_boots(one_stage, street):
    assert {tuple(person.items) for person in one_stage.check(street).people} == {("helmet", "mask", "vest")}
    with pytest.raises(InputError, match="unknown item 'boots'"):
        Inspector(model="one-stage", policy="industrial", backend="torch")


def test_its_verdicts_are_the_boxes_that_ultralytics_gives(one_stage, samples):
    peer, same = YOLO(PEER), []
    for photo in samples("hard-hat-workers")[:8]:
        verdicts = [person.items["helmet"] for person in one_stage.check(photo.path).people]
        for *box, _, kind in peer.predict(photo.path, imgsz=PEER_SIZE, conf=MIN_SCORE + 0.2, classes=[1, 2])[
            0
        ].boxes.data.tolist():
            same.append(
                any(v.box and v.box.iou(Box(*box)) > 0.7 and COLUMNS["helmet"][v.state] == kind for v in verdicts)
            )
    assert sum(same) >= 0.95 * len(same) > 0


def test_each_box_goes_to_the_person_who_wears_it(one_stage, samples):
    people = [person for photo in samples("rf100-safety")[:8] for person in one_stage.check(photo.path).people]
    whole = [p for p in people if p.items["helmet"].box and p.items["vest"].box]
    assert len(whole) > 0.5 * len(people)
    for person in whole:
        assert person.box.holds(person.items["vest"].box)
        assert person.items["helmet"].box.centre[1] < person.items["vest"].box.centre[1]
