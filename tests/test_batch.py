"""Folders of any size: a kill, a bad file or a dead worker loses no photo, and none is reported twice."""

import ipaddress
import json
import os
import resource
import subprocess
import sys
from contextlib import suppress
from functools import partial

import psutil
import pytest
from PIL import Image
from pyarrow import parquet

from ppe_core.batch.entries import Entry
from ppe_core.batch.tables import results_file

PHOTOS = 80
CHECK = (sys.executable, "-m", "ppe_core", "check")


@pytest.fixture(autouse=True)
def journals(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "ppe" / "journals"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, picture):
    """No two photos have the same result."""
    folder = tmp_path_factory.mktemp("photos")
    for number in range(PHOTOS):
        picture.crop((0, number, 480, 640)).save(folder / f"{number:02}.jpg")
    (folder / "07 broken.jpg").write_text("not a photo")
    Image.new("RGB", (64, 48)).save(folder / "09 nobody é.png")
    return folder


@pytest.fixture(scope="module")
def expected(folder, inspector):
    return [Entry.of(inspector, photo, drawn=False).record for photo in sorted(folder.iterdir())]


@pytest.fixture
def checked(monkeypatch):
    """The names of the photos that this process checks."""
    names, check = [], Entry.of
    monkeypatch.setattr(Entry, "of", lambda *arguments: names.append(arguments[1].name) or check(*arguments))
    return names


def parsed(text):
    return [json.loads(line) for line in text.splitlines()]


def killed_after(photos, *arguments):
    with subprocess.Popen([*CHECK, *arguments, "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        for _ in range(photos):
            assert run.stdout.readline()
        run.kill()


def without_nulls(value):
    if isinstance(value, dict):
        return {name: without_nulls(inner) for name, inner in value.items() if inner is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


def test_a_killed_run_carries_on(ppe, folder, expected, tmp_path, checked, journals):
    arguments = (folder, "--results", tmp_path / "all.jsonl", "--out", tmp_path / "out", "--report", tmp_path / "page")
    killed_after(20, *arguments)
    assert not (tmp_path / "all.jsonl").exists()
    (journal,) = journals.iterdir()
    journal.write_bytes(journal.read_bytes() + b'\n["/half a li')
    (tmp_path / "out" / "03.jpg").unlink()
    status, out, _ = ppe("check", *arguments, "--json")
    assert status == 2
    assert parsed(out) == parsed((tmp_path / "all.jsonl").read_text()) == expected
    assert json.loads((tmp_path / "page" / "results.json").read_text()) == expected
    assert sorted(name for name in checked if name < "17") == ["03.jpg", "07 broken.jpg"]
    copies = {path.stem for path in (tmp_path / "out").glob("*.jpg")}
    assert copies == {path.stem for path in folder.iterdir()} - {"07 broken"}
    assert not any(journals.iterdir())


def test_what_changed_since_the_kill_is_checked_again(ppe, picture, tmp_path, checked):
    (photos := tmp_path / "photos").mkdir()
    for number in range(PHOTOS):
        picture.save(photos / f"{number:02}.jpg")
    killed_after(5, photos, "--out", photos)
    Image.new("RGB", (64, 48)).save(photos / "01.jpg")
    records = parsed(ppe("check", photos, "--out", photos, "--json")[1])
    assert [bool(record["people"]) for record in records] == [number != 1 for number in range(PHOTOS)]
    assert "02.jpg" not in checked


def test_another_policy_starts_afresh(ppe, folder, checked):
    killed_after(5, folder)
    ppe("check", folder, "--require", "mask", "--json")
    assert len(checked) == PHOTOS + 2


def test_a_full_disk_stops_only_the_journal(folder, expected):
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (5000, 5000))
    assert parsed(subprocess.run([*CHECK, folder, "--json"], capture_output=True, preexec_fn=limit).stdout) == expected


def test_a_stopped_run_leaves_no_draft(folder, tmp_path):
    for stop, status in [(subprocess.Popen.terminate, 143), (lambda run: run.stdout.close(), 141)]:
        with subprocess.Popen([*CHECK, folder, "--out", tmp_path / "out"], stdout=subprocess.PIPE) as run:
            run.stdout.readline()
            stop(run)
            assert (run.wait() if status == 141 else run.communicate() and run.returncode) == status
        assert not list(tmp_path.glob("out/.*"))


def test_a_file_that_appears_during_the_run_is_kept(ppe, picture, tmp_path, monkeypatch):
    picture.save(photo := tmp_path / f"{'a' * 251}.jpg")
    picture.save(tmp_path / "b.jpg")
    os.mkfifo(tmp_path / "pipe.jpg")
    out, check = tmp_path / "out", Entry.of

    def intrude(*arguments):
        for name in ("b.jpg", "all.jsonl"):
            (out / name).write_text("mine")
        return check(*arguments)

    monkeypatch.setattr(Entry, "of", intrude)
    ppe("check", tmp_path, "--out", out, "--results", out / "all.jsonl")
    assert [(out / name).read_text() for name in ("b.jpg", "all.jsonl")] == ["mine", "mine"]
    assert Image.open(out / "b-2.jpg").size == Image.open(out / f"{photo.stem[:200]}.jpg").size
    assert [record.get("error") for record in parsed((out / "all-2.jsonl").read_text())] == [None, None, "not a file"]


def test_a_run_needs_no_journal(ppe, street, inspector, journals):
    journals.parent.mkdir(parents=True)
    journals.write_text("not a folder")
    assert parsed(ppe("check", street, "--json")[1]) == [inspector.check(street).to_dict()]


def test_an_entry_gives_back_its_inspection(inspector, street):
    entry, inspection = Entry.of(inspector, street, drawn=False), inspector.check(street)
    assert (restored := entry.inspection(inspector.required)).to_dict() == inspection.to_dict()
    assert [person.head for person in restored.people] == [person.head for person in inspection.people]


def test_parquet_holds_what_json_does(expected, inspector, tmp_path, monkeypatch):
    monkeypatch.setattr("ppe_core.batch.tables.GROUP", 7)
    with results_file(tmp_path / "all.parquet", inspector.items) as write:
        for record in [*expected, {"source": os.fsdecode(b"\xff.jpg"), "error": "gone"}]:
            write(record)
    *rows, odd = without_nulls(parquet.read_table(tmp_path / "all.parquet").to_pylist())
    assert (rows, odd["error"]) == (without_nulls(expected), "gone")


def test_results_replace_no_file(ppe, street, tmp_path):
    (taken := tmp_path / "all.jsonl").write_text("mine")
    for path, message in [(taken, "is there already"), (tmp_path / "all.csv", "must end in")]:
        status, _, err = ppe("check", street, "--results", path)
        assert (status, message in err) == (2, True)
    assert taken.read_text() == "mine"


def test_a_varied_folder_stays_under_700_megabytes(picture, tmp_path):
    for number in range(60):
        size = (4000, 3000) if number % 20 == 0 else (300 + 37 * number, 2000 - 29 * number)
        picture.resize(size).save(tmp_path / f"{number}.jpg")
    peak = 0
    with psutil.Popen([*CHECK, tmp_path, "--json", "--backend", "openvino"], stdout=subprocess.PIPE) as run:
        for _ in range(59):
            run.stdout.readline()
            peak = max(peak, run.memory_info().rss if run.is_running() else 0)
        run.communicate()
    assert 100e6 < peak < 700e6


def test_ray_gives_the_same_results_though_a_worker_is_killed(folder, expected, tmp_path):
    command = [*CHECK, folder.name, "--ray", "--json", "--results", tmp_path / "all.parquet", "--out", tmp_path / "out"]
    with psutil.Popen(command, cwd=folder.parent, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        first = run.stdout.readline()
        cluster = run.children(recursive=True)
        workers = [process for process in cluster if "MapWorker" in " ".join(process.cmdline())]
        reporters = [process for process in cluster if "dashboard.py" in " ".join(process.cmdline())]
        ports = [c.laddr for p in [run, *cluster] for c in p.net_connections() if c.status == psutil.CONN_LISTEN]
        workers[0].kill()
        out, err = first + run.stdout.read(), run.stderr.read()
    relative = [record | {"source": os.path.relpath(record["source"], folder.parent)} for record in expected]
    assert parsed(out) == relative
    assert without_nulls(parquet.read_table(tmp_path / "all.parquet").to_pylist()) == without_nulls(relative)
    assert len(list((tmp_path / "out").iterdir())) == PHOTOS + 1
    assert (run.returncode, "07 broken.jpg" in err) == (2, True)
    assert {ipaddress.ip_address(port.ip.removeprefix("::ffff:")).is_loopback for port in ports} == {True}
    assert not reporters
    assert not psutil.wait_procs(cluster, timeout=20)[1]


def test_ray_joins_a_running_cluster_and_leaves_it_running(folder, expected, monkeypatch):
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    start = "from ppe_core.batch.cluster import connected\nwith connected(None) as address: print(address); input()"
    command = [sys.executable, "-u", "-c", start]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as head:
        address = head.stdout.readline().strip()
        done = subprocess.run([*CHECK, folder, "--ray-address", address, "--json"], capture_output=True, text=True)
        assert head.poll() is None
        head.communicate("\n")
    assert parsed(done.stdout) == expected, done.stderr


def test_a_terminal_shows_progress(folder):
    screen, terminal = os.openpty()
    command = [*CHECK, *sorted(folder.iterdir())[:3], "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as run:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how a terminal says that it is closed
            while chunk := os.read(screen, 4096):
                shown += chunk
        assert len(parsed(run.stdout.read())) == 3
    assert (b"Checking" in shown, b"100%" in shown) == (True, True)
