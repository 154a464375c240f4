"""Fixtures for tests in a real browser. harness.py says how to use them."""

import pytest

from tests.browser.harness import Harness, find_chromium


@pytest.fixture(scope="session")
def shared_harness():
    if not find_chromium():
        pytest.skip("Browser tests need Chromium: put `chromium` on PATH, or set CHROMIUM to it.")
    with Harness() as harness:
        yield harness


@pytest.fixture
def harness(shared_harness):
    yield shared_harness
    shared_harness.close_pages()


@pytest.fixture
def lab(harness):
    return harness.lab


@pytest.fixture
def notebook7(harness):
    return harness.notebook7


@pytest.fixture
def saved_page(harness):
    return harness.saved_page
