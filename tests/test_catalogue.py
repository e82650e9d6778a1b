import argparse
import gzip
import json
import re
import subprocess
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from ppe_core.boxes import Box
from ppe_core.cli import data as command
from ppe_core.data import catalogue
from ppe_core.data import download as downloader
from ppe_core.data.catalogue import SETS, SPLITS, DataSet, Label, default_root, load
from ppe_core.data.download import download
from ppe_core.data.excerpts import excerpt
from ppe_core.errors import InputError

PHOTOS = {"a.jpg": "train", "b ü.jpg": "train", "c.jpg": "test"}


def git(folder, *arguments):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", "-C", folder, *who, *arguments], text=True).strip()


def commit(repo, files):
    for name, content in files.items():
        (repo / name).parent.mkdir(parents=True, exist_ok=True)
        (repo / name).write_bytes(content)
    git(repo, "init", "-q")
    git(repo, "add", ".")
    git(repo, "commit", "-qm", "files")
    return git(repo, "rev-parse", "HEAD")


def content(name):
    return b"\xff\r\n\0" + name.encode() + b"\n"


def ppe_data(*arguments):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args([str(argument) for argument in arguments]))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A set called `toy`, with photos and labels in two local repositories that stand in for GitHub's."""
    hub = tmp_path / "hub"
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{hub.as_uri()}/.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
    photos = commit(hub / "o/photos", {f"images/{name}": content(name) for name in [*PHOTOS, "unlisted.jpg"]})
    commit(hub / "o/photos", {"images/a.jpg": b"changed after the pinned commit"})
    rows = {f"{name}.txt": b"0 .5 .5 .2 .4\n1 .5 .5 1 1\n" for name in PHOTOS}
    labels = commit(hub / "o/labels", rows | {"data.yaml": b"names: [head, dog]"})
    git(hub / "o/photos", "config", "uploadpack.allowFilter", "true")  # the other server sends everything
    source = {"repo": "o/photos", "commit": photos, "label_repo": "o/labels", "label_commit": labels}
    with gzip.open(tmp_path / "toy.jsonl.gz", "wt") as manifest:
        for name, split in PHOTOS.items():
            entry = {"path": f"images/{name}", "label_path": f"{name}.txt", "split": split, "group": 0}
            print(json.dumps(source | entry | {"width": 100, "height": 50}), file=manifest)
    toy = DataSet("toy", "us", "CC0", 1, "yolo", "data.yaml", {"head": "helmet/missing"})
    monkeypatch.setattr(catalogue, "MANIFESTS", tmp_path)
    monkeypatch.setattr(catalogue, "SETS", {"toy": toy})
    return hub


@pytest.fixture
def root(tmp_path):
    return tmp_path / "my data"


def test_manifests_hold_pinned_addresses_and_keep_groups_in_one_split():
    assert {path.name for path in catalogue.MANIFESTS.glob("*.gz")} == {f"{name}.jsonl.gz" for name in SETS}
    splits = defaultdict(set)
    for dataset in SETS.values():
        assert len({entry.file.lower() for entry in dataset.manifest}) == len(dataset.manifest)
        for entry in dataset.manifest:
            assert re.fullmatch("([0-9a-f]{40}){1,2}", entry.commit + (entry.label_commit or ""))
            assert bool(entry.label_path) == bool(dataset.format) == bool(dataset.classes)
            splits[entry.group].add(entry.split)
    assert {tuple(found) for found in splits.values()} == {(split,) for split in SPLITS}


def test_download_gives_the_pinned_files_and_nothing_else(hub, root):
    download("toy", root)
    photos = load("toy", root)
    assert {photo.path: photo.path.read_bytes() for photo in photos} == {
        root / "toy" / split / name: content(name) for name, split in PHOTOS.items()
    }
    assert photos[0].labels == (Label("helmet/missing", Box(40, 15, 60, 35)),)
    assert {path for path in root.rglob("*") if path.is_file()} == set(catalogue.find("toy").files(root))


def test_unlisted_files_are_not_asked_for(hub, root):
    unlisted = git(hub / "o/photos", "rev-parse", "HEAD:images/unlisted.jpg")
    (hub / "o/photos/.git/objects" / unlisted[:2] / unlisted[2:]).unlink()
    download("toy", root)
    assert len(load("toy", root)) == 3


def test_one_split(hub, root):
    download("toy", root, "test")
    assert [photo.file for photo in load("toy", root, "test")] == ["c.jpg"]
    with pytest.raises(InputError, match="ppe data toy"):
        load("toy", root)


def test_an_excerpt_downloads_only_its_own_photos(hub, root, monkeypatch):
    monkeypatch.setenv("PPE_DATA", str(root))
    monkeypatch.delenv("PPE_SAMPLES", raising=False)
    [photo] = excerpt("toy", "train", 1)
    assert photo.labels == (Label("helmet/missing", Box(40, 15, 60, 35)),)
    assert {path.name for path in root.rglob("*") if path.is_file()} == {photo.file, f"{photo.file}.txt", "data.yaml"}
    first, second = excerpt("toy", "train")
    assert first == photo != second


def test_samples_stand_in_for_an_excerpt(root, sample_file, monkeypatch):
    monkeypatch.setenv("PPE_DATA", str(root))
    monkeypatch.setenv("PPE_SAMPLES", str(sample_file()))
    photos = excerpt("aizoo", "test", 3)
    assert [(photo.split, photo.path.is_file(), bool(photo.labels)) for photo in photos] == [("test", True, True)] * 3
    with pytest.raises(InputError, match="no samples of hats"):
        excerpt("hats", "test")
    assert not root.exists()


def test_an_interrupted_download_resumes(hub, root, monkeypatch):
    def half_written(path, data, write=Path.write_bytes):
        if data == content("c.jpg"):
            write(path, data[:3])
            raise KeyboardInterrupt
        write(path, data)

    monkeypatch.setattr(downloader, "BATCH", 2)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "write_bytes", half_written)
        download("toy", root)
    assert not (root / "toy/test/c.jpg").exists()
    kept = (root / "toy/train/a.jpg").stat().st_ino
    download("toy", root)
    assert (root / "toy/train/a.jpg").stat().st_ino == kept
    assert (root / "toy/test/c.jpg").read_bytes() == content("c.jpg")


def test_git_is_needed_only_when_something_is_missing(hub, root, monkeypatch):
    download("toy", root, "test")
    monkeypatch.setenv("PATH", "")
    download("toy", root, "test")
    with pytest.raises(InputError, match="git is not installed"):
        download("toy", root)


def test_a_lost_repository_is_named_in_one_line(hub, root, capsys):
    (hub / "o/labels").rename(hub / "o/moved")
    assert ppe_data("toy", "--root", root) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot download from github.com/o/labels" in line


def test_a_file_that_the_commit_lacks_is_named(hub, root):
    catalogue.SETS["toy"] = replace(catalogue.SETS["toy"], names_file="gone.yaml")
    with pytest.raises(InputError, match=r"has no gone\.yaml"):
        download("toy", root)


def test_a_root_that_cannot_be_written(hub, root):
    root.touch()
    with pytest.raises(InputError, match="cannot write to"):
        download("toy", root)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["toy", "typo"], "unknown data set 'typo'"), (["toy", "--all"], "only one"), (["--format", "voc"], "--labels")],
)
def test_bad_usage_downloads_nothing(hub, root, arguments, message):
    with pytest.raises(InputError, match=message):
        ppe_data(*arguments, "--root", root)
    assert not root.exists()


def test_the_list_says_what_is_downloaded(hub, root, monkeypatch, capsys):
    monkeypatch.setenv("PPE_DATA", str(root))
    assert default_root() == root
    for arguments, state in [([], "no"), (["toy", "--split", "test"], "test"), (["--all"], "yes")]:
        assert ppe_data(*arguments) == 0
        capsys.readouterr()
        ppe_data()
        assert capsys.readouterr().out.splitlines()[1].split() == ["toy", "2", "0", "1", "1", "CC0", state]
