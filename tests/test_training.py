"""Short runs of the real training loop, on crops of a bundled photo."""

import math
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from ppe_core import InputError, Inspector
from ppe_core.boxes import Box
from ppe_core.data.catalogue import SETS, Label, Photo
from ppe_core.data.examples import Answer, Example, Source, examples
from ppe_core.data.model_labelled import UNCLEAR, LabelledFigure, figures_by_photo
from ppe_core.data.patches import patches, probabilities
from ppe_core.data.poses import part_boxes
from ppe_core.figures import Figure
from ppe_core.items import Item
from ppe_core.media.photos import read_photo
from ppe_core.models.super_sam import SuperSam
from ppe_core.regions import cut, locate, window
from ppe_core.runtime.specs import Spec
from ppe_core.runtime.weights import MODELS
from ppe_core.training.batches import UNLABELLED, Batch, Batches, chances
from ppe_core.training.calibrate import calibrate
from ppe_core.training.classifier import batch_scores, imitation_loss, joint_loss, train_classifier
from ppe_core.training.drawn_masks import can_wear, draw_mask
from ppe_core.training.loop import WEIGHTS_NAME
from ppe_core.training.recipe import Recipe, TeacherSchedule
from ppe_core.training.schedule import RECIPES

RECIPE = Recipe.read("super-sam")
SUNGLASSES = Item("sunglasses", "face", ("worn", "missing"), min_pixels=8, min_confidence=0.5)


def train(batches, run):
    return train_classifier(batches, [], run, "cpu")


@pytest.fixture
def batches(inspector, street, tmp_path):
    """Batches that teach a fifth item from two heads, the first of which is said to wear it."""
    photo = Photo("street", street.name, street, "train", 810, 1080, (), None)
    figures = [figure for figure in inspector.model.detector(read_photo(street)) if figure.box.width > 100]
    found = [
        Example(photo, "head", figure.head, {"sunglasses": Answer(state, "model", [locate(figure)["face"]])}, figure)
        for figure, state in zip(figures, SUNGLASSES.classes, strict=False)
    ]

    def make(variant="super-sam", **settings):
        spec = replace(RECIPE.model, items=(SUNGLASSES,), variant=variant)
        shares = {"sunglasses": {"worn": 1, "missing": 1}}
        recipe = replace(RECIPE, model=spec, sources={"hats": Source()}, shares=shares, batch=8, **settings)
        return Batches(recipe, found, patches(found, spec.size, tmp_path / "patches"))

    return make


def test_a_new_item_is_learned_and_served_without_new_code(batches, tmp_path, street, own_cache):
    losses = [loss for _, loss in train(batches(steps=80), tmp_path)]
    assert np.mean(losses[-10:]) < np.mean(losses[:3]) * 0.6
    people = Inspector(model=tmp_path / WEIGHTS_NAME).check(street).people
    assert [person.compliant for person in people if person.box.width > 100][:2] == [True, False]


@pytest.mark.parametrize(("variant", "attends"), [("plain", False), ("sam", True)])
def test_the_baselines_are_switches_of_the_same_model(batches, tmp_path, street, variant, attends):
    list(train(batches(variant, steps=2), tmp_path))
    people = Inspector("sunglasses", model=tmp_path / WEIGHTS_NAME, backend="torch").check(street).people
    assert any(person.items["sunglasses"].attention for person in people)  # for the plain model, by Grad-CAM
    assert (SuperSam.load(tmp_path / WEIGHTS_NAME).judge.heads[0].attention is not None) == attends


def test_a_resumed_run_ends_with_the_same_weights(batches, tmp_path, monkeypatch):
    monkeypatch.setattr("ppe_core.training.loop.CHECKPOINT_EVERY", 2)
    list(train(batches(steps=5), tmp_path / "whole"))
    list(islice(train(batches(steps=5), tmp_path / "cut"), 3))
    assert [step for step, _ in train(batches(steps=5), tmp_path / "cut")] == [3, 4, 5]
    whole, resumed = (load_file(tmp_path / run / WEIGHTS_NAME) for run in ("whole", "cut"))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)
    with pytest.raises(InputError, match="another recipe"):
        list(train(batches(steps=5, seed=1), tmp_path / "cut"))


def test_a_run_can_be_watched_as_it_learns(batches, tmp_path):
    made, scores = batches(steps=30), {}

    def watch(step, model):
        if step in (1, 30):
            scores[step] = batch_scores(model, made[0])

    list(train_classifier(made, [], tmp_path, "cpu", watch))
    assert scores[30]["accuracy"] == 100
    assert all(scores[30][loss] < scores[1][loss] for loss in ("class loss", "attention loss"))


def test_the_joint_loss_weighs_class_against_attention():
    outputs = [(torch.zeros(2, 3), torch.zeros(2, 6, 6))]
    masks = torch.stack([torch.ones(1, 6, 6), torch.full((1, 6, 6), UNLABELLED)])
    batch = Batch(torch.empty(0), torch.tensor([[0], [UNLABELLED]]), masks, torch.ones(2, 1))
    assert joint_loss(outputs, batch, 0.25).item() == pytest.approx(0.25 * math.log(3) + 0.75 * math.log(2))


def test_a_training_crop_is_the_serving_crop(batches, street):
    made = batches()
    box = window(made.examples[0].box, 1.5)
    assert np.abs(made.patches[0].cut(box, 96).astype(int) - cut(read_photo(street), box, 96)).mean() < 3


@pytest.mark.parametrize(("model", "recipe"), [("super-sam", "super-sam-tune"), ("sam", "sam"), ("plain", "plain")])
def test_the_shipped_weights_come_from_the_shipped_recipes(model, recipe):
    spec, recipe = Spec.read(MODELS[model]), Recipe.read(recipe)
    assert replace(spec, provenance={}) == recipe.model
    recorded = {name: value for name, value in spec.provenance.items() if name not in ("trunk", "examples", "start")}
    assert recorded.items() <= recipe.settings().items()


def test_a_frozen_trunk_stays_that_of_the_start(batches, tmp_path):
    list(train(batches(steps=3, start="super-sam", frozen="trunk", mine=True), tmp_path))
    start, trained = load_file(MODELS["super-sam"]), load_file(tmp_path / WEIGHTS_NAME)
    assert all(torch.equal(start[name], trained[name]) for name in start if name.startswith("trunk."))
    assert not torch.equal(start["judge.fine.0.weight"], trained["judge.fine.0.weight"])


def test_a_teacher_learns_first_and_the_steps_count_on(batches, tmp_path):
    made = batches(steps=2, teacher=TeacherSchedule(steps=6, learning_rate=1e-4))
    steps, losses = zip(*train(made, tmp_path), strict=True)
    assert steps == tuple(range(1, made.recipe.length + 1))
    assert losses[0] > losses[5]


def test_a_teacher_is_imitated_only_where_it_counts():
    ours, theirs = torch.zeros(2, 2), torch.tensor([[0.0, 0.0], [30.0, 0.0]])
    assert imitation_loss([ours], [theirs], torch.tensor([[True], [False]])) == 0
    assert imitation_loss([ours], [theirs], torch.tensor([[False], [True]])).item() == pytest.approx(math.log(2))


def test_a_blend_lies_halfway_to_the_start_in_the_layers_that_came_from_it(batches, tmp_path):
    for blend in (0, 0.5):
        list(train(batches(steps=2, start="super-sam", blend=blend), tmp_path / str(blend)))
    start, alone, blended = map(
        load_file, (MODELS["super-sam"], *(tmp_path / run / WEIGHTS_NAME for run in ("0", "0.5")))
    )
    old, new = "trunk.late.1.0.conv_pwl.weight", "judge.heads.0.features.0.weight"
    assert not torch.allclose(alone[old], start[old], atol=1e-5)
    assert torch.allclose(blended[old], (alone[old] + start[old]) / 2, atol=1e-6)
    assert torch.equal(blended[new], alone[new])


def test_mining_moves_chances_within_a_class_but_not_between_classes(batches):
    worn, missing = batches().examples
    difficulties = [{"sunglasses": value} for value in (0.1, 0.3, 0.05)]
    found = chances([worn, worn, missing], {"sunglasses": {"worn": 1, "missing": 1}}, difficulties)
    assert found.tolist() == pytest.approx([0.125, 0.375, 0.5])


def test_unlabelled_crops_get_their_share(batches):
    made = batches(unlabelled=0.2)
    found = [*made.examples, replace(made.examples[0], answers={})]
    assert Batches(made.recipe, found, made.patches).chances.tolist() == pytest.approx([0.4, 0.4, 0.2])


def test_calibration_brings_confidence_to_the_share_that_is_right(batches):
    made = batches()
    head, patch = made.examples[0], made.patches[0]
    held_out = [
        (replace(head, answers={"helmet": Answer(s, "model", None)}), patch) for s in ["missing"] * 48 + ["worn"] * 12
    ]
    calibrate(model := SuperSam.load(MODELS["super-sam"]), held_out)
    with torch.no_grad():
        (said,) = probabilities(lambda crops: model(torch.from_numpy(crops)), model.spec, held_out[:1])
    assert 0.55 < said["helmet"][1] < 0.85  # `hidden` takes some, as one factor scales all classes


def test_a_drawn_mask_leaves_the_nose_bare_only_if_it_is_incorrect():
    joints = {
        "nose": (48, 60),
        "mouth_left": (54, 72),
        "mouth_right": (42, 72),
        "left_ear": (74, 55),
        "right_ear": (22, 55),
    }
    head = Box(14, 4, 82, 88)
    example = Example(None, "head", head, {"mask": Answer("missing", "published", None)}, Figure(head, head, 1), joints)
    skin, rng = np.full((96, 96, 3), (255, 0, 255), np.uint8), np.random.default_rng(0)
    drawn = [draw_mask(skin, Box(0, 0, 96, 96), example, rng) for _ in range(30)]
    assert can_wear(example)
    assert {(state, bool((crop[59, 48] == skin[0, 0]).all())) for crop, state in drawn} == {
        ("worn", False),
        ("incorrect", True),
    }


def test_a_recipe_changes_only_what_it_names_in_the_one_that_it_extends(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "super-sam"\nsteps = 5\nshares.vest.worn = 9')
    shares = RECIPE.shares | {"vest": RECIPE.shares["vest"] | {"worn": 9}}
    assert Recipe.read(tmp_path / "mine.toml") == replace(RECIPE, steps=5, shares=shares)


def test_a_recipe_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "mine.toml").write_text(RECIPES["super-sam"].read_text(), "utf-8-sig", newline="\r\n")
    assert Recipe.read(tmp_path / "mine.toml") == RECIPE


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("seed = 0", "seed = ", "line 2"),
        ("seed = 0", "seed = 0\nsed = 1", "sed"),
        ('part = "feet"', 'part = "toes"', "model.items.3.part"),
        ("seed = 0", 'seed = 0\nextends = "mine"', "`extends` takes"),
        ("seed = 0", 'seed = 0\nstart = "gone.safetensors"', "no model 'gone"),
        ("seed = 0", "seed = 0\nkeep = true", "need weights to `start`"),
        ("size = 96", "size = 100", "multiple of 32"),
        ("eep = {}", "epe = {}", "no data set is named epe"),
        ("eep = {}", 'eep = { lack = ["vest"] }', "sources.eep.lack"),
        ("eep = {}", 'eep = { lacks = ["vset"] }', "vset"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(tmp_path, right, wrong, message):
    (tmp_path / "mine.toml").write_text(RECIPES["super-sam"].read_text().replace(right, wrong))
    with pytest.raises(InputError, match=message):
        Recipe.read(tmp_path / "mine.toml")


def test_model_labels_win_over_published_ones_and_those_over_assumed_ones(monkeypatch, street):
    def person(x, **classes):
        return LabelledFigure(Figure(Box(x, 0, x + 90, 300), Box(x + 25, 0, x + 65, 45), 1), classes=classes)

    people = [person(0, helmet="hidden"), person(100), person(200), person(300, helmet=UNCLEAR)]
    monkeypatch.setattr("ppe_core.data.examples.figures_by_photo", lambda: {("set", "a.jpg"): people})
    labels = tuple(Label("helmet/worn", people[index].figure.head) for index in (0, 1, 3))
    photo = Photo("set", "a.jpg", street, "train", 640, 480, labels, None)
    found = [e.answers["helmet"] for e in examples(photo, Source(("helmet",), ("helmet",)), RECIPE.model.items)]
    assert found == [
        Answer("hidden", "model", []),
        Answer("worn", "published", [labels[1].box]),
        Answer("missing", "assumed", None),
    ]


def test_the_committed_labels_cover_boots_on_sites_and_poses_land_on_people():
    splits = {(name, entry.file): entry.split for name in RECIPE.sources for entry in SETS[name].manifest}
    boots, on_head = [], []
    for photo, people in figures_by_photo().items():
        for person in people:
            if photo[0] in ("hard-hat-workers", "rf100-safety"):
                boots.append((splits[photo], person.classes.get("boots")))
            if (head := person.figure.head) and (parts := part_boxes(person.joints, head)):
                on_head.append(parts["head"][0].iou(head))
    assert all(boots.count((split, state)) > 100 for split in ("train", "test") for state in ("worn", "missing"))
    assert len(on_head) > 5000
    assert np.median(on_head) > 0.4
