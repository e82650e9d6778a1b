import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ppe_core.media.files import output_paths, staged


def test_json_is_one_line_per_photo_and_a_bad_file_stops_nothing(tmp_path, street, inspector):
    (tmp_path / "a broken.jpg").write_text("not a photo")
    shutil.copy(street, tmp_path / "현장 é.JPG")
    command = [sys.executable, "-m", "ppe_core", "check", tmp_path, tmp_path / "gone.png", "--json"]
    done = subprocess.run([*command, "--backend", "openvino"], capture_output=True, text=True)
    broken, good, gone = map(json.loads, done.stdout.splitlines())
    assert broken == {"source": str(tmp_path / "a broken.jpg"), "error": "not an image that can be read"}
    assert good == inspector.check(tmp_path / "현장 é.JPG").to_dict()
    assert "error" in gone
    assert done.returncode == 2
    assert ["a broken.jpg" in line for line in done.stderr.splitlines()] == [True, False]


def test_ultralytics_first_run_adds_nothing_to_the_json(tmp_path, street):
    command = [sys.executable, "-m", "ppe_core", "check", street, "--json", "--backend", "torch"]
    out = subprocess.check_output(command, env=os.environ | {"YOLO_CONFIG_DIR": str(tmp_path)})
    assert json.loads(out)["people"]


def test_the_table_has_a_row_per_person_and_the_name_as_text(ppe, tmp_path, street, inspector):
    shutil.copy(street, photo := tmp_path / "[red]:smile:.jpg")
    status, out, _ = ppe("check", photo)
    title, header, *rows = out.strip().splitlines()
    assert status == 0
    assert title.startswith(str(photo))
    assert header.split() == ["#", "status", "helmet", "mask", "vest", "boots"]
    assert len(rows) == len(inspector.check(street).people)


def test_violations_fail_only_on_request(ppe, street, tmp_path):
    Image.new("RGB", (64, 64)).save(tmp_path / "empty.png")
    assert ppe("check", street, "--fail-on-violation")[0] == 1
    assert ppe("check", tmp_path, "--fail-on-violation")[0] == 0


def test_bad_usage_is_one_line(ppe, street, tmp_path):
    for arguments in [[street, "--require", "gloves"], [tmp_path], [street, "--out", street]]:
        status, out, err = ppe("check", *arguments)
        assert (status, out, err.count("\n")) == (2, "", 1)


def test_annotated_photos_replace_neither_inputs_nor_each_other(ppe, tmp_path, picture):
    (tmp_path / "deep").mkdir()
    inputs = [tmp_path / name for name in ("site.jpg", "site.png", "deep/site.jpg")]
    for path in inputs:
        picture.save(path)
    before = [path.read_bytes() for path in inputs]
    assert ppe("check", tmp_path, "--out", tmp_path)[0] == 0
    assert [path.read_bytes() for path in inputs] == before
    outputs = [Image.open(path) for path in tmp_path.glob("site-*.jpg")]
    assert [image.size for image in outputs] == [picture.size] * 3
    assert np.abs(np.asarray(outputs[0], int) - picture).max() > 100


@settings(derandomize=True, deadline=None)
@given(st.lists(st.from_regex(r"[xy]/[aA](-[23])?\.(jpg|png)", fullmatch=True), unique=True))
def test_output_names_differ_even_where_case_is_ignored(tmp_path_factory, names):
    folder = tmp_path_factory.getbasetemp() / "none"
    outputs = output_paths([folder / name for name in names], folder, ".jpg")
    assert len({path.name.lower() for path in outputs.values()}) == len(outputs)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (target := tmp_path / "result").write_text("old")
    with pytest.raises(OSError, match="disk full"), staged(target) as draft:
        draft.write_text("half")
        raise OSError("disk full")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_bench_reports_both_sides(ppe):
    status, out, _ = ppe("bench", "--json")
    figures = json.loads(out)
    ours = figures["ours"]
    assert status == 0
    assert 0 < min(ours["read_ms"], ours["judge_ms"]) < ours["find_ms"] < ours["median_ms"] <= ours["p95_ms"]
    for peer in (figures[name] for name in ("peer", "peer_every_core", "peer_openvino")):
        assert peer["speed_up"] == pytest.approx(peer["median_ms"] / ours["median_ms"], abs=0.01)


def test_bench_races_the_commands(ppe, picture, tmp_path, monkeypatch):
    monkeypatch.setattr("ppe_core.evaluation.bench_commands.PASSES", 1)
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        picture.save(tmp_path / f"{name}.jpg")
    figures = json.loads(ppe("bench", "--commands", ".", "--json")[1])
    assert figures["photos"] == 2
    assert 0 < figures["first"]["peer_s"] <= figures["last"]["peer_s"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jpg", "b.jpg"]
    assert ppe("bench", "--commands", ".", "--model", "none")[0] == 2
