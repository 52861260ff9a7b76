"""Every relative link in the README and docs/ leads to a file, and to a heading if it names one."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def without_code_blocks(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def relative_links(page):
    prose = re.sub(r"`[^`\n]*`", "", without_code_blocks(page))
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose) if not urlsplit(link).scheme]


def anchors(page):
    """Name each heading as GitHub does: in lower case, without punctuation, and with hyphens for spaces."""
    headings = re.findall(r"(?m)^#+ (.+)$", without_code_blocks(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


def test_a_missing_file_and_a_missing_heading_are_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`, 课程\n[1](#a-b-课程) [2](gone.md) [3](page.md#gone) [4](https://example.com)", "utf-8")
    assert [link for link in relative_links(page) if not resolves(page, link)] == ["gone.md", "page.md#gone"]
