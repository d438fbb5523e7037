"""Prints the seconds from a tap to the new budgets, and to the new page: editor.py CAMPAIGN."""

import statistics
import sys
import time
from pathlib import Path

from preview import WATCH, opened

TAPS = 11
#: Taps a level that is not chosen. It resolves when the form has changed and is drawn.
TAP = """() => new Promise(resolve => {
    const form = document.querySelector(".form");
    const levels = [...form.querySelectorAll("[role=radiogroup] input:not(:checked)")];
    const observer = new MutationObserver(() => {
        if (form.ariaBusy) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve({tapped, budgets: Date.now()}));
    });
    observer.observe(form, {attributeFilter: ["aria-busy"]});
    window.shownAt = 0;
    const tapped = Date.now();
    levels[0].click();
})"""


def measure(campaign: str) -> list[float]:
    """Tap in the first character's form several times, and return the two median waits."""
    texts = {path: path.read_bytes() for path in Path(campaign).glob("characters/*.yaml")}
    times = {"budgets": [], "page": []}
    with opened(campaign) as page:
        page.locator(".form [role=radiogroup]").first.wait_for()
        page.evaluate(WATCH)
        for tap in range(TAPS):
            # Taps come at odd moments, also while the rest of the campaign is still being made.
            time.sleep(0.3 + tap * 0.12)
            moments = page.evaluate(TAP)
            shown = page.wait_for_function("() => window.shownAt", polling=200)
            moments["page"] = shown.json_value()
            for what, waits in times.items():
                waits.append((moments[what] - moments["tapped"]) / 1000)
    for path, text in texts.items():
        path.write_bytes(text)
    return [statistics.median(waits) for waits in times.values()]


if __name__ == "__main__":
    print(*measure(sys.argv[1]))
