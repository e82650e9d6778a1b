import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
from skimage.data import astronaut
from ultralytics import RTDETR, YOLO

from ppe_core import InputError, Inspector
from ppe_core.media.photos import read_photo
from ppe_core.runtime.backends import load_network
from ppe_core.runtime.conversions import converted_path
from ppe_core.runtime.openvino_network import FREQUENT
from ppe_core.runtime.weights import DETECTOR, MODELS, PEER, WEIGHTS
from ppe_core.search import letterbox

BFLOAT16 = 0.05  # how far it can move a probability
CUDA = pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device"))


@pytest.fixture(scope="module", params=["torch", CUDA])
def other(request):
    return Inspector(backend=request.param)


def agreement(first, second, photos, min_score=0):
    """The share of either's verdicts that the other gives too, for the same person."""
    same = total = 0
    for photo in photos:
        ours, theirs = ([p for p in each.check(photo).people if p.score > min_score] for each in (first, second))
        total += 4 * (len(ours) + len(theirs))
        for person in ours:
            twin = max(theirs, key=lambda p: p.box.iou(person.box), default=None)
            if twin and twin.box.iou(person.box) > 0.5:
                same += 2 * sum(verdict.state == twin.items[name].state for name, verdict in person.items.items())
    return same / total


def test_the_classifier_gives_the_same_verdicts_on_every_backend(inspector, other, street):
    pixels = read_photo(street)
    figures = inspector.model.detector(pixels)
    for ours, theirs in zip(
        inspector.model.classifier(pixels, figures), other.model.classifier(pixels, figures), strict=True
    ):
        for name, verdict in ours.items():
            assert verdict.likelihoods == pytest.approx(theirs[name].likelihoods, abs=BFLOAT16)
            if "unsure" not in (verdict.reason, theirs[name].reason):  # one can fall just short of a threshold
                assert (verdict.state, verdict.reason) == (theirs[name].state, theirs[name].reason)
            if verdict.attention:
                assert verdict.attention.cells == pytest.approx(theirs[name].attention.cells, abs=BFLOAT16)


def test_verdicts_agree_on_bundled_photos(inspector, other, street):
    # The sliver of a person at the street's edge scores right at the limit, on either side of it.
    # Two of the other 24 verdicts are on the edge of `unsure`.
    assert agreement(inspector, other, [street, astronaut(), street.with_name("zidane.jpg")], min_score=0.6) >= 0.9


def test_verdicts_agree_on_site_photos(inspector, other, samples):
    assert agreement(inspector, other, [photo.path for photo in samples("hard-hat-workers")]) >= 0.95


def test_a_result_depends_neither_on_earlier_photos_nor_on_the_cores(inspector, picture):
    fresh, expected = Inspector(backend="openvino"), inspector.check(picture).to_dict()
    assert [fresh.check(picture).to_dict() for _ in range(FREQUENT + 1)] == [expected] * (FREQUENT + 1)
    assert fresh.model.detector.network._frequent
    assert Inspector(backend="openvino", cores=2).check(picture).to_dict() == expected
    assert fresh.check(picture).people == Inspector(backend="openvino").check(picture).people


def test_a_compiled_network_is_kept_but_never_needed(inspector, picture, own_cache):
    def check():
        return Inspector(backend="openvino").check(picture).to_dict()

    assert check() == check() == inspector.check(picture).to_dict()
    kept = list(own_cache.glob("compiled/*"))
    assert len(kept) >= 2
    for path in kept:
        content = path.read_bytes()
        third = len(content) // 3
        path.write_bytes(content[:third] + bytes(third) + content[2 * third :])
    assert check() == inspector.check(picture).to_dict()
    shutil.rmtree(own_cache)
    own_cache.write_text("not a folder")
    assert check() == inspector.check(picture).to_dict()


def test_the_shipped_conversions_are_those_of_the_shipped_weights():
    expected = {converted_path(DETECTOR, "detector"), converted_path(MODELS["super-sam"], "classifier")}
    assert {path.relative_to(WEIGHTS) for path in WEIGHTS.glob("openvino/*.xml")} == expected


def test_a_detector_without_heads_can_take_the_first_stage(street, own_cache):
    people = [p for p in Inspector(detector=PEER, backend="openvino").check(street).people if p.box.width > 100]
    assert len(people) == 3
    for person in people[:2]:
        assert person.items["helmet"].state == "missing"
        assert person.items["helmet"].box.y1 < person.box.centre[1]
    assert (own_cache / converted_path(PEER, "detector")).exists()


def checkpoint_of(architecture, path, names):
    """Only the layout of a checkpoint's output is under test, so its weights are random."""
    torch.manual_seed(0)
    model = (RTDETR if "detr" in architecture else YOLO)(architecture).model
    model.names = dict(enumerate([*names, *map(str, range(80))][: model.model[-1].nc]))
    torch.save({"model": model, "train_args": {"imgsz": 256}}, path)
    return path


@pytest.mark.parametrize("architecture", ["yolov5n-p6", "yolov8n-pose", "yolov10n", "yolo26n-seg", "rtdetr-l"])
def test_other_architectures_give_boxes_in_pixels(architecture, tmp_path, picture, own_cache):
    checkpoint = checkpoint_of(f"{architecture}.yaml", tmp_path / "Ann's model.pt", ["person"])
    network = load_network(checkpoint, "detector", "openvino")
    boxes, scores = network(letterbox(read_photo(picture.resize((400, 640))), network.size)[0][None])
    assert scores.shape == (1, boxes.shape[1], 1)
    assert 20 < np.median(boxes[0, :, 0]) < 256


def test_a_detector_without_people_is_refused(tmp_path):
    with pytest.raises(InputError, match="class named 'person'"):
        Inspector(detector=checkpoint_of("yolo11n.yaml", tmp_path / "cats.pt", ["cat"]))


def test_loading_a_checkpoint_runs_none_of_its_code(tmp_path):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": Payload()}, tmp_path / "model.pt")
    with pytest.raises(InputError, match="loaded safely"):
        Inspector(detector=tmp_path / "model.pt")
    assert not (tmp_path / "ran").exists()


def test_two_threads_can_make_the_first_call():
    """OpenVINO can deadlock on its first array, which only a new process meets."""
    script = """
import os, signal, sys, threading
import numpy as np, openvino as ov, ppe_core.runtime.openvino_network
sys.setswitchinterval(1e-6)
for _ in range(30):
    if not os.fork():
        signal.alarm(10)
        start, tensor = threading.Barrier(2), ov.Tensor(ov.Type.u8, [1])
        threads = [threading.Thread(target=lambda: (start.wait(), tensor.data)) for _ in range(2)]
        [thread.start() for thread in threads], [thread.join() for thread in threads], os._exit(0)
    assert os.wait()[1] == 0
"""
    assert subprocess.run([sys.executable, "-c", f"import ppe_core{script}"]).returncode == 0
