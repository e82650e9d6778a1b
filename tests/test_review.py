"""Correcting a site's labels: the edits, the page's answers, and the page in a real browser."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlparse

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect
from ppe_demo.bench import running
from ppe_demo.review import Desk

from ppe_core import InputError
from ppe_core.adaptation import editing
from ppe_core.adaptation.site import Settings, Sheet, Site
from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label
from ppe_core.items import Item

HELMET = Item("helmet", "head", ("worn", "missing", "hidden"), 8, 0.7)
GLOVES = Item("gloves", "torso", ("worn", "missing", "hidden"), 8, 0.7)
LEFT, RIGHT, TORSO = Box(100.3, 100, 200, 200), Box(400, 100, 500, 200), Box(100, 200, 300, 500)
LABELS = (Label("helmet/worn", LEFT), Label("helmet/worn", RIGHT), Label("gloves/unanswered", TORSO))
SHEET = Sheet("gate.jpg", "f00d", 0, 3000, 4000, LABELS, LABELS)


def names(sheet):
    return [label.name for label in sheet.labels]


def test_an_edit_finds_its_label_after_others_have_moved_up():
    sheet = editing.answered(editing.removed(SHEET, HELMET, LEFT), HELMET, RIGHT, "missing")
    assert sheet.labels == (Label("helmet/missing", RIGHT), LABELS[2])
    assert editing.restored(editing.confirmed(sheet)) == SHEET


@pytest.mark.parametrize(
    ("edit", "arguments", "message"),
    [
        (editing.removed, (GLOVES, LEFT), "moved or removed"),
        (editing.answered, (HELMET, TORSO, "worn"), "moved or removed"),
        (editing.answered, (HELMET, LEFT, "incorrect"), "no class"),
        (editing.drawn, (HELMET, Box(50, 50, 51, 90)), "too thin"),
        (editing.drawn, (HELMET, Box(-50, 50, -5, 90)), "too thin"),
    ],
)
def test_an_edit_that_fits_nothing_is_refused(edit, arguments, message):
    with pytest.raises(InputError, match=message):
        edit(SHEET, *arguments)


def test_the_rest_of_one_item_is_answered_at_once():
    assert names(editing.rest_answered(SHEET, GLOVES, "missing")) == ["helmet/worn", "helmet/worn", "gloves/missing"]
    assert editing.rest_answered(SHEET, HELMET, "missing") == SHEET


@pytest.mark.parametrize(
    ("item", "corners", "index", "label"),
    [
        (HELMET, Box(510, 90, 410, 190), 1, Label("helmet/worn", Box(410, 90, 510, 190))),
        (HELMET, Box(410, 110, 440, 140), 3, Label("helmet/unanswered", Box(410, 110, 440, 140))),
        (HELMET, Box(2900, -20, 3020, 80), 3, Label("helmet/unanswered", Box(2900, 0, 3000, 80))),
        (GLOVES, RIGHT, 3, Label("gloves/unanswered", RIGHT)),
    ],
)
def test_a_drawn_box_corrects_a_label_or_adds_one(item, corners, index, label):
    assert editing.drawn(SHEET, item, corners).labels == (*LABELS[:index], label, *LABELS[index + 1 :])


def test_skipped_photos_come_round_again():
    progress = {1: True, 2: False, 4: True, 5: False}
    assert [editing.next_to_review(progress, after) for after in (0, 2, 5)] == [2, 5, 2]
    assert editing.next_to_review({1: True, 2: True}, 1) == 2
    assert [editing.neighbour(progress, 5, step) for step in (-1, 1)] == [4, 1]


@pytest.fixture
def site(tmp_path, picture):
    """Three photos of 12 megapixels, stored on their side as a phone does."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).resize((4000, 3000)).save(path := tmp_path / "gate.jpg", exif=exif)
    site = Site.create(tmp_path / "site", Settings("super-sam", (HELMET, GLOVES)))
    for _ in range(3):
        site.add({path: SHEET})
    return site


def send(desk, action, **details):
    return desk.respond({"action": action, "sheet": 1, "fingerprint": SHEET.fingerprint} | details)


def test_edits_made_at_once_are_all_kept(site):
    crowd = tuple(Label("helmet/worn", Box.around(50 * n, 100, 40, 40)) for n in range(1, 51))
    site.save(replace(site.sheet(1), labels=crowd))
    desk = Desk(site)
    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(lambda label: send(desk, "answer", item="helmet", box=label.box, answer="missing"), crowd))
    assert names(site.sheet(1)) == ["helmet/missing"] * 50


def test_undo_takes_back_one_edit_at_a_time(site):
    desk = Desk(site)
    send(desk, "remove", item="helmet", box=LEFT)
    send(desk, "restore")
    for labels in (LABELS[1:], LABELS, LABELS):
        send(desk, "undo")
        assert site.sheet(1).labels == labels


def test_a_tab_of_another_site_changes_nothing(site):
    assert "Photo 1 of 3, 0 reviewed" in send(Desk(site), "confirm", sheet=2, fingerprint="other")


def test_an_edit_that_cannot_be_saved_says_so(site, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(site, "save", full)
    page = send(Desk(site), "confirm")
    assert "Not saved: No space left" in page and "Photo 1 of 3, 0 reviewed" in page


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_text("not a photo"), "not an image that can be read"),
        (lambda path: Image.new("RGB", (30, 40)).save(path), "its size has changed"),
        (lambda path: path.unlink(), "no such file"),
    ],
)
def test_a_damaged_photo_is_named_and_can_be_skipped(site, damage, cause):
    damage(site.photo(site.sheet(1)).path)
    desk = Desk(site)
    page = send(desk, "open")
    assert f"00001-gate.jpg: {cause}" in page and "disabled>Confirm and next" in page
    assert "Photo 2 of 3" in send(desk, "skip")


def test_a_file_name_stays_text(site):
    site.save(replace(site.sheet(1), file="<u>gate.jpg"))
    page = send(Desk(site), "open")
    assert "&lt;u&gt;gate.jpg" in page and "<u>" not in page


def test_a_site_without_photos_is_refused(tmp_path):
    with pytest.raises(InputError, match="no photos to review"):
        Desk(Site.create(tmp_path, Settings("super-sam", (HELMET,))))


@contextmanager
def served(site, chromium):
    code = "import pathlib, sys, ppe_demo.review as r; r.launch(r.Site(pathlib.Path(sys.argv[1])))"
    with running([sys.executable, "-c", code, site.folder]) as (address, _), chromium.new_page() as page:
        outside = []
        page.route(lambda url: urlparse(url).hostname != "127.0.0.1", lambda r: (outside.append(r), r.abort()))
        page.goto(address)
        yield page
        assert outside == []
        assert not any(page.request.get(f"{address}/gradio_api/info").json().values())


def button(within, name):
    return within.get_by_role("button", name=re.compile(f"^(. )?{name}$"))


def test_corrections_in_the_browser_survive_a_restart(site, browser):
    with served(site, browser) as page:
        expect(page.locator("h1")).to_have_text("Photo 1 of 3, 0 reviewed")
        # Both clicks land before the first is answered, which moves the second's label up.
        page.locator("[data-item=helmet]").evaluate(
            """g => [".remove", "[data-label='1'] [data-event*=missing]"].map(s => g.querySelector(s).click())"""
        )
        expect(page.get_by_label("helmet 1").locator("[aria-pressed=true]")).to_have_text("✗ missing")
        button(page, "gloves").click()
        photo = page.get_by_alt_text("The photo under review").bounding_box()
        for x, y in ((0.8, 0.75), (0.5, 0.5)):
            page.mouse.click(photo["x"] + x * photo["width"], photo["y"] + y * photo["height"])
        button(page.get_by_label("gloves 3"), "worn").click()
        button(page, "Confirm and next").dblclick(delay=150)
        expect(page.locator("h1")).to_have_text("Photo 2 of 3, 1 reviewed")
        button(page.get_by_label("helmet 1"), "hidden").click()
        expect(button(page, "Undo")).to_be_enabled()

    first = site.sheet(1)
    assert names(first) == ["helmet/missing", "gloves/unanswered", "gloves/worn"]
    assert first.labels[0].box == RIGHT and first.labels[2].box.iou(Box(1500, 2000, 2400, 3000)) > 0.95
    assert first.predicted == LABELS

    with served(site, browser) as page:
        expect(page.locator("h1")).to_have_text("Photo 2 of 3, 1 reviewed")
        expect(page.get_by_label("helmet 1").locator("[aria-pressed=true]")).to_contain_text("hidden")
        button(page, "Confirm and next").click()
        expect(page.locator("h1")).to_have_text("Photo 3 of 3, 2 reviewed")
        button(page, "Confirm and next").click()
        expect(page.locator(".review [role=status]")).to_contain_text("ppe adapt train")
