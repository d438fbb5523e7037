"""Other ways to print a folder of HTML files: python peers.py WAY FOLDER OUTPUT."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Jobs = list[tuple[Path, Path]]
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]


def chromium() -> str:
    """Find the system's Chromium."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)))


def on_every_core(jobs: Jobs, work: Callable[[Path, Path], object]) -> None:
    """Do the work for each pair of HTML and PDF, several at a time."""
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(lambda job: work(*job), jobs))


def weasyprint_command(jobs: Jobs) -> None:
    """Start the weasyprint command for each file."""
    command = [Path(sys.executable).with_name("weasyprint"), "--pdf-variant", "pdf/ua-1"]
    on_every_core(jobs, lambda html, pdf: subprocess.run([*command, html, pdf], check=True))


def weasyprint_loop(jobs: Jobs) -> None:
    """Call WeasyPrint for each file, in this process."""
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    for html, pdf in jobs:
        HTML(html).write_pdf(pdf, font_config=FontConfiguration(), pdf_variant="pdf/ua-1")


def chromium_command(jobs: Jobs) -> None:
    """Start Chromium for each file."""
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []

    def work(html: Path, pdf: Path) -> None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            flags = [
                "--headless",
                "--no-pdf-header-footer",
                f"--user-data-dir={profile}",
                f"--print-to-pdf={pdf}",
            ]
            subprocess.run(
                [chromium(), *QUIET, *as_root, *flags, html.as_uri()],
                check=True,
                capture_output=True,
            )

    on_every_core(jobs, work)


def chromium_running(jobs: Jobs) -> None:
    """One browser, with a tab for each core."""
    from playwright.async_api import Browser, async_playwright

    async def tab(browser: Browser, queue: Iterator[tuple[Path, Path]]) -> None:
        page = await browser.new_page()
        for html, pdf in queue:
            await page.goto(html.as_uri())
            await page.pdf(path=pdf, prefer_css_page_size=True, print_background=True, tagged=True)

    async def work() -> None:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium(), args=QUIET)
            queue = iter(jobs)
            await asyncio.gather(*(tab(browser, queue) for _ in range(CORES)))

    asyncio.run(work())


def plutoprint_loop(jobs: Jobs) -> None:
    """Call PlutoPrint for each file, in this process."""
    import plutoprint

    for html, pdf in jobs:
        book = plutoprint.Book(plutoprint.PAGE_SIZE_A4)
        book.load_url(html.as_uri())
        book.write_to_pdf(str(pdf))


if __name__ == "__main__":
    way, folder, output = sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3]).resolve()
    output.mkdir(parents=True, exist_ok=True)
    globals()[way]([(html, output / f"{html.stem}.pdf") for html in sorted(folder.glob("*.html"))])
