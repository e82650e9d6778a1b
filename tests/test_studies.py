"""The paper's experiments on the sample photos, and the measured files."""

import runpy
from pathlib import Path

import pytest

from ppe_core.evaluation import ablation, mask_papers, paper, studies
from ppe_core.evaluation.measured import measured


@pytest.fixture(scope="module")
def study(samples, tmp_path_factory):
    """Runs a study at a small scale, on the val and test samples in place of every split."""
    out = tmp_path_factory.mktemp("studies")
    with pytest.MonkeyPatch.context() as patch:
        for module in ("training.recipe", "evaluation.paper", "evaluation.mask_papers", "evaluation.studies"):
            patch.setattr(f"ppe_core.{module}.fetched", lambda name, *_: some(samples, name))
        patch.setattr("ppe_core.runtime.conversions.user_cache_path", lambda _: out)
        patch.setattr(paper, "SEEDS", range(1))
        patch.setattr(paper, "LAMBDAS", [0.5, 1])
        patch.setattr(ablation, "STEPS", 100)
        yield lambda name: (studies.STUDIES[name](out, out), out)


def some(samples, name):
    return samples(name)[:18] if name in (*studies.SCORED_SETS, "construction-ppe") else []


def test_table_1_learns_its_crops_with_each_variant(study):
    table, _ = study("table-1")
    assert list(table.columns) == list(measured("table-1").columns)
    assert len(table) == 9
    assert table.accuracy.min() > 90


def test_figure_2_has_a_point_for_each_lambda(study):
    table, out = study("figure-2")
    assert list(table["lambda"]) == [0.5, 1]
    assert "Validation accuracy" in (out / "figure-2.svg").read_text()


def test_figure_3_finds_supervised_attention_on_the_body_part(study):
    table, out = study("figure-3")
    assert (table["super-sam"] > 1.3 * table.even).all()
    assert "pose mask" in (out / "figure-3.svg").read_text()


def test_table_2_scores_every_model(study):
    table, _ = study("table-2")
    assert list(table.model) == ["one-stage", "plain", "sam", "super-sam"]
    assert table["mean"].between(70, 100).all()


def test_table_3_times_a_second_stage_where_there_is_one(study):
    table, _ = study("table-3")
    assert list(table.columns) == list(measured("table-3").columns)
    assert (table.detector > 0).all()
    assert list(table.classifier > 0) == [False, True, True, True]


@pytest.mark.parametrize(("best", "timed"), [("openvino", ["openvino"]), ("torch", ["openvino", "torch"])])
def test_mask_times_cover_the_cpu_and_any_better_backend(study, monkeypatch, best, timed):
    """Torch on the CPU stands in for CUDA."""
    monkeypatch.setattr(mask_papers, "choose_backend", lambda _: best)
    monkeypatch.setattr(mask_papers, "COMPARED", ("retinafacemask-light",))
    monkeypatch.setattr(mask_papers, "TIMED_PHOTOS", 2)
    table, _ = study("mask-times")
    assert list(table.columns) == list(measured("mask-times").columns)
    assert list(table.backend) == timed
    assert (table.ms > 0).all()


def test_every_shipped_classifier_tells_helmets_apart(study):
    table, _ = study("crops")
    assert list(table.query("item == 'helmet' and set == 'all'").worn_or_not > 93) == [True] * 3


def test_every_study_has_its_measured_file_and_the_docs_show_them():
    assert all(len(measured(name)) for name in studies.STUDIES)
    tables = runpy.run_path(Path(__file__).parents[1] / "docs" / "tables.py")
    assert tables["rewritten"]() == tables["PAGE"].read_text("utf-8")
