"""The report on many photos, the plain headline, and the response in Rekognition's shape."""

import base64
import json
import re
import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from clips import detail

from ppe_core import InputError, Inspection, Person, Verdict
from ppe_core.boxes import Box
from ppe_core.media.photos import read_photo
from ppe_core.render.rekognition import as_rekognition
from ppe_core.render.report import FILES, MAX_PICTURES, PICTURE_SIDE, Report
from ppe_core.render.words import finding

BOX = Box(10, 20, 60, 70)


def inspection_of(*people, source="a.jpg"):
    """Each person is a helmet's and a mask's state and confidence."""
    persons = [
        Person(
            BOX, 0.9, {n: Verdict(s, c, box=BOX) for n, (s, c) in zip(("helmet", "mask"), p, strict=True)}, ("helmet",)
        )
        for p in people
    ]
    return Inspection(source, persons, np.zeros((100, 200, 3), np.uint8))


@pytest.mark.parametrize(
    ("statuses", "lacking", "words"),
    [
        ({}, {}, "No people found"),
        ({False: 2, True: 3}, {"helmet": 2, "vest": 0}, "2 of 5 people lack a hard hat"),
        ({False: 2, None: 1}, {"helmet": 1, "boots": 2}, "2 of 3 people lack boots, and 1 lacks a hard hat"),
        ({False: 1}, {"apron": 1, "boots": 1}, "1 person lacks an apron and boots"),
        ({True: 3, None: 1}, {}, "No violation seen, but 1 of 4 people cannot be judged"),
        ({True: 3}, {}, "All 3 people wear a hard hat and a hi-vis vest"),
    ],
)
def test_the_headline_is_plain(statuses, lacking, words):
    assert finding(Counter(statuses), Counter(lacking), ["helmet", "vest"]) == words


def test_check_writes_the_three_files_and_replaces_none(ppe, inspector, street, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(street, name := "=1+<img src=x>é.jpg")
    (tmp_path / "broken.jpg").write_text("no")
    for _ in range(2):
        assert ppe("check", name, "broken.jpg", "--report", "out")[0] == 2
    page, table, data = (tmp_path / "out" / file for file in FILES)
    expected, rows = inspector.check(name), pd.read_csv(table)
    assert len(list(page.parent.iterdir())) == 6
    assert json.loads(data.read_text())[0] == expected.to_dict()
    assert rows.photo.tolist() == [f"'{name}"] * len(expected.people) + ["broken.jpg"]
    assert rows.helmet[:-1].tolist() == [person.items["helmet"].state for person in expected.people]
    assert re.findall(r"(?:src|href)=\"?(\w+)", page.read_text("utf-8").replace("&lt;img src=x&gt;", "")) == ["data"]


def test_faces_are_blurred_unless_asked(inspector, street):
    inspection, sharpness = inspector.check(street.with_name("zidane.jpg")), {}
    face = inspection.people[1].items["mask"].box.scaled(PICTURE_SIDE / inspection.width)
    x0, y0, x1, y1 = Box.around(*face.centre, face.width / 2, face.height / 2).rounded()
    for blur in (True, False):
        (report := Report(inspector.items, inspector.required, blur)).add(inspection)
        pixels = read_photo(base64.b64decode(re.search('base64,([^"]+)', report.html())[1]))
        sharpness[blur] = detail(pixels[y0:y1, x0:x1])
    assert sharpness[True] < sharpness[False] / 5


def test_only_the_worst_photos_are_pictured_but_all_are_counted():
    report, unseen = Report(["helmet", "mask"], ["helmet"]), ("unknown", None)
    for count in np.random.default_rng(0).permutation(40):
        report.add(inspection_of(*[(("missing", 0.9), unseen)] * count, (("worn", 0.9), unseen), source=f"{count}.jpg"))
    assert re.findall(r"<small>(\d+)\.jpg", report.html()) == [str(39 - rank) for rank in range(MAX_PICTURES)]
    assert "780 of 820 people lack a hard hat" in report.html()


def test_rekognitions_shape_and_its_three_lists():
    worn, unseen = ("worn", 0.99), ("unknown", None)
    people = (worn, worn), (("missing", 0.9), unseen), (worn, ("incorrect", 0.9)), (worn, unseen), (("worn", 0.6), worn)
    inspection = inspection_of(*people)
    faint = replace(inspection.people[0], score=0.45)
    response = as_rekognition(replace(inspection, people=[*inspection.people, faint]), ["HEAD_COVER", "FACE_COVER"], 80)
    assert list(response["Summary"].values()) == [[0], [1, 2], [3, 4]]
    assert response["Persons"][1] == {
        "Id": 1,
        "Confidence": 90,
        "BoundingBox": {"Left": 0.05, "Top": 0.2, "Width": 0.25, "Height": 0.5},
        "BodyParts": [{"Name": "HEAD", "Confidence": 90, "EquipmentDetections": []}],
    }
    (mask,) = response["Persons"][2]["BodyParts"][0]["EquipmentDetections"]
    assert (mask["Type"], mask["CoversBodyPart"]) == ("FACE_COVER", {"Value": False, "Confidence": 90})
    assert "Summary" not in as_rekognition(inspection)
    doubtful = as_rekognition(inspection_of((("worn", 0.45), worn)), ["HEAD_COVER"], 10)  # a limit under 50 acts as 50
    assert doubtful["Summary"]["PersonsIndeterminate"] == [0]
    assert as_rekognition(inspection, ["HAND_COVER"])["Summary"]["PersonsIndeterminate"] == list(range(5))
    with pytest.raises(InputError, match="unknown type"):
        as_rekognition(inspection, ["VEST"])
