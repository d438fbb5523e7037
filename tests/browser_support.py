"""Real headless Chromium for tests: the one that SHEETGEN_CHROMIUM names, or else the system's."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.request import url2pathname

from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parent.parent / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 900}}
#: Seconds. Only a failing test waits this long.
PATIENCE = 180

_PROGRAMS = (
    # It has no window to draw, and so takes a third of the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
#: Tabs get files from here without a network, as from a web host.
FILES = "http://files.localhost"


def _from_disk(route):
    path = Path(url2pathname(route.request.url.removeprefix(FILES)))
    route.fulfill(path=path) if path.is_file() else route.fulfill(status=404)


@contextmanager
def chromium():
    """Yields a headless browser that has no network."""
    program = os.environ.get("SHEETGEN_CHROMIUM") or next(
        filter(None, map(shutil.which, _PROGRAMS)), None
    )
    assert program, "Chromium is missing: run `make test`, or name it in SHEETGEN_CHROMIUM"
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*_OFFLINE, "--disable-gpu"]
        )
        yield browser
        browser.close()


@contextmanager
def tabs(browser):
    """Yields a function that opens a tab in a new profile. A script's error fails the test."""
    profiles, errors = [], []

    def open_tab(device=DESKTOP, **settings):
        profiles.append(browser.new_context(**device, **settings))
        profiles[-1].on("weberror", lambda error: errors.append(error.error))
        profiles[-1].route(f"{FILES}/**", _from_disk)
        profiles[-1].set_default_timeout(PATIENCE * 1000)
        return profiles[-1].new_page()

    yield open_tab
    for profile in profiles:
        profile.close()
    assert not errors, errors


def assert_accessible(page):
    """axe-core finds nothing serious, and nothing is wider than the window."""
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({iframes: false, resultTypes: ['violations']})")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
