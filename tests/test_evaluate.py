"""`ppe evaluate` on folders as people label them."""

import json
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from ppe_core import InputError
from ppe_core.boxes import Box
from ppe_core.data.catalogue import Label, Photo
from ppe_core.data.class_names import renamed
from ppe_core.evaluation.end_to_end import calibration_error
from ppe_core.evaluation.precision import average_precisions, precision_curves
from ppe_core.results import Person, Verdict

ITEMS = ("helmet", "mask", "vest", "boots")


@pytest.fixture(scope="module")
def heads(inspector, street):
    verdicts = [person.items["helmet"] for person in inspector.check(street).people]
    return [verdict.box for verdict in verdicts if verdict.state == "missing"]


@pytest.fixture
def folder(tmp_path, street):
    (tmp_path / "site").mkdir()
    shutil.copy(street, tmp_path / "site" / "<b>street.jpg")
    return tmp_path / "site"


@pytest.fixture
def evaluate(ppe, folder, tmp_path):
    def run(*options):
        status, out, err = ppe("evaluate", folder, "--out", tmp_path / "out", *options)
        assert status == 0, err
        assert json.loads(out) == json.loads((tmp_path / "out" / "metrics.json").read_text())
        return json.loads(out)[str(folder)]

    return run


def write_voc(folder, labels, stem="<b>street", head=""):
    corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    objects = (f"<object><name>{name}</name><bndbox>{corners.format(*box)}</bndbox></object>" for name, box in labels)
    (folder / f"{stem}.xml").write_text(f"<annotation>{head}{''.join(objects)}</annotation>")


def write_yolo(folder, labels):
    names = sorted({name for name, _ in labels})
    (folder / "classes.txt").write_text("\n".join(names))
    rows = [
        (names.index(name), *np.divide([*box.centre, box.width, box.height], [810, 1080] * 2)) for name, box in labels
    ]
    (folder / "<b>street.txt").write_text("\n".join(" ".join(map(str, row)) for row in rows))


def write_coco(folder, labels):
    names = sorted({name for name, _ in labels})
    boxes = [{"image_id": 7, "category_id": names.index(n), "bbox": [*b[:2], b.width, b.height]} for n, b in labels]
    categories = [{"id": index, "name": name} for index, name in enumerate(names)]
    content = {"images": [{"id": 7, "file_name": "<b>street.jpg"}], "categories": categories, "annotations": boxes}
    (folder / "labels.json").write_text(json.dumps(content))


@pytest.mark.parametrize("write", [write_voc, write_yolo, write_coco])
def test_each_format_gives_metrics_plots_and_a_gallery(evaluate, folder, heads, tmp_path, write):
    write(folder, [("Hardhat", heads[0]), *(("NO-Hardhat", head) for head in heads[1:])])
    helmet, right = evaluate()["items"]["helmet"], len(heads) - 1
    assert helmet["confusion"] == {"missing": {"missing": right}, "worn": {"missing": 1}, "unlabelled": {}}
    assert helmet["f1"] == {"missing": round(200 * right / (2 * right + 1), 1), "worn": 0}
    for name in ("confusion.svg", "precision-recall.svg"):
        assert ElementTree.parse(tmp_path / "out" / name).getroot().tag.endswith("svg")
    gallery = (tmp_path / "out" / "errors.html").read_text()
    assert gallery.count("<img") == gallery.count("&lt;b&gt;street.jpg") == 1


def test_several_folders_get_a_numbered_subfolder_each(ppe, folder, heads, tmp_path):
    write_voc(folder, [("no-helmet", head) for head in heads])
    other = shutil.copytree(folder, tmp_path / "elsewhere" / "site")
    status, out, _ = ppe("evaluate", folder, other, "--out", tmp_path / "out")
    assert (status, list(json.loads(out))) == (0, [str(folder), str(other)])
    assert sorted(path.parent.name for path in tmp_path.glob("out/*/errors.html")) == ["1-site", "2-site"]


def test_background_photos_count_with_an_empty_label_file_or_none(evaluate, folder, heads, street):
    write_yolo(folder, [("no_helmet", head) for head in heads])
    for name in ("empty", "unlabelled"):
        shutil.copy(street, folder / f"{name}.jpg")
    (folder / "empty.txt").touch()
    report = evaluate()
    assert report["photos"] == 3
    assert report["items"]["helmet"]["confusion"]["unlabelled"] == {"missing": 2 * len(heads)}


def test_untidy_voc_scores_like_clean(evaluate, folder, heads, caplog):
    labels = [("no helmet", [round(corner, 1) for corner in head]) for head in heads]
    wrong = "<filename>other.png</filename><size><width>0</width><height>0</height></size>"
    write_voc(folder, [*labels, ("no helmet", (5, 5, 5, 40)), ("dog", (9, 9, 90, 90))], head=wrong)
    helmet = evaluate()["items"]["helmet"]
    assert (helmet["macro_f1"], helmet["map50"]) == (100, 100)
    assert "'dog', first in <b>street.jpg" in caplog.text


@pytest.mark.parametrize(("labels", "scores"), [([], []), ([("helmet", (10, 10, 50, 50))], [(0, 0)])])
def test_blank_photos_score_nothing(evaluate, folder, labels, scores):
    Image.new("RGB", (100, 100), "white").save(folder / "<b>street.jpg")
    write_voc(folder, labels)
    report = evaluate()
    assert report["people"] == 0
    assert [(item["macro_f1"], item["map50"]) for item in report["items"].values()] == scores


def test_classes_that_say_nothing_can_be_named(ppe, evaluate, folder, heads, tmp_path):
    write_voc(folder, [("kopf", head) for head in heads])
    status, _, err = ppe("evaluate", folder, "--out", tmp_path / "out")
    assert (status, "kopf" in err, (tmp_path / "out").exists()) == (2, True, False)
    assert evaluate("--classes", "kopf=helmet/missing")["items"]["helmet"]["macro_f1"] == 100


@pytest.mark.parametrize("length", [0, 9000])
def test_a_broken_photo_is_reported_and_the_rest_are_scored(ppe, folder, heads, street, tmp_path, caplog, length):
    write_voc(folder, [("helmet", heads[0])], stem="cut")
    write_voc(folder, [("no-helmet", head) for head in heads])
    (folder / "cut.jpg").write_bytes(street.read_bytes()[:length])
    status, out, _ = ppe("evaluate", folder, "--out", tmp_path / "out")
    assert (status, json.loads(out)[str(folder)]["photos"], "cut.jpg" in caplog.text) == (2, 1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "neither a folder nor"),
        (["safety-helmet", "--split", "val"], "no val split"),
        (["--study", "table-9"], "unknown study"),
        (["--study", "table-1", "--model", "sam"], "its own"),
    ],
)
def test_bad_usage_is_named(ppe, arguments, message):
    status, _, err = ppe("evaluate", *arguments)
    assert (status, message in err) == (2, True)


def test_a_folder_named_like_a_set_is_not_passed_over(ppe, folder, monkeypatch):
    monkeypatch.chdir(folder.rename(folder.with_name("vests")).parent)
    assert "write ./vests" in ppe("evaluate", "vests")[2]


def meanings(*labels, **given):
    photo = Photo("set", "a.jpg", None, "test", 100, 100, tuple(Label(name, Box(*box)) for name, box in labels))
    return renamed([photo], ITEMS, given)[1]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("with_mask without_mask mask_weared_incorrect", "mask/worn mask/missing mask/incorrect"),
        ("Safety-Vest NO-Safety_Vest Person", "vest/worn vest/missing person"),
        ("helmet head person", "helmet/worn helmet/missing person"),
        ("hat person", "helmet/worn helmet/missing"),
        ("face_mask face boots no_boots", "mask/worn mask/missing boots/worn boots/missing"),
        ("helmet/worn mask/incorrect vest/missing", "helmet/worn mask/incorrect vest/missing"),
    ],
)
def test_common_class_names_are_understood(names, expected):
    labels = [(name, (10 * index, 0, 10 * index + 9, 9)) for index, name in enumerate(names.split())]
    assert list(meanings(*labels).values()) == expected.split()


def test_a_hat_beside_a_helmet_is_not_taken_for_one():
    assert meanings(("helmet", (0, 0, 9, 9)), ("hat", (20, 0, 29, 9))) == {"helmet": "helmet/worn"}


def test_a_head_that_is_boxed_under_its_helmet_is_not_a_bare_one():
    assert meanings(("helmet", (0, 0, 20, 10)), ("head", (0, 0, 20, 24))) == {"helmet": "helmet/worn"}


@pytest.mark.parametrize("given", [{"hat": "gloves/worn"}, {"cap": "helmet/missing"}])
def test_a_mistaken_meaning_is_refused(given):
    with pytest.raises(InputError):
        meanings(("hat", (0, 0, 9, 9)), **given)


def test_average_precision_ranks_by_likelihood_and_sorts_by_size():
    small, large, stray = Box(0, 0, 20, 20), Box(100, 0, 200, 100), Box(300, 0, 400, 100)
    photo = Photo("set", "a.jpg", None, "test", 400, 100, (Label("mask/worn", small), Label("mask/worn", large)))
    people = [
        Person(box, 1, {"mask": Verdict("worn", 1, box=box, likelihoods={"worn": score})}, ())
        for box, score in ((small, 0.9), (stray, 0.8), (large, 0.7))
    ]
    found = average_precisions(precision_curves([(photo, people)], "mask"))
    assert found["map50"] == pytest.approx(100 * (1 + 2 / 3) / 2, abs=0.3)
    assert found["map50_by_size"] == {"small": 100, "large": 50}


def test_calibration_error_is_the_gap_between_confidence_and_accuracy():
    assert calibration_error([0.9] * 10 + [0.5] * 10, [True] * 9 + [False] * 11) == 0.25
