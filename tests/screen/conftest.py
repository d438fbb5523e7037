import pytest

from tests.browser_support import chromium, tabs


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def tab(browser):
    with tabs(browser) as open_tab:
        yield open_tab
