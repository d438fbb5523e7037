"""Times the players' builder in Chromium: builder.py PAGE. Prints its seconds as JSON."""

import json
import statistics
import sys
from pathlib import Path

from peers import QUIET, chromium
from playwright.sync_api import Browser, Page, Route, sync_playwright

from sheetgen.documents.builder.program import PYODIDE_URL

PYODIDE = Path(__file__).resolve().parent.parent / "node_modules" / "pyodide"
RUNS = 3
ALONE = f"""async () => {{
    const code = `import {{loadPyodide}} from "{PYODIDE_URL}pyodide.mjs";
        await loadPyodide({{indexURL: "{PYODIDE_URL}"}}); postMessage("ready")`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], {{type: "text/javascript"}})),
        {{type: "module"}});
    await new Promise(resolve => worker.onmessage = resolve);
    return performance.now() / 1000;
}}"""
#: Resolves once the form has nothing left to ask, and has been painted.
SETTLED = """() => new Promise(resolve => {
    const form = document.querySelector("#form");
    const painted = () => requestAnimationFrame(() => resolve(performance.now() / 1000));
    if (!form.ariaBusy) return painted();
    new MutationObserver(() => form.ariaBusy || painted()).observe(form, {attributes: true});
})"""
TAP = f"""async turn => {{
    const controls = document.querySelectorAll("#form [type=radio]:not(:checked)");
    const start = performance.now() / 1000;
    controls[turn * 7 % controls.length].click();
    return await ({SETTLED})() - start;
}}"""


def opened(browser: Browser, html: str) -> Page:
    """Open a page in a new profile, with Pyodide from the npm package."""

    def serve(route: Route) -> None:
        url = route.request.url
        if url.startswith(PYODIDE_URL):
            file = PYODIDE / url.removeprefix(PYODIDE_URL)
            route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.fulfill(status=200 if url.endswith(".html") else 404, body=html)

    profile = browser.new_context()
    profile.route("**", serve)
    page = profile.new_page()
    page.goto("http://builder.localhost/page.html")
    return page


def measure(browser: Browser, html: str) -> dict[str, float]:
    """Return the medians of Pyodide's start, the builder's, and a tap on a whole character."""
    alone, ready, taps = [], [], []
    for _ in range(RUNS):
        page = opened(browser, "<!doctype html>")
        alone.append(page.evaluate(ALONE))
        page.context.close()
        page = opened(browser, html)
        ready.append(page.evaluate(SETTLED))
        page.get_by_label("Name", exact=True).first.fill("Ada")
        page.get_by_role("button", name="Fill in the rest").click()
        page.evaluate(SETTLED)
        taps += [page.evaluate(TAP, turn) for turn in range(10)]
        page.context.close()
    times = {"alone": alone, "ready": ready, "tap": taps}
    return {name: statistics.median(seconds) for name, seconds in times.items()}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        print(json.dumps(measure(launched, Path(sys.argv[1]).read_text("utf-8"))))
