"""Prints the seconds from saving a character to its new page: preview.py CAMPAIGN FILE."""

import re
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from peers import QUIET, chromium
from playwright.sync_api import Page, expect, sync_playwright

SAVES = 9
WATCH = """document.addEventListener("load", async (event) => {
    if (!event.target.matches?.("#pages img")) return;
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


def measure(campaign: str, character: Path) -> float:
    """Save the character several times, and return the median wait for its new page."""
    text, times = character.read_text("utf-8"), []
    with opened(campaign, f"{campaign}/players/{character.stem}.pdf") as page:
        page.evaluate(WATCH)
        for save in range(SAVES):
            # Saves come at odd moments, also while the rest of the campaign is still being made.
            time.sleep(0.5 + save * 0.2)
            page.evaluate("window.shownAt = 0")
            saved = time.time()
            character.write_text(text.replace("\nname: ", f"\nname: N{save} ", 1), "utf-8")
            shown = page.wait_for_function("() => window.shownAt", polling=200).json_value()
            times.append(shown / 1000 - saved)
    character.write_text(text, "utf-8")
    return statistics.median(times)


if __name__ == "__main__":
    print(measure(sys.argv[1], Path(sys.argv[2])))
