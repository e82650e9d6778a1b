import argparse
import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image
from scipy.io import savemat

from ppe_core.boxes import Box
from ppe_core.cli import data as command
from ppe_core.data.formats import pascal_text, wider
from ppe_core.data.formats.folder import read_folder
from ppe_core.data.formats.labels import Label
from ppe_core.errors import InputError

WIDTH, HEIGHT = 200, 100
NAMES = ["helmet", "no", "Weste grün"]
NAMES_YAML = f"names: [{', '.join(NAMES)}]"
HELMET = ("helmet", 20, 10, 60, 50)


def jpeg(size=(WIDTH, HEIGHT), orientation=1):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    Image.new("RGB", size).save(file, "JPEG", exif=exif)
    return file.getvalue()


PHOTO = jpeg()


def yolo(*labels):
    rows = (
        (NAMES.index(name), (x0 + x1) / 2 / WIDTH, (y0 + y1) / 2 / HEIGHT, (x1 - x0) / WIDTH, (y1 - y0) / HEIGHT)
        for name, x0, y0, x1, y1 in labels
    )
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def voc(*labels, head=""):
    objects = "".join(
        f"<object><bndbox><ymax>{y1}</ymax><xmin>{x0 + 1}</xmin><xmax>{x1}</xmax><ymin>{y0 + 1}</ymin></bndbox>"
        f"<name>{name}</name></object>\n"
        for name, x0, y0, x1, y1 in labels
    )
    return f"<annotation>\n{head}{objects}</annotation>"


def coco(*labels, file="a.jpg", **changes):
    ids = dict(zip(NAMES, (7, 0, 3), strict=True))
    annotations = [
        {"image_id": 9, "category_id": ids[name], "bbox": [x0, y0, x1 - x0, y1 - y0]} | changes
        for name, x0, y0, x1, y1 in labels
    ]
    images = [{"id": 9, "file_name": file, "width": WIDTH, "height": HEIGHT}]
    categories = [{"id": key, "name": name} for name, key in ids.items()]
    return json.dumps({"images": images, "categories": categories, "annotations": annotations}, indent=1)


FORMATS = {"labels/a.txt": yolo, "Annotations/a.xml": voc, "annotations/instances.json": coco}


def read(folder, files, label_format=None):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return {
        photo.file: [(label.name, *(round(value, 4) for value in label.box)) for label in photo.labels]
        for photo in read_folder(folder, label_format)
    }


@st.composite
def labels(draw):
    x0, y0 = draw(st.integers(0, WIDTH * 4 - 8)), draw(st.integers(0, HEIGHT * 4 - 8))
    x1, y1 = draw(st.integers(x0 + 8, WIDTH * 4)), draw(st.integers(y0 + 8, HEIGHT * 4))
    return draw(st.sampled_from(NAMES)), x0 / 4, y0 / 4, x1 / 4, y1 / 4


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(labels(), max_size=5, unique=True), st.booleans(), st.booleans())
def test_the_same_boxes_through_three_formats(boxes, from_windows, on_its_side):
    for name, write in FORMATS.items():
        texts = {name: write(*boxes), "data.yaml": NAMES_YAML}
        if from_windows:
            texts = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in texts.items()}
        photo = jpeg((HEIGHT, WIDTH), orientation=6) if on_its_side else PHOTO
        with TemporaryDirectory() as folder:
            assert read(Path(folder), texts | {"images/a.jpg": photo}) == {"images/a.jpg": boxes}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.txt": "0 .1 .1 .3 .2 .2 .5", "classes.txt": "helmet\nvest\n"}, [HELMET]),
        ({"a.txt": yolo(HELMET, HELMET), "data.yaml": "names: {0: helmet}", "docs/README.txt": "Hi"}, [HELMET]),
        ({"a.txt": yolo(HELMET), "data.yaml": "nc:\xa01\nnames:\n\xa0\xa00:\xa0helmet"}, [HELMET]),
        ({"a.xml": voc(("gru\u0308n", *HELMET[1:]))}, [("grün", *HELMET[1:])]),
        ({"a.xml": voc(("👷\u200d♀", *HELMET[1:]))}, [("👷\u200d♀", *HELMET[1:])]),
        ({"a.txt": "2.0\t.2 .3  .2 .4\n\n"}, [("2", *HELMET[1:])]),
        ({"a.txt": "0 .95 .5 .2 1.005"}, [("0", 170, 0, 200, 100)]),
        ({"a.xml": voc(HELMET, head="<filename>b.jpg</filename><size><width>0</width></size>")}, [HELMET]),
        ({"a.xml": voc(HELMET).replace("<annotation>", '<annotation xmlns="urn:voc">')}, [HELMET]),
        ({"x.json": coco(HELMET, file="C:\\photos\\a.jpg", image_id="9"), "other.json": "[]"}, [HELMET]),
        ({"x.json": coco(HELMET, iscrowd=1)}, [("ignore", *HELMET[1:])]),
    ],
)
def test_forms_that_exporters_write(tmp_path, files, expected, caplog):
    assert read(tmp_path, files | {"a.jpg": PHOTO}) == {"a.jpg": expected}
    assert not caplog.text


def test_background_photos_are_kept(tmp_path, caplog):
    files = {f"images/{stem}.jpg": PHOTO for stem in "abc"} | {"labels/a.txt": yolo(HELMET), "labels/b.txt": ""}
    assert [len(boxes) for boxes in read(tmp_path, files).values()] == [1, 0, 0]
    assert not caplog.text


def test_a_whole_folder_without_labels_is_reported(tmp_path, caplog):
    files = {"images/train/a.jpg": PHOTO, "images/val/b.jpg": PHOTO, "labels/train/a.txt": yolo(HELMET)}
    assert read(tmp_path, files)["images/val/b.jpg"] == []
    assert caplog.messages == [
        f"{tmp_path / 'images/val'}: no photo here has a label file, so all count as showing nothing"
    ]


@pytest.mark.parametrize("labels", [{"é.xml": voc(HELMET)}, {"x.json": coco(HELMET, file="é.jpg")}])
def test_a_photo_named_on_a_mac_finds_its_labels(tmp_path, labels):
    assert list(read(tmp_path, labels | {"e\u0301.jpg": PHOTO}).values()) == [[HELMET]]


@pytest.mark.parametrize(
    ("pattern", "write"),
    [("labels/{}/a.txt", yolo), ("labels/{}/a.xml", voc), ("annotations/instances_{}2017.json", coco)],
)
def test_photos_of_one_name_keep_their_own_labels(tmp_path, pattern, write):
    files = {"images/train/a.jpg": PHOTO, "images/valid/a.jpg": PHOTO, "data.yaml": NAMES_YAML}
    files |= {pattern.format("train"): write(), pattern.format("valid"): write(HELMET)}
    assert read(tmp_path, files) == {"images/train/a.jpg": [], "images/valid/a.jpg": [HELMET]}
    assert [photo.split for photo in read_folder(tmp_path)] == ["train", "val"]


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"a.xml": voc(HELMET, ("no", 29, 10, 30, 50))}, "1 box(es) with no area"),
        ({"a.xml": voc(HELMET, ("no", 300, 10, 400, 50))}, "1 box(es) with no area"),
        ({"a.xml": voc(HELMET, head="<size><width>100</width><height>200</height></size>")}, "states 100 x 200"),
        ({"a.txt": yolo(HELMET), "b.txt": yolo(HELMET), "data.yaml": NAMES_YAML}, "b.txt: left out"),
        ({"x.json": coco(HELMET), "b.jpg": PHOTO}, "no COCO file lists"),
        ({"x.json": coco(HELMET), "y.json": coco(HELMET, file="b.jpg")}, "no such photo"),
    ],
)
def test_what_is_left_out_or_doubted_is_reported(tmp_path, files, warning, caplog):
    assert read(tmp_path, files | {"a.jpg": PHOTO}) == {"a.jpg": [HELMET]}
    assert warning in caplog.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": "\n0 .5 .5 .2"}, "a.txt, line 2: expected `class cx cy w h`"),
        ({"a.txt": "0 .5 .5 .2 .2 .9"}, "not 6 fields"),
        ({"a.txt": "0 0,5 .5 .2 .2"}, "line 1: expected a number"),
        ({"a.txt": "0 nan .5 .2 .2"}, "line 1: expected a number"),
        ({"a.txt": "0 40 30 40 40"}, "between 0 and 1, not 40"),
        ({"a.txt": "0.5 .5 .5 .2 .2"}, "whole number"),
        ({"a.txt": "3 .5 .5 .2 .2", "data.yaml": NAMES_YAML}, "class 3 is not among the 3 named"),
        ({"a.txt": yolo(HELMET).encode("utf-16")}, "a.txt: not UTF-8"),
        ({"a.txt": "", "data.yaml": "a: b\nnames: ]"}, "data.yaml, line 2"),
        ({"a.txt": "", "data.yaml": "names: helmet"}, "`names` must"),
        ({"a.txt": "", "data.yaml": f"nc: 4\n{NAMES_YAML}"}, "`nc` is '4', but `names` has 3"),
        ({"a.txt": "", "classes.txt": "\x1b[32mhelmet"}, "expected a class name"),
        ({"a.txt": "", "data.yaml": "kpt_shape: [17, 2]"}, "keypoints"),
        ({"a.txt": "", "data.yaml": NAMES_YAML, "classes.txt": "dog"}, "name the classes differently"),
        ({"a.txt": "", "classes.txt": "helmet\n\nvest"}, "classes.txt, line 2: expected a class name"),
        ({"x.json": coco().replace('"no"', "null")}, "categories[1]: expected a class name"),
        ({"a.txt": "", "a.png": PHOTO}, "could belong to"),
        ({"one/a.txt": "", "two/a.txt": ""}, "labelled twice"),
        ({"a.xml": "<annotation>\n<object>"}, "line 2"),
        ({"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><annotation>&b;</annotation>'}, "not XML that can be read"),
        ({"a.xml": "<annotations/>"}, "not Pascal VOC"),
        ({"a.xml": voc(HELMET, ("", 1, 1, 5, 5))}, "a.xml, object 2: has no <name>"),
        ({"a.xml": voc(("no", 60, 10, 20, 50))}, "ends before it starts"),
        ({"x.json": "{\n,"}, "x.json, line 2, column 1"),
        ({"x.json": coco(HELMET, category_id=1)}, "annotations[0]: category_id 1 is not listed"),
        ({"x.json": coco(HELMET, image_id=1)}, "image_id 1 is not listed"),
        ({"x.json": coco(HELMET, bbox=[1, 2, 3])}, "bbox must be"),
        ({"x.json": coco(HELMET).replace("bbox", "box")}, "has no 'bbox'"),
        ({"x.json": coco().replace('"id": 3', '"id": 7')}, "id 7 is used twice"),
        ({"x.json": coco(HELMET), "a.jpg": jpeg(orientation=6)}, "at 200 x 100, but upright it is 100 x 200"),
        ({"b.txt": yolo(HELMET)}, "no YOLO, Pascal VOC or COCO labels"),
    ],
)
def test_bad_labels_are_refused_in_one_line(tmp_path, files, message):
    with pytest.raises(InputError) as error:
        read(tmp_path, {"a.jpg": PHOTO} | files)
    [line] = str(error.value).splitlines()
    assert message in line
    assert str(tmp_path) in line


def test_two_formats_need_a_choice(tmp_path):
    files = {"a.jpg": PHOTO, "a.txt": "", "a.xml": voc(HELMET)}
    with pytest.raises(InputError, match="has yolo and voc labels"):
        read(tmp_path, files)
    assert read(tmp_path, files, "voc") == {"a.jpg": [HELMET]}


def test_the_count_shows_where_a_stray_class_is(tmp_path, capsys):
    stray = ("[b]dog", 1, 1, 9, 9)
    read(tmp_path, {f"{stem}.jpg": PHOTO for stem in "abc"} | {"a.xml": voc(HELMET), "b.xml": voc(HELMET, stray)})
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    assert command.run(parser.parse_args(["--labels", str(tmp_path)])) == 0
    _, *rows, total = capsys.readouterr().out.splitlines()
    assert [row.split() for row in rows] == [["helmet", "2", "a.jpg"], ["[b]dog", "1", "b.jpg"]]
    assert total == "Photos: 3, of which without boxes: 1"


def test_pascal_text(tmp_path):
    row = 'Bounding box for object 1 "walker" (Xmin, Ymin) - (Xmax, Ymax) : (21, 11) - (60, 50)'
    (tmp_path / "a.txt").write_text(f"# A comment\n{row}\n")
    assert pascal_text.read(tmp_path / "a.txt") == [Label("walker", Box(20, 10, 60, 50))]


def test_wider(tmp_path):
    def cell(value):
        array = np.empty((1, 1), object)
        array[0, 0] = value
        return array

    faces = np.array([[200, 10, 100, 40], [1, 2, 3, 4]], np.uint8)  # MATLAB stores the smallest type that fits
    tables = {"file_list": "a", "face_bbx_list": faces, "invalid_label_list": np.array([[0], [1]])}
    savemat(tmp_path / "faces.mat", {key: cell(cell(value)) for key, value in tables.items()})
    expected = [Label("face", Box(200, 10, 300, 50)), Label("invalid", Box(1, 2, 4, 6))]
    assert wider.read(tmp_path / "faces.mat") == {"a": expected}
