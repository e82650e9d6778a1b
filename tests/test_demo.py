"""`ppe demo`: every tab in a real browser, and the endpoints through `gradio_client`."""

import io
import json
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlparse

import gradio as gr
import numpy as np
import pandas as pd
import psutil
import pytest
from clips import encoded, man, saved, scene, standing
from gradio.state_holder import StateHolder
from gradio_client import Client, handle_file
from gradio_client.exceptions import AppError
from PIL import ExifTags, Image
from playwright.sync_api import expect
from ppe_demo import examples, uploads
from ppe_demo.bench import find_chromium, running

from ppe_core import POLICIES, InputError
from ppe_core.media.video import Video
from ppe_core.render.rekognition import as_rekognition
from ppe_core.render.words import finding_of

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Offline: its examples' downloads go to a proxy that is not there."""
    folder = tmp_path_factory.mktemp("app")
    environment = {"TMPDIR": str(folder), "PPE_DATA": str(folder / "data"), "https_proxy": "http://127.0.0.1:1"}
    with open(folder / "errors", "w") as errors, running(cwd=folder, env=environment, stderr=errors) as started:
        yield started
    assert not list(folder.rglob("*.jpg")), "uploads outlived the app"
    assert "Traceback" not in (folder / "errors").read_text()


@pytest.fixture
def visit(browser, app):
    """Opens a link, as a new visitor who fails the test if the page calls on another host."""
    pages, outside = [], []

    def open_link(query="", browser=browser):
        pages.append(page := browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page())
        page.route(lambda url: urlparse(url).hostname != "127.0.0.1", lambda r: (outside.append(r.request), r.abort()))
        page.goto(f"{app[0]}/?{query}")
        page.wait_for_url(re.compile("model=.*"), timeout=60_000)
        expect(page.locator("#photo img")).to_be_attached()
        return page

    yield open_link
    for page in pages:
        page.context.close()
    assert outside == []


@pytest.fixture(scope="module")
def client(app):
    return Client(app[0], verbose=False)


def upload(page, path):
    page.locator("#photo").get_by_label("Remove Image").click()
    page.locator("#photo input[type=file]").set_input_files(path)


def query_of(page):
    return {name: value for name, (value,) in parse_qs(urlparse(page.url).query).items()}


def assert_shows(page, inspection):
    expect(page.locator("#headline h2")).to_have_text(finding_of(inspection))
    cards = page.locator("#people tr")
    expect(cards).to_have_count(len(inspection.people))
    for card, person in zip(cards.all(), inspection.people, strict=True):
        for name, verdict in person.items.items():
            cell = card.locator(f"[data-item={name}]")
            expect(cell).to_contain_text(verdict.state)
            expect(cell.locator("img")).to_have_count(1 if verdict.attention else 0)
    page.wait_for_function("document.querySelector('#annotated img')?.naturalWidth > 0")


def test_an_upload_is_checked_under_each_policy_and_is_in_no_link(visit, inspector, samples):
    inspections = (inspector.check(photo.path) for photo in samples("rf100-safety"))
    crew = next(i for i in inspections if len(i.people) > 1 and all(p.compliant for p in i.people))
    upload(page := visit("__sign=token"), crew.source)
    assert_shows(page, crew)
    page.get_by_role("button", name="Transit").click()
    assert_shows(page, crew.requiring("mask"))
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("/?tab=check&model=super-sam&policy=mask")
    page.get_by_role("button", name="Construction").click()
    page.get_by_label("Model").click()
    page.get_by_role("option", name="retinafacemask-light").click()
    page.wait_for_url(re.compile("light&policy=mask$"))


def test_offline_an_example_gives_way_to_the_bundled_one(visit, inspector, street):
    page = visit("example=crew")
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    assert_shows(page, inspector.check(street))
    expect(page.locator("#credit")).to_contain_text("Ultralytics")


def test_an_iphone_photo_is_checked(visit, inspector, street, tmp_path):
    Image.open(street.with_name("zidane.jpg")).save(path := tmp_path / "IMG_0001.HEIC")
    upload(page := visit(), path)
    assert_shows(page, inspector.check(path))


def test_a_photo_is_pasted(visit, inspector, street):
    Image.open(street.with_name("zidane.jpg")).resize((640, 360)).save(png := io.BytesIO(), "PNG")
    write = "b => navigator.clipboard.write([new ClipboardItem({'image/png': new Blob([new Uint8Array(b)], {type: 'image/png'})})])"  # noqa: E501
    (page := visit()).evaluate(write, list(png.getvalue()))
    page.locator("#photo").get_by_label("Paste from clipboard").click()
    assert_shows(page, inspector.check(png.getvalue()))


def test_bad_empty_and_huge_uploads_are_named(visit, tmp_path):
    Image.new("1", (12_000, 9_000)).save(tmp_path / "vast.png")
    page, unreadable = visit(), "not an image that can be read"
    for path, cause in [
        (saved(tmp_path / "broken.jpg", b"not a photo"), unreadable),
        (saved(tmp_path / "empty.jpg", b""), unreadable),
        (tmp_path / "vast.png", "over the limit of 100 megapixels"),
        (saved(tmp_path / "heavy.jpg", bytes(51 * 2**20)), "over the limit of 50 MB"),
    ]:
        upload(page, path)
        expect(page.locator("#headline")).to_have_text(f"{path.name}: {cause}")


def test_a_link_restores_tab_example_model_and_policy(visit):
    page = visit("tab=about&example=street&model=plain&policy=industrial")
    expect(page.get_by_text("What happens to uploads")).to_be_visible()
    expect(page.get_by_role("heading", name="Model card")).to_be_visible()
    page.get_by_role("tab", name="Check").click()
    expect(page.locator("#headline")).to_contain_text("boots")
    expect(page.get_by_label("Model")).to_have_value("plain")
    page.wait_for_url(re.compile("tab=check"))
    assert query_of(page) == {"tab": "check", "example": "street", "model": "plain", "policy": "helmet,vest,boots"}


def test_a_link_with_nonsense_opens_the_usual_page(visit, inspector, street):
    assert_shows(visit("tab=x&example=../x&model=/x.safetensors&policy=<b>"), inspector.check(street))


def test_many_photos_give_rates_the_worst_first_and_three_files(visit, street, tmp_path):
    page = visit("tab=many")
    photos = [street.with_name("zidane.jpg"), street, saved(tmp_path / "broken.jpg", b"no")]
    page.locator("#photos input[type=file]").set_input_files(photos)
    expect(page.locator("#photos tr")).to_have_count(3)
    page.get_by_role("button", name="Check the photos").click()
    expect(page.locator("#report figcaption small")).to_have_text(["bus.jpg", "zidane.jpg"])
    expect(page.locator("#report li")).to_have_text("broken.jpg: not an image that can be read")
    expect(page.locator("#report .rate")).to_have_count(4)
    files = {}
    for kind in ("HTML", "CSV", "JSON"):
        with page.expect_download() as download:
            page.get_by_text(f"({kind})").click()
        files[kind] = download.value.path()
    assert set(pd.read_csv(files["CSV"]).photo) == {
        record["source"] for record in json.loads(files["JSON"].read_text())
    }
    assert files["HTML"].read_text("utf-8").count("data:image/jpeg") == 2


def test_a_clip_gives_a_video_that_plays_events_a_timeline_and_counts(visit, tmp_path):
    page, frames = visit("tab=video&policy=helmet"), [scene((man(), x)) for x in range(100, 540, 14)]
    page.get_by_label("Left to right is in").check()
    for name, content, shown in [
        ("notes.mp4", b"no video", "notes.mp4: not a video"),
        ("long.mp4", encoded(standing(0.3), times=[0, 200, 400]), "long.mp4: over the limit of 5 minutes"),
        ("gate.avi", encoded(frames, "avi", "mjpeg"), "1 in, 0 out"),
    ]:
        page.locator("#clip input[type=file]").set_input_files(saved(tmp_path / name, content))
        expect(page.locator("#clip .file-preview")).to_contain_text(name[:4])
        page.get_by_role("button", name="Watch the clip").click()
        expect(page.locator("#counts")).to_contain_text(shown)
        page.locator("#clip").get_by_label("Clear").click()
    expect(page.locator("#events li").first).to_contain_text("ALERT  person 1: hard hat")
    expect(page.locator("#events img")).to_be_visible()
    page.wait_for_function("document.querySelector('#watched video')?.videoWidth == 640")


def test_the_webcam_takes_a_photo_and_is_watched_live(visit, browser, tmp_path):
    camera = saved(tmp_path / "camera.y4m", encoded(standing(0.5), "yuv4mpegpipe", "wrapped_avframe"))
    fake = [f"--use-fake-{part}-for-media-stream" for part in ("ui", "device")]
    with_camera = browser.browser_type.launch(
        executable_path=find_chromium(browser.browser_type), args=[*fake, f"--use-file-for-fake-video-capture={camera}"]
    )
    page = visit("policy=helmet", with_camera)
    page.locator("#photo").get_by_label("Capture from camera").click()
    page.locator("#photo").get_by_text("Click to Access Webcam").click()
    page.wait_for_function("document.querySelector('#photo video')?.readyState == 4")
    page.locator("#photo").get_by_label("capture photo").click()
    expect(page.locator("#headline h2")).to_have_text("1 person lacks a hard hat")

    page.get_by_role("tab", name="Video").click()
    page.get_by_role("tab", name="Live webcam").click()
    page.locator("#webcam").get_by_text("Click to Access Webcam").click()
    page.wait_for_function("document.querySelector('#webcam video')?.readyState == 4")
    page.locator("#webcam").get_by_title("start recording").click()
    expect(page.locator("#live-counts")).to_contain_text("ALERT  person 1")
    expect(page.locator("#live img")).to_be_visible()


def test_attention_shows_three_different_maps_of_ones_own_photo(visit, street):
    upload(page := visit("tab=attention"), street.with_name("zidane.jpg"))
    expect(page.locator("#attention tr:has([data-item=helmet])")).to_have_count(2)
    cells = page.locator("#attention tr").first.locator("td")
    expect(cells).to_contain_text(["Plain", "SAM", "SuPEr-SAM"])
    assert len({image.get_attribute("src") for image in cells.locator("img").all()}) == 3


def test_compare_shows_each_trained_model_with_its_time_and_the_tables(visit):
    page = visit("tab=compare")
    for model in ("super-sam", "one-stage", "retinafacemask-light"):
        expect(page.locator(f"[data-model={model}]")).to_contain_text(re.compile(r"\d ms.*lack"))
    expect(page.get_by_role("cell", name="safety-helmet").first).to_be_visible()


def test_the_endpoints_are_named_and_documented(client):
    named = client.view_api(return_format="dict")["named_endpoints"]
    assert set(named) == {"/check", "/check_many", "/watch", "/detect_protective_equipment"}
    assert all(endpoint["description"] for endpoint in named.values())


def test_the_endpoints_answer(client, inspector, street, tmp_path):
    photo, expected = handle_file(street), inspector.check(street).to_dict() | {"source": "bus.jpg"}
    broken = handle_file(saved(tmp_path / "broken.jpg", b"no"))
    assert client.predict(photo, api_name="/check") == expected
    first, second = client.predict([photo, broken], api_name="/check_many")
    assert (first, second["source"]) == (expected, "broken.jpg")
    response = client.predict(photo, ["HEAD_COVER"], 80, api_name="/detect_protective_equipment")
    assert response == as_rekognition(inspector.check(street), ["HEAD_COVER"], 80)
    clip = handle_file(saved(tmp_path / "a.mp4", encoded(standing())))
    events, video = client.predict(clip, "helmet", api_name="/watch")
    assert [event["type"] for event in events] == ["alert", "violation", "summary"]
    assert len(list(Video.open(video))) == 20
    for arguments, message in [
        ((broken,), "broken.jpg: not"),
        ((photo, "cap"), "unknown item"),
        ((photo, "", "a.pt"), "no model"),
    ]:
        with pytest.raises(AppError, match=message):
            client.predict(*arguments, api_name="/check")


def test_gradio_neither_turns_nor_converts_an_upload(visit, inspector, picture, tmp_path):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "turned.jpg", exif=exif)
    Image.fromarray(np.asarray(picture.convert("L")) * np.uint16(257)).save(tmp_path / "deep.png")
    page = visit()
    for path in (tmp_path / "turned.jpg", tmp_path / "deep.png"):
        upload(page, path)
        expect(page.locator("#annotated img")).to_have_attribute("alt", f"{path.name}, annotated")
        assert_shows(page, inspection := inspector.check(path))
        assert inspection.people
        assert page.locator("#annotated img").evaluate("image => image.naturalHeight > image.naturalWidth")


def test_twenty_clients_at_once_each_get_their_own_answer(app, inspector, street, tmp_path):
    def ask(number):
        return Client(app[0], verbose=False).predict(handle_file(paths[number]), policies[number], api_name="/check")

    paths, policies = [tmp_path / f"{n}.jpg" for n in range(20)], [*POLICIES, "boots,mask"] * 5
    for number, path in enumerate(paths):
        photo = Image.open(street.with_name(("bus.jpg", "zidane.jpg", "bus.jpg")[number % 3])).rotate(number - 10)
        (photo if number % 5 else photo.resize((3000, 4000))).save(path)
    with ThreadPoolExecutor(20) as pool:
        asked, memory = [pool.submit(ask, number) for number in range(20)], []
        while wait(asked, 0.02).not_done:
            memory.append(psutil.Process(app[1]).memory_info().rss)
    answers = [future.result() for future in asked]
    for path, policy, answer in zip(paths, policies, answers, strict=True):
        assert answer == inspector.check(path).requiring(POLICIES.get(policy, policy)).to_dict() | {"source": path.name}
    print(f"peak memory: {max(memory) / 10**9:.2f} GB")
    assert max(memory) < 2 * 10**9


def test_a_long_video_does_not_block_photos(client, street, tmp_path):
    clip = saved(tmp_path / "long.mp4", encoded([np.full((36, 64, 3), 99, np.uint8)] * 900))
    watching = client.submit(handle_file(clip), api_name="/watch")
    while not watching.status().progress_data:
        assert not watching.done()
        time.sleep(0.05)
    assert client.predict(handle_file(street), api_name="/check")["people"]
    assert not watching.done()
    assert watching.result()[0][-1]["frames"] == 900


def test_an_example_is_fetched_once_by_its_pinned_address(serve, street, tmp_path, monkeypatch):
    asked = []

    class GitHub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200 if "ppe_0735" in self.path else 404)
            self.end_headers()
            self.wfile.write(street.read_bytes())

    monkeypatch.setattr(examples, "ADDRESS", serve(GitHub) + "/{}/{}/{}")
    for name in ("PPE_DATA", "GRADIO_TEMP_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    assert [Image.open(examples.fetch("crew")).size for _ in range(2)] == [(810, 1080)] * 2
    assert [bool(re.search("/[0-9a-f]{40}/", path)) for path in asked] == [True]
    for name in ("visitor", "tunnel", "road"):
        with pytest.raises(InputError, match="could not be downloaded"):
            examples.fetch(name)


def test_old_uploads_are_swept_within_the_hour(tmp_path):
    (tmp_path / "old").mkdir()
    os.utime(saved(tmp_path / "old" / "a.jpg", b""), (0, 0))
    saved(tmp_path / "new.jpg", b"")
    uploads.sweep(tmp_path, time.time() - uploads.KEEP_S)
    assert [path.name for path in tmp_path.rglob("*.jpg")] == ["new.jpg"]
    assert uploads.KEEP_S + uploads.SWEEP_EVERY_S < 3600


def test_what_idle_visitors_were_shown_is_forgotten():
    (sessions := StateHolder()).set_blocks(gr.Blocks())
    sessions["idle"], sessions["busy"]
    sessions.time_last_used["idle"] -= timedelta(seconds=uploads.KEEP_S + 1)
    uploads.forget(sessions, time.time() - uploads.KEEP_S)
    assert ("idle" in sessions, "busy" in sessions) == (False, True)
