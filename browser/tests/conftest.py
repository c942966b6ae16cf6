import os
import subprocess

import pytest
from chromium import chromium
from lab import open_lab
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(params=["en", "ja"])
def language(request):
    return request.param


@pytest.fixture
def lab(browser):
    """Opens the lab, which must then make no request and print nothing to the console."""
    pages, trouble = [], []

    def open_at(address="", language="en", **options):
        pages.append(open_lab(browser, address, trouble, locale=language, **options))
        return pages[-1]

    yield open_at
    for page in pages:
        page.context.close()
    assert trouble == []


@pytest.fixture
def hilo(tmp_path):
    return lambda line: subprocess.check_output([os.environ["HILO"], *line.split()], cwd=tmp_path)


@pytest.fixture
def blank(browser):
    """A tab of a new profile that has not opened the lab yet. No script in it may fail."""
    with browser.new_context(offline=True, locale="en") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []
