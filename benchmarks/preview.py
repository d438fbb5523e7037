"""Prints the seconds from a save to the new page on screen: preview.py CAMPAIGN FILE.

The file is a character, or a chapter of the book.
"""

import re
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from peers import QUIET, chromium
from playwright.sync_api import Page, expect, sync_playwright

WATCH = """document.addEventListener("load", async (event) => {
    if (!event.target.matches?.("#pages img")) return;
    const [page, screen] = [event.target, scroller].map(each => each.getBoundingClientRect());
    if (page.top > screen.bottom || page.bottom < screen.top) return;
    await event.target.decode();
    requestAnimationFrame(() => { window.shownAt = Date.now(); });
}, true)"""


@contextmanager
def opened(campaign: str, address: str = "") -> Iterator[Page]:
    """Serve a campaign, and provide the editor once its first page is up to date."""
    command = [sys.executable, "-m", "sheetgen", "serve", campaign, "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            url = re.search(r"http://\S+:[0-9]+/", server.stdout.readline())[0]
            page = playwright.chromium.launch(executable_path=chromium(), args=QUIET).new_page()
            page.goto(f"{url}#{address}")
            expect(page.locator("#status")).to_have_text("Up to date", timeout=300_000)
            yield page
        finally:
            server.send_signal(signal.SIGTERM)


def median_wait(page: Page, file: Path, mark: str, saves: int) -> float:
    """Save a file several times, with a new word after `mark`, and time the new page."""
    text, times = file.read_text("utf-8"), []
    page.evaluate(WATCH)
    for save in range(saves):
        # Saves come at odd moments, also while the rest is still being made.
        time.sleep(0.5 + save * 1.8 / saves)
        page.evaluate("window.shownAt = 0")
        saved = time.time()
        file.write_text(text.replace(mark, f"{mark}N{save} ", 1), "utf-8")
        shown = page.wait_for_function("() => window.shownAt", polling=200).json_value()
        times.append(shown / 1000 - saved)
    file.write_text(text, "utf-8")
    return statistics.median(times)


def measure(campaign: str, file: Path) -> float:
    """Return the median wait for a character's sheet, or for a chapter with its text beside it."""
    if file.suffix == ".yaml":
        with opened(campaign, f"{campaign}/players/{file.stem}.pdf") as page:
            return median_wait(page, file, "\nname: ", saves=9)
    with opened(campaign, f"file={quote(str(file))}") as page:
        return median_wait(page, file, "\n\n", saves=5)


if __name__ == "__main__":
    print(measure(sys.argv[1], Path(sys.argv[2])))
