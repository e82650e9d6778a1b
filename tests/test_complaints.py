"""What users of such products report, through the whole pipeline. Lookalikes are in `test_hard_cases`."""

import json

import numpy as np
import pytest
from PIL import ExifTags, Image
from ppe_demo.examples import EXAMPLES

CREW = ["worn", "worn", "missing", "missing", "worn"]  # hard hats from left to right, as in `hard_cases.csv`


@pytest.fixture
def crew(sample_file):
    path, _ = EXAMPLES["crew"].source()
    return sample_file("sample", EXAMPLES["crew"].dataset, path.name)


def states(inspection, item):
    return [person.items[item].state for person in sorted(inspection.people, key=lambda person: person.head.x0)]


def test_a_turned_photo_is_upright_alone_and_among_others(ppe, picture, tmp_path):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    picture.save(tmp_path / "a.jpg", quality=98)
    picture.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "b.jpg", quality=98, exif=exif)
    upright, turned = map(json.loads, ppe("check", tmp_path, "--json")[1].splitlines())
    alone = json.loads(ppe("check", tmp_path / "b.jpg", "--json")[1])
    widest = [max((p["box"] for p in found["people"]), key=lambda b: b[2] - b[0]) for found in (upright, turned, alone)]
    assert {(found["width"], found["height"]) for found in (turned, alone)} == {picture.size}
    assert np.ptp(widest, axis=0).max() < 10


def test_colours_are_the_same_from_a_path_bytes_an_image_and_an_array(inspector, crew):
    sources = crew, crew.read_bytes(), Image.open(crew), np.asarray(Image.open(crew))
    first, *others = (inspector.check(source).to_dict()["people"] for source in sources)
    assert "worn" in [person["items"]["vest"]["state"] for person in first]
    assert others == [first] * 3


def test_bare_heads_in_a_distant_group_are_violations(inspector, crew):
    (wide := Image.new("RGB", (4000, 3000), "grey")).paste(Image.open(crew), (2500, 1400))
    assert states(inspector.check(wide), "helmet") == CREW


def test_at_a_quarter_of_its_size_the_apps_example_gets_no_other_verdict(inspector, crew):
    full, small = (inspector.check(Image.open(crew).reduce(factor)) for factor in (1, 4))
    pairs = [pair for item in ("helmet", "vest") for pair in zip(states(full, item), states(small, item), strict=True)]
    assert all(after in (before, "unknown") for before, after in pairs)
    assert sum(after == before != "unknown" for before, after in pairs) >= 7
