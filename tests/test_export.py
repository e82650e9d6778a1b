"""Exported folders, as our own reader and other people's see them."""

import tempfile
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from ppe_core.boxes import Box
from ppe_core.data.formats.export import FORMATS, write_folder
from ppe_core.data.formats.folder import read_folder
from ppe_core.data.formats.labels import Label, Photo
from ppe_core.errors import InputError

WIDTH, HEIGHT = 64, 40
NAMES = ("helmet/worn", "mask/facing away", "no", "7", "gilet/porté & <fermé>: #1")
STEMS = ("a", "a.b", "a.jpg", "a.", "site 2 ", "Straße & 工地", "train", "val", "data", "instances_train")
every_format = pytest.mark.parametrize("label_format", FORMATS)


def photo(folder, file, split="train", labels=(), orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    path, colour = folder / f"source {file}", tuple(file.encode()[:3])
    Image.new("RGB", (HEIGHT, WIDTH) if orientation > 4 else (WIDTH, HEIGHT), colour).save(path, exif=exif)
    return Photo("site", file, path, split, WIDTH, HEIGHT, tuple(labels))


@st.composite
def boxes(draw):
    """Anywhere in the photo, and often under a pixel wide or high."""
    x, y = (draw(st.floats(0, side - 0.01)) for side in (WIDTH, HEIGHT))
    width, height = (draw(st.floats(0.01, 1.5) | st.floats(1.5, side)) for side in (WIDTH, HEIGHT))
    return Box(x, y, min(x + width, WIDTH), min(y + height, HEIGHT))


@pytest.fixture
def photos(tmp_path):
    helmet, mask = Label("helmet/worn", Box(8, 10, 24, 30)), Label("mask/facing away", Box(32.5, 0, 64, 40))
    return [
        photo(tmp_path, "Straße 1.2.jpg", "train", [helmet, mask], orientation=6),
        photo(tmp_path, "empty.png", "train"),
        photo(tmp_path, "gate.jpg", "val", [mask]),
    ]


@every_format
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.dictionaries(
        st.sampled_from(STEMS),
        st.tuples(
            st.sampled_from((".jpg", ".JPG", ".png")),
            st.sampled_from(("train", "val")),
            st.lists(st.builds(Label, st.sampled_from(NAMES), boxes()), max_size=4, unique_by=lambda label: label.name),
            st.integers(1, 8),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_a_folder_reads_back_as_written(label_format, drawn):
    with tempfile.TemporaryDirectory() as name:
        written = [photo(Path(name), stem + suffix, *rest) for stem, (suffix, *rest) in drawn.items()]
        write_folder(written, Path(name, "out"), label_format)
        read = read_folder(Path(name, "out"))
        assert sorted(after.path.name for after in read) == sorted(before.file for before in written)
        for before in written:
            [after] = [after for after in read if after.path.name == before.file]
            assert after.path.read_bytes() == before.path.read_bytes()
            assert (after.split, after.width, after.height) == (before.split, WIDTH, HEIGHT)
            assert [label.name for label in after.labels] == [label.name for label in before.labels]
            for old, new in zip(before.labels, after.labels, strict=True):
                voc_slack = 0.5 if min(old.box.width, old.box.height) > 2 else 2.5
                assert new.box == pytest.approx(old.box, abs=voc_slack if label_format == "voc" else 1e-9)


@pytest.mark.parametrize(
    ("box", "corners"),
    [
        (Box(0, 0, WIDTH, HEIGHT), [1, 1, WIDTH, HEIGHT]),
        (Box(8.4, 9.6, 24.4, 29.6), [9, 11, 24, 30]),
        (Box(0.1, 0.1, 0.2, 0.2), [1, 1, 2, 2]),
        (Box(63.8, 39.8, 70, 50), [63, 39, WIDTH, HEIGHT]),
    ],
)
def test_voc_corners_count_from_one_and_stay_in_the_photo(tmp_path, box, corners):
    write_folder([photo(tmp_path, "a.jpg", "val", [Label("helmet/worn", box)], 6)], tmp_path / "out", "voc")
    annotation = ElementTree.parse(tmp_path / "out/val/a.xml")
    assert [annotation.findtext(tag) for tag in ("filename", "size/width", "size/height")] == ["a.jpg", "64", "40"]
    assert [int(annotation.findtext(f"object/bndbox/{tag}")) for tag in ("xmin", "ymin", "xmax", "ymax")] == corners


@every_format
def test_numpy_boxes_past_the_edge_are_cut_to_the_photo(tmp_path, label_format):
    label = Label("helmet/worn", Box(*np.float32([-90, 10, 32, 200])))
    write_folder([photo(tmp_path, "a.jpg", labels=[label])], tmp_path / "out", label_format)
    assert read_folder(tmp_path / "out")[0].labels[0].box == pytest.approx((0, 10, 32, HEIGHT))


def test_pycocotools_scores_the_labels_as_a_perfect_match(photos, tmp_path):
    write_folder(photos, tmp_path / "out", "coco")
    train, val = (COCO(tmp_path / f"out/annotations/instances_{split}.json") for split in ("train", "val"))
    assert train.cats == val.cats
    assert [image["file_name"] for image in train.imgs.values()] == ["Straße 1.2.jpg", "empty.png"]
    found = [
        {"image_id": 1, "category_id": train.getCatIds([name])[0], "bbox": bbox, "score": 1}
        for name, bbox in (("helmet/worn", [8, 10, 16, 20]), ("mask/facing away", [32.5, 0, 31.5, 40]))
    ]
    scores = COCOeval(train, train.loadRes(found), "bbox")
    scores.evaluate()
    scores.accumulate()
    scores.summarize()
    assert scores.stats[0] == pytest.approx(1)


def test_ultralytics_accepts_the_folder_after_a_move(photos, tmp_path, monkeypatch):
    from ultralytics.data import utils  # only after `ppe_core`, which sets it to work offline

    monkeypatch.setattr(utils, "check_font", lambda _: None)  # it would download one even so
    write_folder(photos, tmp_path / "out", "yolo")
    data = utils.check_det_dataset((tmp_path / "out").rename(tmp_path / "moved") / "data.yaml", autodownload=False)
    for written in photos:
        image = str(Path(data[written.split], written.file))
        [sheet] = utils.img2label_paths([image])
        _, rows, shape, _, _, missing, _, _, corrupt, message = utils.verify_image_label(
            (image, sheet, "", False, data["nc"], 0, 0, False)
        )
        assert (shape, missing, corrupt, message) == ((HEIGHT, WIDTH), 0, 0, "")
        for (index, *scaled), label in zip(rows, written.labels, strict=True):
            assert data["names"][int(index)] == label.name
            assert Box.around(*np.multiply(scaled, (WIDTH, HEIGHT) * 2)) == pytest.approx(label.box, abs=1e-4)


@pytest.mark.parametrize("target", ["out", "out/notes.txt"])
def test_what_exists_is_left_alone(photos, tmp_path, target):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/notes.txt").write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        write_folder(photos, tmp_path / target, "voc")
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["mine"]


def test_an_empty_folder_is_filled(photos, tmp_path):
    (tmp_path / "out").mkdir()
    write_folder(photos, tmp_path / "out", "voc")
    assert len(read_folder(tmp_path / "out")) == len(photos)


@every_format
def test_a_failure_leaves_nothing_behind(photos, tmp_path, label_format):
    photos[-1].path.unlink()
    before = set(tmp_path.iterdir())
    with pytest.raises(FileNotFoundError):
        write_folder(photos, tmp_path / "out", label_format)
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize(
    ("file", "label_format", "message"),
    [("a.jpg", "csv", "unknown label format"), (".a.jpg", "coco", "rename it"), ("Classes.jpg", "yolo", "rename it")],
)
def test_what_could_not_be_read_back_is_refused(photos, tmp_path, file, label_format, message):
    with pytest.raises(InputError, match=message):
        write_folder([replace(photos[0], file=file)], tmp_path / "out", label_format)
    assert not (tmp_path / "out").exists()
