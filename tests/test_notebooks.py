"""Runs the course at its quick setting, with the exercises' answers, and checks what is committed of it."""

import re
import runpy
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

FOLDER = Path(__file__).parents[1] / "notebooks"
REFRESH = runpy.run_path(str(FOLDER / "refresh.py"))
NOTEBOOKS = list(REFRESH["NOTEBOOKS"].values())
MAX_BYTES = 800_000
LOCAL_PATH = re.compile(r"(?<![\w+/.:])/(home|Users|root|tmp|var|work|content)/|site-packages|\b[A-Z]:\\\\\w")
ANSWER = re.compile(r"<details>.*?</details>", re.DOTALL)
PYTHON = re.compile(r"```python\n(.*?)```", re.DOTALL)

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def answers(notebook):
    return [answer for cell in notebook.cells for answer in ANSWER.findall(cell.source)]


@each_notebook
def test_it_runs_on_the_samples_with_its_answers(path, tmp_path, monkeypatch, sample_file):
    notebook = read(path)
    if any(re.search(r"\bexcerpt\b|PPE_SAMPLES", cell.source) for cell in code_cells(notebook)):
        monkeypatch.setenv("PPE_SAMPLES", str(sample_file("sample").parent.resolve()))
    monkeypatch.setenv("PPE_COURSE", "quick")
    monkeypatch.setenv("PPE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")  # so that a download fails
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook.cells += [new_code_cell(code) for answer in answers(notebook) for code in PYTHON.findall(answer)]
    nbformat.write(notebook, tmp_path / path.name)
    outputs = [output for cell in code_cells(REFRESH["executed"](tmp_path / path.name)) for output in cell.outputs]
    assert any("image/png" in output.get("data", {}) for output in outputs)


@each_notebook
def test_it_follows_the_course_s_form(path):
    notebook = read(path)
    assert re.match(r"# .*\?\n", notebook.cells[0].source)
    assert [cell.source for cell in code_cells(notebook)[:2]] == [c.source for c in code_cells(read(NOTEBOOKS[0]))[:2]]
    assert len(answers(notebook)) in (2, 3)
    assert f"({path.name})" in (FOLDER / "README.md").read_text("utf-8")


@each_notebook
def test_committed_outputs_are_whole_and_clean(path):
    notebook, cleaned = read(path), read(path)
    REFRESH["clean"](cleaned)
    assert notebook == cleaned, "run notebooks/refresh.py"
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))
    assert not LOCAL_PATH.search(path.read_text("utf-8"))
    assert path.stat().st_size < MAX_BYTES


def test_cleaning_drops_data_set_photos_and_noise():
    table, warning = new_output("stream", text="table"), new_output("stream", name="stderr", text="warning")
    bar = new_output("display_data", {REFRESH["WIDGET"]: {}})
    photo = new_code_cell(outputs=[new_output("display_data", {"image/png": ""})], metadata={"tags": ["dataset-photo"]})
    notebook = new_notebook(cells=[new_code_cell(outputs=[warning, table, bar]), photo], metadata={"widgets": {}})
    REFRESH["clean"](notebook)
    assert [cell.outputs for cell in notebook.cells] == [[table], []]
    assert "widgets" not in notebook.metadata
