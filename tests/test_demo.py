"""`ppe demo` in a real browser."""

import os
import socket
import subprocess
import sys
import time
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder = tmp_path_factory.mktemp("app")
    command = [sys.executable, "-m", "ppe_core", "demo", f"--port={port}", "--no-browser", "--backend=openvino"]
    with subprocess.Popen(command, cwd=folder, env=os.environ | {"TMPDIR": str(folder)}) as app:
        for _ in range(600):
            with socket.socket() as client:
                if app.poll() is not None or client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
        app.terminate()
    assert not list(folder.rglob("*.jpg")), "uploads outlived the app"


@pytest.fixture
def page(browser, address):
    page, outside = browser.new_page(), []
    page.route(lambda url: urlparse(url).hostname != "127.0.0.1", lambda r: (outside.append(r.request.url), r.abort()))
    page.goto(address)
    yield page
    page.close()
    assert outside == []


def upload(page, path):
    page.locator("input[type=file]").first.set_input_files(path)


def assert_shows(page, inspection):
    rows = page.locator("#people tbody tr")
    expect(rows).to_have_count(len(inspection.people))
    for row, person in zip(rows.all(), inspection.people, strict=True):
        for name, verdict in person.items.items():
            cell = row.locator(f"[data-item={name}]")
            expect(cell).to_contain_text(verdict.state)
            expect(cell.locator("img")).to_have_count(1 if verdict.attention else 0)
    page.wait_for_function("document.querySelector('#annotated img')?.naturalWidth > 0")


def test_an_uploaded_photo_shows_each_verdict_with_its_attention(page, inspector, street):
    upload(page, street)
    assert_shows(page, inspector.check(street))
    expect(page.locator("#headline")).to_contain_text("in violation")


def test_a_site_photo_shows_who_complies_under_each_policy(page, inspector, samples):
    inspections = (inspector.check(photo.path) for photo in samples("rf100-safety"))
    crew = next(i for i in inspections if len(i.people) > 1 and all(p.compliant for p in i.people))
    upload(page, crew.source)
    assert_shows(page, crew)
    expect(page.locator("#headline")).to_contain_text(f"{len(crew.people)} compliant")
    page.get_by_label("mask", exact=True).check()
    expect(page.locator("#headline")).to_contain_text("in violation")


def test_an_iphone_photo_is_checked(page, inspector, picture, tmp_path):
    picture.save(path := tmp_path / "IMG_0001.HEIC")
    upload(page, path)
    assert_shows(page, inspector.check(path))


def test_the_example_is_checked(page, inspector, street):
    page.get_by_text("A street scene").click()
    assert_shows(page, inspector.check(street))


def test_a_broken_file_is_named(page, tmp_path):
    (path := tmp_path / "broken.jpg").write_text("not a photo")
    upload(page, path)
    expect(page.locator("#headline")).to_have_text("broken.jpg: not an image that can be read")
