"""What `ppe export` writes, run in ONNX Runtime beside the torch backend."""

import json
import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before ONNX Runtime is loaded

import numpy as np
import onnxruntime
import pytest
import torch

from ppe_core.boxes import Box
from ppe_core.cli import main
from ppe_core.media.photos import read_photo
from ppe_core.models.faces import FaceFinder
from ppe_core.models.super_sam import SuperSam
from ppe_core.regions import cut
from ppe_core.runtime.backends import load_network
from ppe_core.runtime.specs import MaskSpec, Spec
from ppe_core.runtime.weights import CLASSIFIERS, DETECTOR, MODELS, PEER, fingerprint
from ppe_core.search import letterbox
from ppe_core.training.recipe import read_recipe

REPOSITORY = Path(__file__).parents[1]
LIGHT = "retinafacemask-light"
DETECTORS = {"people": (DETECTOR, "detector"), "one-stage": (PEER, "one-stage"), LIGHT: (MODELS[LIGHT], "faces")}
PARTS = [Box(80, 390, 170, 480), Box(50, 470, 230, 650), Box(200, 760, 340, 900)]  # a head, a torso and feet


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "onnx"
    assert main(["export", "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def pixels(street):
    return read_photo(street)


def load(path):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)
    return session, {key: json.loads(value) for key, value in session.get_modelmeta().custom_metadata_map.items()}


def shapes(session):
    return {value.name: value.shape for value in (*session.get_inputs(), *session.get_outputs())}


def assert_agrees(session, network, inputs):
    for images in inputs:
        for ours, theirs in zip(
            session.run(None, {session.get_inputs()[0].name: images}), network(images), strict=True
        ):
            np.testing.assert_allclose(ours, theirs, rtol=1e-3, atol=1e-3, strict=True)


def batches(pixels, size):
    crops = np.stack([cut(pixels, part, size) for part in PARTS])
    return crops[:1], crops


def upright_and_wide(pixels, size):
    return letterbox(pixels, size)[0][None], letterbox(pixels[300:700], size // 2)[0][None]


def test_every_installed_model_is_one_file(exported):
    names = {"people", *(name for name, weights in MODELS.items() if weights.exists())}
    assert {path.name for path in exported.iterdir()} == {f"{name}.onnx" for name in names}


def test_no_file_tells_of_the_machine(exported):
    telltales = re.compile(
        b"|".join(re.escape(text.encode()) for text in (str(REPOSITORY), sys.prefix, "site-packages"))
    )
    assert [path.name for path in exported.iterdir() if telltales.search(path.read_bytes())] == []


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_a_classifier_agrees_with_torch_on_any_batch(name, exported, pixels):
    (session, metadata), spec = load(exported / f"{name}.onnx"), Spec.read(MODELS[name])
    assert_agrees(session, load_network(MODELS[name], "classifier", "torch"), batches(pixels, metadata["size"]))
    assert shapes(session) == {
        "crops": ["batch", spec.size, spec.size, 3],
        **{f"{item['name']}_probabilities": ["batch", len(item["classes"])] for item in metadata["items"]},
        "attention": ["batch", 4, 6, 6],
    }
    assert [item["region"] for item in metadata["items"]] == ["head", "head", "torso", "feet"]
    assert [item["min_confidence"] for item in metadata["items"]] == [item.min_confidence for item in spec.items]
    assert metadata["looseness"] == spec.looseness
    assert (metadata["weights"], metadata["licence"]) == (fingerprint(MODELS[name]), "AGPL-3.0-only")


@pytest.mark.parametrize("name", DETECTORS)
def test_a_detector_agrees_with_torch_at_any_size(name, exported, pixels):
    (session, metadata), (weights, role) = load(exported / f"{name}.onnx"), DETECTORS[name]
    assert_agrees(session, load_network(weights, role, "torch"), upright_and_wide(pixels, metadata["size"]))
    assert metadata["role"] == role
    assert shapes(session) == {
        "image": [1, "height", "width", 3],
        "boxes": [1, "candidates", 4],
        "scores": [1, "candidates", len(metadata["classes"])],
    }


def test_groups_name_the_columns_of_scores(exported):
    def groups(name):
        metadata = load(exported / f"{name}.onnx")[1]
        return {group["name"]: [metadata["classes"][c] for c in group["columns"]] for group in metadata["groups"]}

    assert groups("people") == {"person": ["person"], "head": ["head"]}
    assert groups("one-stage")["mask"] == ["mask", "no_mask", "mask_incorrect"]
    assert groups(LIGHT) == {"face": list(MaskSpec.read(MODELS[LIGHT]).item.classes)}


def test_the_documented_example_finds_the_bare_heads(exported, street, inspector, monkeypatch, capsys, tmp_path):
    shutil.copytree(exported, tmp_path / "onnx")
    shutil.copy(street, tmp_path / "site.jpg")
    monkeypatch.chdir(tmp_path)
    exec(re.search("```python\n(.*?)```", (REPOSITORY / "docs" / "export.md").read_text("utf-8"), re.DOTALL)[1], {})
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    found = sorted((int(x), int(y)) for x, y, state, _ in lines if state == "missing")
    verdicts = [person.items["helmet"] for person in inspector.check(street).people]
    expected = sorted(verdict.box.centre for verdict in verdicts if verdict.state == "missing")
    assert len(found) >= 2
    np.testing.assert_allclose(found, expected, atol=8)


def test_adapted_weights_bring_their_new_item_but_not_their_site(ppe, pixels, tmp_path):
    shipped = SuperSam.load(MODELS["super-sam"])
    items = (*shipped.spec.items, replace(shipped.spec.items[0], name="attention"))  # also an output's name
    adapted = SuperSam(replace(shipped.spec, items=items, provenance={"sources": {"north-quarry": 1}}))
    adapted.inherit(shipped, trunk_only=False)
    adapted.save(weights := tmp_path / "Ann's site.safetensors")
    target = tmp_path / "Ann's site.onnx"
    assert ppe("export", "--model", weights, "--out", tmp_path) == (0, f"{target}\n", "")
    session, metadata = load(target)
    assert_agrees(session, load_network(weights, "classifier", "torch"), batches(pixels, metadata["size"]))
    assert shapes(session)["attention_probabilities"] == ["batch", 3]
    assert b"north-quarry" not in target.read_bytes()


@pytest.mark.parametrize("name", ["retinafacemask", "ssd-mask"])
def test_the_large_mask_detectors_export(name, ppe, pixels, tmp_path):
    """Only their layers are under test, so their weights are random."""
    torch.manual_seed(0)
    FaceFinder(replace(read_recipe(name).model, size=64)).save(weights := tmp_path / "large.safetensors")
    assert ppe("export", "--model", weights, "--out", tmp_path)[0] == 0
    assert_agrees(
        load(tmp_path / "large.onnx")[0], load_network(weights, "faces", "torch"), upright_and_wide(pixels, 160)
    )


def test_a_file_is_replaced_only_when_asked(ppe, exported, tmp_path):
    (mine := tmp_path / f"{LIGHT}.onnx").write_text("mine")
    status, _, error = ppe("export", "--out", tmp_path)
    assert (status, list(tmp_path.iterdir()), mine.read_text()) == (2, [mine], "mine")
    assert mine.name in error and "--overwrite" in error
    assert ppe("export", "--out", tmp_path, "--model", LIGHT, "--overwrite")[0] == 0
    assert mine.read_bytes() == (exported / mine.name).read_bytes()


def test_a_full_disk_leaves_the_old_file(ppe, tmp_path, monkeypatch):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise OSError("No space left on device")

    (mine := tmp_path / f"{LIGHT}.onnx").write_text("mine")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert ppe("export", "--out", tmp_path, "--model", LIGHT, "--overwrite")[0] == 2
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--model nothing", "no model 'nothing'"),
        ("--model broken.safetensors", "not weights"),
        ("--model broken.pt", "not an Ultralytics checkpoint"),
        ("--model sam --format openvino", "takes no --model"),
    ],
)
def test_bad_usage_writes_nothing(arguments, message, ppe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("broken.safetensors", "broken.pt"):
        Path(name).write_text("not a model")
    status, output, error = ppe("export", "--out", "out", *arguments.split())
    assert (status, output, Path("out").exists()) == (2, "", False)
    assert message in error


def test_without_the_extra_it_says_how_to_get_it(ppe, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    status, _, error = ppe("export", "--out", tmp_path)
    assert status == 2
    assert "pip install" in error and "[onnx]" in error
