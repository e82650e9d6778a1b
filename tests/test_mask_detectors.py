"""RetinaFaceMask, its Light version and SSD-Mask: the shipped weights, where they load from, and their training."""

import json
import math
import shutil
from dataclasses import replace
from http.server import BaseHTTPRequestHandler

import numpy as np
import pytest
import torch

from ppe_core import InputError, Inspector
from ppe_core.adaptation.tuning import fine_tune
from ppe_core.boxes import Box
from ppe_core.data.catalogue import Label, Photo
from ppe_core.data.pack import pack, read_pack, write_pack
from ppe_core.data.scenes import face_scene
from ppe_core.evaluation.assessment import assess
from ppe_core.evaluation.mask_papers import precisions
from ppe_core.models.faces import FaceFinder
from ppe_core.runtime.specs import INGREDIENTS, MaskSpec
from ppe_core.runtime.weights import MODELS, find_model
from ppe_core.training.anchor_loss import anchor_loss, matches
from ppe_core.training.loop import WEIGHTS_NAME
from ppe_core.training.mask_detector import fitted_ratios, train_mask_detector
from ppe_core.training.mosaics import Mosaic
from ppe_core.training.recipe import read_recipe

LIGHT = "retinafacemask-light"
# The left man's face is said to be masked, so that there are two states to learn.
FACES = (Label("mask/worn", Box(110, 415, 152, 470)), Label("mask/missing", Box(268, 420, 310, 474)))
ANCHORS = torch.tensor([[0.0, 0, 10, 10], [1, 0, 11, 10], [2, 0, 12, 10], [6, 0, 16, 10], [50, 50, 60, 60]])


@pytest.fixture(scope="module")
def shots(street):
    photo = Photo("aizoo", street.name, street, "train", 810, 1080, FACES)
    scenes = [
        face_scene(replace(photo, dataset=name), read_recipe(LIGHT).model.item) for name in ("aizoo", "wider-val")
    ]
    return pack(scenes, 640)


def batch_of(targets, ignored=()):
    return Mosaic(torch.empty(0), *(torch.tensor(rows).view(1, -1, 5).float() for rows in (targets, ignored)))


def test_light_finds_bare_faces_and_gives_the_usual_result(ppe, street):
    status, out, _ = ppe("check", street.with_name("zidane.jpg"), "--json", "--model", LIGHT, "--backend", "torch")
    people = json.loads(out)["people"]
    assert status == 0
    assert [(person["items"]["mask"]["state"], person["compliant"]) for person in people] == [("missing", False)] * 2
    assert all(list(person["items"]) == ["mask"] for person in people)


def test_light_is_accurate_on_sample_photos(samples):
    found = assess(Inspector(model=LIGHT, backend="openvino"), samples("aizoo")).metrics()["items"]["mask"]
    assert min(found["f1"].values()) > 75


def test_the_shipped_weights_come_from_the_shipped_recipe():
    spec, recipe = MaskSpec.read(MODELS[LIGHT]), read_recipe(f"{LIGHT}-tune")
    assert replace(spec, provenance={}) == recipe.model
    assert (recipe.settings() | {"start": spec.provenance["start"]}).items() <= spec.provenance.items()


@pytest.mark.parametrize(("model", "learning_rate"), [("retinafacemask", 5e-4), ("ssd-mask", 1e-4)])
def test_the_large_models_learn_a_few_real_photos_by_heart(
    samples, tmp_path, own_cache, monkeypatch, model, learning_rate
):
    """They ship untrained, so this is the proof that they can learn, be served and be adapted."""
    close_ups = [
        p for p in samples("aizoo") if min(label.box.side for label in p.labels) > 0.2 * max(p.width, p.height)
    ]
    photos = [
        p for state in ("worn", "missing") for p in [p for p in close_ups if p.labels[0].name.endswith(state)][:2]
    ]
    small = {"steps": 100, "batch": 4, "canvas": 128, "mosaics": 0, "optimiser": "adamw"}
    recipe = read_recipe(model, **small, learning_rate=learning_rate, model={"size": 128})
    shots = pack([face_scene(photo, recipe.model.item) for photo in photos], 128)
    shots += [replace(shot, dataset=recipe.transfer_from) for shot in shots]
    list(train_mask_detector(recipe, shots, tmp_path, "cpu"))
    assert len(photos) == 4
    assert precisions(tmp_path / WEIGHTS_NAME, photos)["mean"] > 80
    monkeypatch.setattr("ppe_core.adaptation.tuning.MAX_STEPS", 2)
    list(fine_tune(tmp_path / WEIGHTS_NAME, recipe.model.items, photos * 2, tmp_path / "site", "cpu")[0])
    assert precisions(tmp_path / "site" / WEIGHTS_NAME, photos)["mean"] > 80


def test_a_mask_detector_takes_no_first_stage_and_knows_no_helmets():
    with pytest.raises(InputError, match="takes no detector"):
        Inspector(model=LIGHT, detector=MODELS["one-stage"])
    with pytest.raises(InputError, match="this model knows mask"):
        Inspector("helmet", model=LIGHT, backend="torch")


@pytest.fixture
def as_in_a_wheel(monkeypatch, tmp_path):
    monkeypatch.setitem(MODELS, "ssd-mask", tmp_path / "absent" / "ssd-mask.safetensors")
    monkeypatch.delenv("PPE_WEIGHTS", raising=False)


def test_absent_weights_are_named_with_the_ways_to_get_them(as_in_a_wheel, ppe, street):
    status, out, error = ppe("check", street, "--model", "ssd-mask")
    assert (status, out) == (2, "")
    assert "PPE_WEIGHTS" in error
    assert "ppe train ssd-mask" in error


def test_weights_load_from_a_folder(as_in_a_wheel, monkeypatch, tmp_path):
    monkeypatch.setenv("PPE_WEIGHTS", str(tmp_path))
    with pytest.raises(InputError, match="no model"):
        find_model("ssd-mask")
    shutil.copy(MODELS[LIGHT], tmp_path / "ssd-mask.safetensors")
    assert find_model("ssd-mask") == tmp_path / "ssd-mask.safetensors"


def test_weights_load_from_a_hub_repository(as_in_a_wheel, serve, monkeypatch, tmp_path):
    weights = MODELS[LIGHT].read_bytes()

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(200 if self.path == "/site/masks/resolve/main/ssd-mask.safetensors" else 404)
            for header in {"Content-Length": len(weights), "ETag": "a" * 40, "X-Repo-Commit": "b" * 40}.items():
                self.send_header(*map(str, header))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(weights)

    address = serve(Hub) + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", address)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setenv("PPE_WEIGHTS", "hf://site/masks")
    assert Inspector(model="ssd-mask", backend="torch").items == ("mask",)
    for wrong in ("hf://site/other/model.safetensors", "hf://site"):
        with pytest.raises(InputError, match="cannot be downloaded"):
            find_model(wrong)


def test_a_face_gets_the_anchors_that_overlap_it_or_else_its_best():
    for face, expected in (([0, 0, 10, 10], [1, 1, 1, 0, 0]), ([52, 52, 56, 56], [0, 0, 0, 0, 1])):
        assert matches(batch_of([[*face, 0]]).targets, ANCHORS)[1].tolist() == [expected]


@pytest.mark.parametrize(("focal", "expected"), [(False, 4 * math.log(3)), (True, 3.25 * 4 / 9 * math.log(3))])
def test_the_loss_of_an_undecided_network_is_the_papers(focal, expected):
    loss = anchor_loss(torch.zeros(1, 5, 4), torch.zeros(1, 5, 3), ANCHORS, batch_of([[50, 50, 60, 60, 0]]), focal)
    assert loss.item() == pytest.approx(expected)


def test_a_face_without_a_state_may_have_any_and_an_ignored_box_costs_nothing():
    batch = batch_of([[50, 50, 60, 60, 2]], ignored=[[0, 0, 20, 20, 2]])
    loss = anchor_loss(torch.zeros(1, 5, 4), torch.zeros(1, 5, 3), ANCHORS, batch, focal=False)
    assert loss.item() == pytest.approx(math.log(3 / 2))


def test_only_the_hardest_negatives_count():
    logits = torch.zeros(1, 20, 2)
    logits[0, :, 1] = torch.arange(20.0)
    logits.requires_grad_()
    anchor_loss(torch.zeros(1, 20, 4), logits, ANCHORS.repeat(4, 1), batch_of([]), focal=False).backward()
    assert logits.grad[0, :, 1].nonzero().flatten().tolist() == list(range(17, 20))


def test_anchor_ratios_are_fitted_to_the_faces(shots):
    assert fitted_ratios(shots, 2) == (1.29, 1.31)


@pytest.mark.parametrize(
    ("model", "ingredient"),
    [(LIGHT, "context-attention"), *(("ssd-mask", name) for name in ("mish", "pyramid", "spatial-attention"))],
)
def test_an_ingredient_is_a_switch(model, ingredient):
    recipe = read_recipe(model)
    whole, less = (FaceFinder(each.model).eval() for each in (recipe, recipe.without([ingredient])))
    image = torch.zeros(1, 64, 96, 3, dtype=torch.uint8)
    assert str(whole) != str(less)
    assert [output.shape for output in whole(image)] == [output.shape for output in less(image)]


@pytest.mark.parametrize("model", ["retinafacemask", "ssd-mask"])
def test_the_large_models_train_from_a_packed_file(ppe, shots, tmp_path, model):
    write_pack([*shots, replace(shots[0], dataset="ilc2021")], tmp_path / "faces.zip")
    (tmp_path / "small.toml").write_text(f'extends = "{model}"\nbatch = 2\ncanvas = 96\nmodel.size = 128')
    left_out, *kept = INGREDIENTS[model]
    options = ("--data", tmp_path / "faces.zip", "--out", tmp_path, "--steps", 2, "--without", left_out)
    assert ppe("train", tmp_path / "small.toml", *options)[0] == 0
    assert MaskSpec.read(tmp_path / WEIGHTS_NAME).ingredients == tuple(kept)


def test_one_command_runs_an_ablation(ppe, shots, street, tmp_path, monkeypatch, own_cache):
    photo = Photo("aizoo", street.name, street, "val", 810, 1080, FACES)
    monkeypatch.setattr("ppe_core.data.download.fetched", lambda *_: [photo])
    write_pack([*shots, replace(shots[0], dataset="ilc2021")], tmp_path / "faces.zip")
    (tmp_path / "small.toml").write_text(f'extends = "{LIGHT}"\nbatch = 2\ncanvas = 96\nmodel.size = 128')
    options = ("--data", tmp_path / "faces.zip", "--out", tmp_path, "--steps", 2, "--ablation")
    status, out, _ = ppe("train", tmp_path / "small.toml", *options)
    names = [line.split()[0] for line in out.splitlines()[1:]]
    assert (status, names) == (0, ["none", "context-attention", "transfer", "all"])
    assert MaskSpec.read(tmp_path / "transfer" / WEIGHTS_NAME).ingredients == ("transfer",)


def test_a_packed_file_keeps_photos_and_boxes(shots, tmp_path):
    write_pack(shots, tmp_path / "faces.zip")
    assert read_pack(tmp_path / "faces.zip") == shots
    assert shots[0].pixels().shape == (640, 480, 3)
    assert np.allclose(shots[0].boxes[0].box, np.multiply(FACES[0].box, 640 / 1080))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("ssd-mask --without transfer", "no ingredient 'transfer'"),
        ("super-sam --ablation", "mask detector's recipe"),
        ("ssd-mask --start retinafacemask-light --ablation", "fix the ingredients"),
        ("super-sam --pack x.zip", "a detector's recipe"),
        ("retinafacemask --data faces.zip", "lacks ilc2021"),
        ("retinafacemask --data cut.zip", "not a whole file"),
        ("ssd-mask --start super-sam --data faces.zip", "another kind of model"),
    ],
)
def test_a_mistake_in_the_command_is_named(ppe, shots, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write_pack(shots, tmp_path / "faces.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "faces.zip").read_bytes()[:-100])
    status, _, error = ppe("train", *arguments.split())
    assert status == 2
    assert message in error
