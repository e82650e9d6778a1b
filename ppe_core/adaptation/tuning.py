"""Fine-tunes a classifier or a mask detector on a site's reviewed photos."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from ppe_core.adaptation.site import as_published, parts_of
from ppe_core.boxes import Box
from ppe_core.data.examples import Answer, Example
from ppe_core.data.formats.labels import Photo
from ppe_core.data.pack import pack
from ppe_core.data.patches import patches
from ppe_core.data.scenes import face_scene
from ppe_core.detector import Detector
from ppe_core.errors import InputError
from ppe_core.figures import Figure, head_from_face
from ppe_core.items import Item, State
from ppe_core.media.photos import read_photo
from ppe_core.policy import VIOLATIONS
from ppe_core.regions import locate
from ppe_core.render.terminal import progress
from ppe_core.runtime.specs import MaskSpec, Spec, read_spec
from ppe_core.runtime.weights import DETECTOR
from ppe_core.training.batches import Batches
from ppe_core.training.classifier import train_classifier
from ppe_core.training.mask_detector import train_mask_detector
from ppe_core.training.mosaics import MAX_BOXES
from ppe_core.training.recipe import Lessons, MaskRecipe

log = logging.getLogger(__name__)

MIN_LABELS = 3  # of an item worn, and of one not
MIN_STEPS, MAX_STEPS = 60, 400
CANVAS = 512  # pixels, for a mask detector
SAME_CROP = 0.7  # IoU


def fine_tune(
    start: Path,
    items: Sequence[Item],
    photos: list[Photo],
    run: Path,
    device: str,
    seed: int = 0,
    max_steps: int | None = None,
) -> tuple[Iterator[tuple[int, float]], int]:
    """The steps, each with its loss, and how many they are. The last one writes the weights to `run`."""
    spec, counts, most = read_spec(start), _teachable(items, photos), max_steps or MAX_STEPS
    steps = min(most, MIN_STEPS + len(photos))
    if isinstance(spec, MaskSpec):
        recipe = MaskRecipe(
            start=str(start),
            seed=seed,
            steps=steps,
            batch=8,
            learning_rate=3e-4 if spec.backbone == "mobilenetv1" else 5e-5,
            weight_decay=0,
            canvas=min(CANVAS, spec.size),
            mosaics=0.5,
            model=spec,
            sources={photo.dataset: 1 for photo in photos},
        )
        shots = pack([face_scene(as_published(photo), spec.item) for photo in photos], spec.size)
        if crowds := sum(len(shot.boxes) > MAX_BOXES for shot in shots):
            log.warning("not trained on: %d photo(s) of over %d faces", crowds, MAX_BOXES)
        return train_mask_detector(recipe, shots, run, device), recipe.steps
    new = tuple(item for item in items if item.name in counts and item.name not in {i.name for i in spec.items})
    lessons = Lessons(
        start=str(start),
        seed=seed,
        steps=most if new else steps,
        batch=32,
        learning_rate=6e-4,
        weight_decay=0,
        model=replace(spec, items=spec.items + new),
        shares={item: {name: count**0.5 for name, count in classes.items()} for item, classes in counts.items()},
        label_smoothing=0,  # nothing calibrates the result, and smoothing would leave more verdicts `unsure`
        class_loss_share=0.5,
        keep=True,
        unlabelled=0.3,
    )
    detector = Detector(DETECTOR, "cuda" if device == "cuda" else "openvino")
    taught = [item for item in items if item.name in counts]
    found = [e for photo in progress(photos, "Finding people") for e in _examples(photo, taught, spec, detector)]
    return train_classifier(Batches(lessons, found, patches(found, spec.size)), [], run, device), lessons.steps


def _teachable(items: Sequence[Item], photos: list[Photo]) -> dict[str, Counter[str]]:
    """The labels of each item by class. One seen only worn is left out: the model would learn to pass everybody."""
    counts, complaints = {}, []
    for item in items:
        classes: Counter[str] = Counter(name for p in photos for name, _ in p.states(item.name) if name in item.classes)
        worn, not_worn = classes["worn"], sum(classes[state] for state in VIOLATIONS)
        if min(worn, not_worn) >= MIN_LABELS:
            counts[item.name] = classes
        else:
            complaints.append(f"{item.name} has {worn} worn and {not_worn} not")
    need = f"an item needs {MIN_LABELS} reviewed labels worn and {MIN_LABELS} not, outside the held-back photos"
    if not counts:
        raise InputError(f"nothing to learn: {need}; {', '.join(complaints)}")
    if complaints:
        log.warning("not trained: %s; %s", ", ".join(complaints), need)
    return counts


def _examples(photo: Photo, taught: Sequence[Item], spec: Spec, detector: Detector) -> list[Example]:
    """A crop for each labelled region, and for each other one, so that the model keeps what it says of those."""
    found: list[Example] = []

    def crop(item: Item, box: Box) -> Example:
        same = (e for e in found if e.region == item.region and e.box.iou(box) > SAME_CROP)
        if not (example := next(same, None)):
            found.append(example := Example(photo, item.region, box, {}, Figure(box, None, 1)))
        return example

    for item in taught:
        for label in photo.labels:
            name, answer = parts_of(label)
            if name == item.name and answer in item.classes:
                region = head_from_face(label.box) if item.part == "face" else label.box
                # A reviewer boxes no more than the body part, so attention goes unsupervised.
                crop(item, region).answers[name] = Answer(
                    answer, "published", None if answer in get_args(State) else []
                )
    for parts in map(locate, detector(read_photo(photo.path))):
        for item in spec.items:
            if item.region in parts and parts[item.region].side >= item.min_pixels:
                crop(item, parts[item.region])
    return found
