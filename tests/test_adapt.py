"""`ppe adapt`: selecting photos, taking labels in and out, and real rounds of fine-tuning."""

import random
import shutil
from dataclasses import replace
from math import inf

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from skimage.data import astronaut

from ppe_core import Inspector
from ppe_core.adaptation.merge import corrections, merged
from ppe_core.adaptation.prelabel import Draft, Prelabeller, lowest_class_mean
from ppe_core.adaptation.rounds import worsened
from ppe_core.adaptation.selection import select
from ppe_core.adaptation.site import Sheet, Site, parts_of
from ppe_core.adaptation.tuning import fine_tune
from ppe_core.boxes import Box
from ppe_core.data.formats.export import FORMATS, write_folder
from ppe_core.data.formats.labels import Label, Photo
from ppe_core.results import Verdict
from ppe_core.runtime.specs import Spec
from ppe_core.runtime.weights import MODELS, fingerprint

ITEMS = {item.name: item for item in Spec.read(MODELS["super-sam"]).items}
BODY, HEAD, FEET = Box(100, 0, 200, 400), Box(125, 0, 175, 60), Box(100, 320, 200, 400)


def draft(confidence=1.0, look=0, predicted=()):
    sheet = Sheet("a.jpg", str(random.random()), look, 640, 480, predicted, predicted)
    return Draft(None, sheet, (BODY,) * len(predicted), confidence)


@pytest.fixture
def pool(tmp_path, picture, street):
    """Three photos of people, a near-duplicate of one, an empty scene and a broken file."""
    (folder := tmp_path / "pool").mkdir()
    picture.save(folder / "street.jpg", quality=95)
    picture.resize((432, 576)).save(folder / "street again.jpg", quality=70)
    Image.fromarray(astronaut()).save(folder / "astronaut.png")
    shutil.copy(street.with_name("zidane.jpg"), folder)
    Image.new("RGB", (320, 240), "grey").save(folder / "empty.jpg")
    (folder / "broken.jpg").write_bytes(b"no photo")
    return folder


@pytest.fixture
def site(ppe, pool, tmp_path):
    assert ppe("adapt", "select", tmp_path / "site", pool)[0] == 0
    return Site(tmp_path / "site")


def test_the_query_is_the_lowest_mean_among_the_classes_detected():
    def people(*scores):
        return [(None, {"mask": Verdict("worn", likelihoods={"worn": w, "missing": m})}) for w, m in scores]

    assert lowest_class_mean(people((0.9, 0), (0.1, 0), (0.1, 0.7))) == 0.5
    assert lowest_class_mean(people((0.9, 0))) == 0.9
    assert lowest_class_mean([]) == inf


def test_selection_follows_the_papers_rule_or_a_budget():
    drafts = [draft(confidence, 0xFF << 8 * n) for n, confidence in enumerate((0.9, 0.29, inf, 0.3, 0.1))]
    for budget, expected in ((None, [0.1, 0.29]), (3, [0.1, 0.29, 0.3]), (9, [0.1, 0.29, 0.3, 0.9])):
        assert [chosen.confidence for chosen in select(drafts, budget)] == expected


def test_duplicates_empty_scenes_and_broken_files_are_not_selected(site, ppe, pool):
    assert sorted(sheet.file[6:12] for sheet in site.sheets()) == ["astron", "street", "zidane"]
    assert "Selected no photo" in ppe("adapt", "select", site.folder, pool)[1]


def test_other_people_before_the_same_background_are_no_duplicate(picture, tmp_path):
    for name, person in (("a", picture), ("b", Image.fromarray(astronaut()))):
        frame = Image.linear_gradient("L").resize((1280, 720)).convert("RGB")
        frame.paste(person.resize((300, 340)), (500, 300))
        frame.save(tmp_path / f"{name}.jpg")
    drafts = map(Prelabeller("super-sam", [ITEMS["helmet"]]), tmp_path.glob("*.jpg"))
    assert len(select(drafts, 5)) == 2


@pytest.mark.parametrize(
    ("item", "part", "boxes"),
    [
        ("helmet", HEAD, [Box(125, 0, 175, 25)]),  # the hard hat alone
        ("helmet", HEAD, [BODY]),  # yes or no, for the whole person
        ("boots", FEET, [Box(105, 360, 140, 400), Box(160, 360, 195, 400)]),
    ],
)
def test_an_existing_label_moves_to_the_part_that_the_classifier_sees(item, part, boxes):
    guessed, existing = draft(predicted=(Label(f"{item}/missing", part),)), [Label(f"{item}/worn", b) for b in boxes]
    assert merged(guessed, existing, [ITEMS[item]], own_boxes=False) == ([Label(f"{item}/worn", part)], [])


def test_a_merge_keeps_what_only_one_side_has():
    guess, other = Label("helmet/missing", HEAD), Label("helmet/worn", Box(400, 0, 450, 60))
    guessed, items = draft(predicted=(guess,)), [ITEMS["helmet"]]
    assert merged(guessed, [other], items, own_boxes=True) == ([other], [guess])
    assert merged(guessed, [other], items, own_boxes=False) == ([Label("helmet/unanswered", other.box)], [guess])


@pytest.mark.parametrize("states", [("worn", "missing"), ("missing", "worn")])
def test_one_boot_is_a_violation(states):
    boots = [Label(f"boots/{s}", Box(x, 360, x + 35, 400)) for s, x in zip(states, (105, 160), strict=True)]
    guessed = draft(predicted=(Label("boots/worn", FEET),))
    assert merged(guessed, boots, [ITEMS["boots"]], own_boxes=False) == ([Label("boots/missing", FEET)], [])


def test_overwriting_one_item_keeps_the_review_of_the_others(site, ppe, tmp_path):
    sheet = max(site.sheets(), key=lambda sheet: len(sheet.labels))
    site.save(replace(sheet, reviewed=True))
    helmets = tuple(Label("hardhat", box) for _, box in site.photo(sheet).states("helmet"))
    write_folder([replace(site.photo(sheet), labels=helmets)], tmp_path / "old", "voc")
    assert ppe("adapt", "import", site.folder, tmp_path / "old", "--reviewed", "--overwrite")[0] == 0
    after = site.photo(site.sheet(sheet.number))
    assert [state for state, _ in after.states("helmet")] == ["worn"] * len(helmets)
    assert after.states("vest") == site.photo(sheet).states("vest") != []


def test_a_site_keeps_the_weights_that_it_started_from(ppe, pool, tmp_path):
    mine = shutil.copy(MODELS["super-sam"], tmp_path / "mine.safetensors")
    assert ppe("adapt", "select", tmp_path / "site", pool, "--model", mine, "--budget", 1)[0] == 0
    mine.unlink()
    assert "Selected 2" in ppe("adapt", "select", (tmp_path / "site").rename(tmp_path / "moved"), pool)[1]


def test_a_round_that_lowers_f1_or_passes_more_violations_is_called_worse():
    rows = [("helmet", 90, 2), ("mask", 90, 2), ("vest", 90, None), ("helmet", 89, 1), ("mask", 95, 3)]
    rows += [("vest", 91, None), ("gloves", 50, 9)]
    table = pd.DataFrame(rows, columns=["item", "macro_f1", "violations_passed"])
    assert worsened(table.assign(weights=["before"] * 3 + ["after"] * 4, labels_right=90)) == ["helmet", "mask"]


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.sampled_from(["right", "other class", "false alarm", "missed"]), max_size=12))
def test_each_fault_takes_one_correction(faults):
    boxes = [Box(60 * n, 0, 60 * n + 50, 50) for n in range(len(faults))]
    pairs = list(zip(faults, boxes, strict=True))
    predicted = [Label("mask/worn", box) for fault, box in pairs if fault != "missed"]
    labels = [Label("mask/worn" if f == "right" else "mask/missing", box) for f, box in pairs if f != "false alarm"]
    assert corrections(predicted, labels[::-1]) == len(faults) - faults.count("right")


@pytest.mark.parametrize("label_format", FORMATS)
def test_labels_come_back_from_another_tool_as_they_left_it(site, ppe, tmp_path, label_format):
    first, second, *_ = sorted(site.sheets(), key=lambda sheet: -len(sheet.labels))
    edited = replace(first, labels=(Label("helmet/hidden", first.labels[0].box), *first.labels[2:]))
    site.save(edited)
    assert ppe("adapt", "export", site.folder, tmp_path / "out", "--format", label_format)[0] == 0
    site.save(first)
    site.save(later := replace(second, labels=(), reviewed=True))
    assert "updated 2, and left 1" in ppe("adapt", "import", site.folder, tmp_path / "out", "--reviewed")[1]
    back = site.sheet(first.number)
    assert (back.reviewed, corrections(back.labels, edited.labels)) == (True, 0)
    assert site.sheet(second.number) == later


def labelled_folder(folder, picture, inspector, yes, no):
    """Ten views of the street, in which the man in the pale coat is `yes` and the others are `no`."""
    photos = []
    for number in range(10):
        mirrored = number % 2
        view = (ImageOps.mirror(picture) if mirrored else picture).rotate(2 * number - 9)
        view.save(path := folder.with_name(f"{number}.jpg"))
        people = [person for person in inspector.check(path).people if person.box.width > 60]
        people = people[::-1] if mirrored else people
        labels = tuple(Label(no if index else yes, person.box) for index, person in enumerate(people[:2]))
        photos.append(Photo("street", path.name, path, "train", *view.size, labels))
    write_folder(photos, folder, "voc")
    return folder


def test_a_fifth_item_is_taught_from_yes_or_no_per_person(ppe, picture, inspector, tmp_path, monkeypatch, own_cache):
    monkeypatch.setattr("ppe_core.adaptation.tuning.MAX_STEPS", 40)
    monkeypatch.setattr("ppe_core.adaptation.selection.SAME_LOOK", -1)  # the held-back views are near-duplicates
    folder, shipped = (
        labelled_folder(tmp_path / "old", picture, inspector, "yes", "no"),
        fingerprint(MODELS["super-sam"]),
    )
    options = ("--new-item", "coat:torso", "--classes", "yes=coat/worn,no=coat/missing", "--reviewed")
    assert ppe("adapt", "import", tmp_path / "site", folder, *options)[0] == 0
    assert ppe("adapt", "train", tmp_path / "site", "--device", "cpu")[0] == 0

    weights = tmp_path / "site" / "round-01" / "model.safetensors"
    before, after = (
        [person for person in each.check(picture).people if person.box.width > 60][:2]
        for each in (inspector, Inspector("coat", model=weights))
    )
    assert [person.compliant for person in after] == [True, False]
    assert [[p.items[name].state for p in people for name in ("helmet", "vest")] for people in (before, after)] == [
        ["missing"] * 4
    ] * 2
    assert pd.read_csv(weights.with_name("held-back.csv")).labels_right.tolist() == [100]
    assert (Site(tmp_path / "site").latest_model, fingerprint(MODELS["super-sam"])) == (weights, shipped)


def test_a_mask_detector_is_adapted_beside_its_old_weights(ppe, samples, tmp_path, monkeypatch, own_cache):
    model = "retinafacemask-light"
    monkeypatch.setattr("ppe_core.adaptation.tuning.MAX_STEPS", 1)
    monkeypatch.setattr("ppe_core.adaptation.tuning.CANVAS", 128)
    photos = [replace(photo, split="train") for photo in samples("aizoo")]  # as a site has no test split
    photos = [p for state in ("worn", "missing") for p in [p for p in photos if p.labels[0].name.endswith(state)][:5]]
    write_folder(photos, tmp_path / "old", "coco")
    assert ppe("adapt", "import", tmp_path / "site", tmp_path / "old", "--model", model, "--reviewed")[0] == 0
    assert ppe("adapt", "train", tmp_path / "site", "--device", "cpu")[0] == 0
    table = pd.read_csv(tmp_path / "site" / "round-01" / "held-back.csv")
    assert table.weights.tolist() == ["before", "after"]
    assert table.labels_right.min() > 0


def test_a_caller_can_shorten_the_training(street, tmp_path):
    labels = tuple(Label(f"mask/{state}", HEAD) for state in ("worn", "missing"))
    photos = [Photo("street", street.name, street, "train", 810, 1080, labels)] * 3
    start, items = MODELS["retinafacemask-light"], [ITEMS["mask"]]
    assert [fine_tune(start, items, photos, tmp_path, "cpu", max_steps=most)[1] for most in (None, 5)] == [63, 5]


def test_an_item_seen_only_worn_is_not_trained(site, ppe):
    for sheet in site.sheets():
        labels = tuple(Label(f"{parts_of(label)[0]}/worn", label.box) for label in sheet.labels)
        site.save(replace(sheet, labels=labels, reviewed=True))
    status, _, error = ppe("adapt", "train", site.folder)
    assert (status, "nothing to learn" in error) == (2, True)
    assert sorted(path.name for path in site.folder.iterdir()) == ["photos", "sheets", "site.json"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train site", "no photo to train on is reviewed"),
        ("train pool", "not a site's folder"),
        ("select pool pool", "holds other files"),
        ("select site pool --items helmet", "another model or other items"),
        ("select new pool --budget 0", "1 or more"),
        ("select new pool --model one-stage", "cannot be adapted"),
        ("select new pool --new-item gloves:hands", "one of head, face, torso, feet"),
        ("select new pool --new-item vest:torso", "knows vest already"),
        ("select new pool --new-item gloves:torso --model retinafacemask-light", "cannot learn another item"),
        ("export site pool --format voc", "pool"),
    ],
)
def test_a_mistake_is_named(site, ppe, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    status, _, error = ppe("adapt", *arguments.split())
    assert (status, message in error, (tmp_path / "new").exists()) == (2, True, False)


def test_a_damaged_sheet_is_named(site, ppe):
    (site.folder / "sheets" / "00002.json").write_text("{")
    assert "00002.json: damaged" in ppe("adapt", "train", site.folder)[2]
