"""The manual's links, anchors and names of files lead somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "weights" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCE = re.compile(r"(ppe_core|demo|docs|tests|notebooks|\.ci)/[\w./-]*|[\w/]+\.py|training/[\w/-]+\.toml")
ON_A_SPACE = "app.py"
MARKDOWN = MarkdownIt().enable("table")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def spans(text):
    return [span for block in MARKDOWN.parse(text) for span in block.children or ()]


def code_in(text):
    return [span.content for span in spans(text) if span.type == "code_inline"]


def anchors(page):
    """As GitHub makes them."""
    blocks = MARKDOWN.parse(page.read_text("utf-8"))
    titles = (blocks[index + 1].content for index, block in enumerate(blocks) if block.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def source(name):
    """A page may name a file from the top, or by the end of its path in the package."""
    return ROOT / name if (ROOT / name).exists() else next(ROOT.glob(f"ppe_core/**/{name}"), None)


@every_page
def test_links_lead_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        target = page.parent / link.path if link.path else page
        return target.exists() and (not link.fragment or unquote(link.fragment) in anchors(target))

    addresses = (span.attrs.get("href") or span.attrs.get("src") for span in spans(page.read_text("utf-8")))
    links = map(urlsplit, filter(None, addresses))
    assert [link.geturl() for link in links if not link.scheme and not leads_somewhere(link)] == []


@every_page
def test_the_source_files_that_it_names_exist(page):
    names = filter(SOURCE.fullmatch, code_in(page.read_text("utf-8")))
    assert [name for name in names if name != ON_A_SPACE and not source(name)] == []


def test_each_part_of_a_paper_is_defined_in_the_file_given():
    rows = [line.split("|") for line in (ROOT / "docs" / "papers.md").read_text("utf-8").splitlines()]
    parts = [(code_in(row[2]), code_in(row[3])) for row in rows if row[3:] and re.search(r"\.(py|toml)`", row[2])]
    assert len(parts) > 30
    for files, names in parts:
        code = "".join(source(file).read_text("utf-8") for file in files)
        assert [name for name in names if not re.search(rf"^(def |class )?{name}\b", code, re.MULTILINE)] == [], files
