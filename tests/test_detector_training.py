"""Short runs of the detector's training, on a bundled photo."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from ppe_core import InputError, Inspector
from ppe_core.boxes import Box
from ppe_core.data.catalogue import Label, Photo
from ppe_core.data.model_labelled import LabelledBox
from ppe_core.data.pack import pack
from ppe_core.data.scenes import Scene, SceneSource, scene
from ppe_core.media.photos import read_photo
from ppe_core.models.people import load_yolo
from ppe_core.runtime.weights import DETECTOR, PEER
from ppe_core.training.detector import WEIGHTS_NAME, detection_loss, mosaics, train_detector
from ppe_core.training.recipe import read_recipe


@pytest.fixture
def setup(inspector, street):
    figures = inspector.model.detector(read_photo(street))
    boxes = [LabelledBox("person", figure.box, "sure") for figure in figures]
    boxes += [LabelledBox("head", figure.head, "sure") for figure in figures if figure.head]
    shots = pack([Scene(Photo("ccp", street.name, street, "train", 810, 1080, ()), boxes)], 512)
    small = {"batch": 4, "size": 192, "canvas": 192}
    return lambda recipe, **changes: (read_recipe(recipe, **small | changes), shots)


def test_boxes_move_with_their_photo(setup):
    """The shipped detector's loss is low on a batch as drawn, and high once the images are mirrored."""
    batch, (model, _) = mosaics(*setup("detector", size=320, canvas=320, mosaics=0.5))[0], load_yolo(DETECTOR)
    with torch.no_grad():
        right, wrong = (
            detection_loss(model(images.permute(0, 3, 1, 2) / 255)[1], batch, model.stride)
            for images in (batch.images, batch.images.flip(2))
        )
    assert right < wrong / 2


def test_an_ignored_box_is_no_background(setup):
    batch, (model, _) = mosaics(*setup("detector-tune"))[0], load_yolo(DETECTOR)
    with torch.no_grad():
        outputs = model(batch.images.permute(0, 3, 1, 2) / 255)[1]
    none, everything = batch.targets[:, :0], torch.tensor([[0.0, 0, 192, 192, kind] for kind in (0, 1)]).repeat(4, 1, 1)
    assert detection_loss(outputs, batch._replace(targets=none, ignored=none), model.stride) > 1
    assert detection_loss(outputs, batch._replace(targets=none, ignored=everything), model.stride) == 0


def test_a_detector_learns_from_random_weights(setup, tmp_path):
    losses = [loss for _, loss in train_detector(*setup("detector", steps=30, mosaics=0), tmp_path, "cpu")]
    assert np.mean(losses[-5:]) < 0.85 * np.mean(losses[:3])


def test_a_tuned_detector_is_served(setup, tmp_path, street):
    list(train_detector(*setup("detector-tune", steps=2, size=512), tmp_path, "cpu"))
    people = Inspector(detector=tmp_path / WEIGHTS_NAME, backend="torch").check(street).people
    assert sum(person.box.width > 100 for person in people) == 3


def test_a_start_with_other_classes_is_refused(setup, tmp_path):
    with pytest.raises(InputError, match="not person and head"):
        list(train_detector(*setup("detector-tune", start=str(PEER)), tmp_path, "cpu"))


def test_the_shipped_detector_comes_from_the_shipped_recipe():
    saved = torch.load(DETECTOR, weights_only=False)["recipe"]
    assert saved | {"start": None} == replace(read_recipe("detector-tune"), start=None).record()


def test_a_face_becomes_a_head_and_a_back_is_no_background(monkeypatch, street):
    bodies = [LabelledBox("person", Box(x, 0, x + 100, 300), "sure") for x in (0, 200)]
    monkeypatch.setattr("ppe_core.data.scenes.boxes_by_photo", lambda: {("set", "a.jpg"): bodies})
    photo = Photo("set", "a.jpg", street, "train", 640, 480, (Label("mask/worn", Box(25, 20, 75, 70)),))
    heads = [(box.box.rounded(), box.trust) for box in scene(photo, SceneSource(heads="faces")).boxes[2:]]
    assert heads == [((18, 5, 82, 70), "sure"), ((200, 0, 300, 120), "doubtful")]
