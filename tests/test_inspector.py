"""The shipped models, on real photos."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from skimage.data import astronaut, coffee

from ppe_core import InputError, Inspector
from ppe_core.evaluation.end_to_end import outcomes, summarise
from ppe_core.media.photos import read_photo
from ppe_core.policy import complies
from ppe_core.regions import cut


def test_people_in_the_street_wear_no_equipment(inspector, street):
    people = inspector.check(street).people
    assert 3 <= len(people) <= 4  # the fourth is a sliver at the edge
    assert all(verdict.state != "worn" for person in people for verdict in person.items.values())
    for person in [person for person in people if person.box.width > 100][:2]:
        assert [person.items[name].state for name in ("helmet", "mask", "vest")] == ["missing"] * 3
        assert person.compliant is False


def test_a_doubtful_person_is_listed_but_not_judged(inspector, street):
    pixels = read_photo(street)
    (verdicts,) = inspector.model.classifier(pixels, [replace(inspector.model.detector(pixels)[1], doubtful=True)])
    assert {(verdict.state, verdict.reason) for verdict in verdicts.values()} == {("unknown", "unsure")}


def test_a_portrait_has_no_feet_to_judge(inspector):
    person = max(inspector.check(astronaut()).people, key=lambda person: person.box.area)
    assert person.items["helmet"].state == "missing"  # hers lies beside her
    assert person.items["boots"].to_dict() == {"state": "unknown", "reason": "out of frame", "box": None}


def test_a_face_that_fills_the_frame_is_a_person(inspector):
    (person,) = inspector.check(astronaut()[20:200, 150:300]).people
    assert (person.items["mask"].state, person.items["vest"].state) == ("missing", "unknown")


@pytest.mark.parametrize("pixels", [coffee(), np.zeros((1, 1, 3), np.uint8), np.zeros((2, 4000), np.uint8)])
def test_no_people_is_a_normal_result(inspector, pixels):
    inspection = inspector.check(pixels)
    assert inspection.people == []
    assert "No people found" in inspection._repr_html_()


def test_the_json_has_the_documented_shape(inspector, street):
    result = json.loads(json.dumps(inspector.check(street).to_dict()))
    assert (result["source"], result["width"], result["height"]) == (str(street), 810, 1080)
    for person in result["people"]:
        assert list(person) == ["box", "score", "compliant", "items"]
        assert list(person["items"]) == ["helmet", "mask", "vest", "boots"]
        for verdict in person["items"].values():
            assert list(verdict) == ["state", "reason" if verdict["state"] == "unknown" else "confidence", "box"]
            assert verdict["box"] or verdict["state"] == "unknown"


def test_attention_falls_on_the_body_part(inspector, street):
    person = max(inspector.check(street).people, key=lambda person: person.box.area)
    for name in ("helmet", "mask", "vest"):
        verdict = person.items[name]
        assert verdict.attention.cells.shape == (6, 6)
        part = np.zeros((1080, 810, 3), np.uint8)
        x0, y0, x1, y1 = verdict.box.rounded()
        part[y0:y1, x0:x1] = 255
        on_part = cut(part, verdict.attention.window, 6)[..., 0] > 200
        assert verdict.attention.cells[on_part].mean() > 2 * verdict.attention.cells[~on_part].mean()


@pytest.mark.parametrize(
    ("name", "item", "least"),
    [
        ("hard-hat-workers", "helmet", 88),
        ("rf100-safety", "vest", 75),
        ("aizoo", "mask", 88),
        ("ilc2021", "mask", 70),
    ],
)
def test_sample_photos_score_near_the_full_sets(inspector, samples, name, item, least):
    found = [o for photo in samples(name) for o in outcomes(photo, inspector.check(photo.path).people, item)]
    assert summarise(found)["macro_f1"] >= least


def test_street_fashion_is_not_equipment(inspector, samples):
    subjects = [max(inspector.check(photo.path).people, key=lambda p: p.box.area) for photo in samples("ccp")]
    said = [subject.items[name].state for subject in subjects for name in ("helmet", "mask", "vest")]
    assert said.count("missing") >= 0.9 * len(said) > 0


@pytest.mark.parametrize(
    ("states", "expected"),
    [(["worn", "worn"], True), (["worn", "unknown"], None), (["unknown", "missing"], False), (["incorrect"], False)],
)
def test_what_cannot_be_seen_is_neither_a_violation_nor_a_pass(states, expected):
    assert complies(states) is expected


def test_only_required_items_decide_compliance():
    assert Inspector(require=["boots"]).check(astronaut()).people[0].compliant is None
    assert Inspector(policy="transit").check(astronaut()).people[0].compliant is False


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"require": ["gloves"]}, "unknown item 'gloves'"),
        ({"require": []}, "at least one"),
        ({"policy": "office"}, "unknown policy"),
        ({"require": "mask", "policy": "transit"}, "not both"),
        ({"model": "yolo"}, "no model 'yolo'"),
        ({"model": __file__}, "not weights"),
        ({"detector": "yolo11n.pt"}, "no such file"),
        ({"backend": "tpu"}, "unknown backend"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        Inspector(**options)


def test_threads_and_pickles_leave_results_unchanged(inspector, picture):
    photos = [picture, astronaut(), picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)] * 3
    with ThreadPoolExecutor(3) as pool:
        assert pickle.loads(pickle.dumps(list(pool.map(inspector.check, photos)))) == list(map(inspector.check, photos))


def test_a_notebook_shows_picture_and_table_with_the_name_as_text(inspector, picture, tmp_path):
    picture.save(path := tmp_path / "a&lt;b.png")
    inspection = inspector.check(path)
    html = inspection._repr_html_()
    assert "a&amp;lt;b.png" in html
    assert html.count('data-item="helmet"') == len(inspection.people)


def test_the_cpu_path_imports_neither_torch_nor_training_code(street):
    script = "import sys, ppe_core; ppe_core.Inspector(backend='openvino').check(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script, street], capture_output=True, text=True, check=True).stdout
    assert not {"torch", "gradio", "ppe_core.data", "ppe_core.training", "ppe_core.evaluation"} & set(modules.split())
