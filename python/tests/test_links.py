"""Every link in the manual and the notebooks leads to a file, and to a heading in it."""

import re
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[2]
PATTERNS = ["*.md", "docs/**/*.md", "course/*.md", "course/*/*.ipynb", "examples/*.ipynb"]
PAGES = sorted(page for pattern in PATTERNS for page in ROOT.glob(pattern))


def prose(page):
    if page.suffix == ".ipynb":
        cells = nbformat.read(page, as_version=4).cells
        return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    found = re.findall(r'(?:\]\(|src=")([^)"\s]+)', re.sub("`[^`]*`", "", prose(page)))
    for link in (link for link in found if "://" not in link):
        file, _, anchor = link.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_no_link_is_broken(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_a_readme_leads_to_every_page_of_the_manual():
    linked = {file for readme in ROOT.glob("README*.md") for file, _ in links(readme)}
    assert {page.resolve() for page in ROOT.glob("docs/**/*.md")} - linked == set()
