"""Prints the seconds from saving a character to its new page: preview.py CAMPAIGN FILE."""

import re
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from peers import QUIET, chromium
from playwright.sync_api import expect, sync_playwright

SAVES = 9
WATCH = """document.addEventListener("load", async (event) => {
    await event.target.decode();
    requestAnimationFrame(() => { window.shownAt = Date.now(); });
}, true)"""


def measure(url: str, campaign: str, character: Path) -> float:
    """Save the character several times, and return the median wait for its new page."""
    text, times = character.read_text("utf-8"), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium(), args=QUIET).new_page()
        page.goto(f"{url}#{campaign}/players/{character.stem}.pdf")
        expect(page.locator("#status")).to_have_text("Up to date", timeout=300_000)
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
    command = [
        Path(sys.executable).with_name("sheetgen"),
        "serve",
        sys.argv[1],
        "--no-open",
        "--port",
        "0",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            address = next(
                found for line in server.stdout if (found := re.search(r"http://\S+:[0-9]+/", line))
            )
            print(measure(address[0], sys.argv[1], Path(sys.argv[2])))
        finally:
            server.send_signal(signal.SIGTERM)
