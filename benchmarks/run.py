"""Times sheetgen beside its alternatives: run.py [JOB...]. docs/performance.md has the method."""

import contextlib
import itertools
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import inputs
from commands import api_calls, commands, games
from contenders import BIN, HERE, SEED, characters, ours, peer, python, sheets
from fifth_edition import dungeonsheets
from measure import Contender, race, verdict
from pypdf import PdfReader
from release import release

from sheetgen import api
from sheetgen.documents.book.plan import plan_book
from sheetgen.pipeline.options import Options


def single() -> None:
    """One character"""
    (character,) = characters(1).glob("*.yaml")
    inputs.paper_sheets(character, "one")
    (html,) = Path("one").glob("*.html")
    sheet = ours("sheetgen sheet, PDF and HTML", "sheet", character, pdfs=1)
    check = ours("sheetgen check", "check", character)
    engine = Contender(
        "the weasyprint command", [BIN / "weasyprint", "--pdf-variant", "pdf/ua-1", html, "one.pdf"]
    )
    floor = python("import weasyprint", "import weasyprint")
    race(sheet, engine, check, floor)
    verdict("sheet ÷ weasyprint command", sheet.seconds / engine.seconds, at_most=1.5)
    verdict("sheet, MB", sheet.megabytes, at_most=150)
    verdict("check ÷ import weasyprint", check.seconds / floor.seconds, at_most=0.6)


def batch() -> None:
    """100 sheets to PDF"""
    inputs.paper_sheets(characters(100), "paper")
    us = sheets(100)
    running = peer("one running Chromium", "chromium_running", "paper")
    targets = [
        (peer("the weasyprint command for each", "weasyprint_command", "paper"), 3),
        (peer("the chromium command for each", "chromium_command", "paper"), 3),
        (peer("a one-process WeasyPrint loop", "weasyprint_loop", "paper"), 1.9),
        (running, 1),
    ]
    call = f"api.sheets('{characters(100)}', options=api.Options(format='pdf'))"
    through_api = python("api.sheets", f"from sheetgen import api; {call}")
    race(
        us,
        through_api,
        *(other for other, _ in targets),
        peer("PlutoPrint, one process", "plutoprint_loop", "paper"),
    )
    for other, target in targets:
        verdict(f"times faster than {other.name}", other.seconds / us.seconds, at_least=target)
    verdict("memory ÷ running Chromium's", us.megabytes / running.megabytes, at_most=0.25)


def rebuild() -> None:
    """`build` of a campaign of 100"""
    edited, numbers = sorted(characters(100).glob("*.yaml"))[50], itertools.count()
    text = edited.read_text("utf-8")
    first = ours("first build", "build", "c100")
    same = Contender("nothing changed", first.command)

    def edit() -> None:
        changed = f"\nunspent: {next(numbers) + 1}\nname: N{next(numbers)} "
        edited.write_text(text.replace("\nname: ", changed, 1), "utf-8")

    one = Contender("one character changed", first.command, edit)
    race(first, same, one)
    edited.write_text(text, "utf-8")
    verdict("first ÷ nothing changed", first.seconds / same.seconds, at_least=15)
    verdict("first ÷ one changed", first.seconds / one.seconds, at_least=5)


def scale() -> None:
    """1,000 sheets against 100"""
    small, large = sheets(100), sheets(1000)
    race(small, large)
    verdict("time", large.seconds / small.seconds, at_most=10.5)
    verdict("memory", large.megabytes / small.megabytes, at_most=1.5)


def rules() -> None:
    """1,000 characters without printing"""
    check = ours("sheetgen check, 1,000", "check", characters(1000))
    pregen = ours(
        "sheetgen pregen, 1,000",
        "pregen",
        "fugu",
        "-n",
        "1000",
        "--seed",
        str(SEED),
        "-o",
        "output",
    )
    ten, twenty = sheets(10), sheets(20)
    race(
        check,
        ten,
        pregen,
        twenty,
        ours("sheetgen show --json, 1,000", "show", characters(1000), "--json"),
    )
    verdict("check ÷ 10 sheets", check.seconds / ten.seconds, at_most=1)
    verdict("pregen ÷ 20 sheets", pregen.seconds / twenty.seconds, at_most=1)


def log() -> None:
    """`check` of 12 PCs with a long sessions.yaml"""
    checks = []
    for sessions in (1, 100, 1000):
        inputs.campaign(f"log{sessions}", 12, SEED)
        inputs.table_log(f"log{sessions}", sessions, SEED)
        checks.append(ours(f"sheetgen check, {sessions:,} in the log", "check", f"log{sessions}"))
    race(*checks, runs=5)
    one, hundred, thousand = (check.seconds for check in checks)
    verdict("100 sessions ÷ 1", hundred / one, at_most=2)
    verdict("1,000 sessions ÷ 100", thousand / hundred, at_most=10)


def books() -> None:
    """Books"""
    inputs.book("b0", 0, SEED)
    Path("b0/book/1.md").write_text("# One\n\nText.")
    sizes, pairs = [], []
    for chapters in (0, 3, 33):
        if chapters:
            inputs.book(f"b{chapters}", chapters, SEED)
        inputs.paper_html(plan_book(f"b{chapters}", Options(format="pdf")), f"html{chapters}")
        (pdf,) = api.book(f"b{chapters}", options=Options(format="pdf")).files
        sizes.append(len(PdfReader(pdf).pages))
        us = ours(
            f"sheetgen book, {sizes[-1]} pages", "book", f"b{chapters}", "--format", "pdf", pdfs=1
        )
        name = f"WeasyPrint on its HTML, {sizes[-1]} pages"
        pairs.append((us, peer(name, "weasyprint_loop", f"html{chapters}")))
    race(*itertools.chain(*pairs))
    (start, engine_start), (short, _), (long, engine) = pairs
    growth = (sizes[2] - sizes[0]) / (sizes[1] - sizes[0])
    verdict(
        "time a page, long ÷ short",
        (long.seconds - start.seconds) / (short.seconds - start.seconds) / growth,
        at_most=1.15,
    )
    memory = (long.megabytes - start.megabytes) / (short.megabytes - start.megabytes) / growth
    verdict("memory a page, long ÷ short", memory, at_most=1.15)
    verdict("long book, MB", long.megabytes, at_most=600)
    beyond_start = (long.seconds - start.seconds) / (engine.seconds - engine_start.seconds)
    verdict("ours ÷ WeasyPrint, beyond start-up", beyond_start, at_most=1.15)


def preview() -> None:
    """From saving a character to its new page on screen"""
    for count in (1, 100):
        character = sorted(characters(count).glob("*.yaml"))[count // 2]
        command = [sys.executable, HERE / "preview.py", f"c{count}", character]
        live = Contender(f"sheetgen serve, campaign of {count}", command, reports=True)
        afresh = ours("sheetgen sheet", "sheet", character, pdfs=1)
        race(live, afresh, runs=2)
        verdict("preview ÷ sheet", live.seconds / afresh.seconds, at_most=0.5)


def chapter() -> None:
    """From saving a chapter to its new page on screen"""
    inputs.book("long", 33, SEED)
    shutil.copytree(HERE.parent / "content" / "fugu", "copy")
    middle = sorted(Path("copy/book").glob("*.md"))[2]
    for name, file, most in (("FUGU", middle, 0.33), ("300 pages", Path("long/book/16.md"), 0.1)):
        game = file.parts[0]
        command = [sys.executable, HERE / "preview.py", game, file]
        live = Contender(f"sheetgen serve, {name}", command, reports=True)
        afresh = ours(f"sheetgen book, {name}", "book", game, "--format", "pdf", pdfs=1)
        race(live, afresh, runs=1, weigh=False)
        verdict("preview ÷ book", live.seconds / afresh.seconds, at_most=most)


def editor() -> None:
    """From a tap in the editor's form to the new budgets, and to the new page"""
    waits = {}
    for count in (6, 200):
        character = min(characters(count).glob("*.yaml"))
        command = [sys.executable, HERE / "editor.py", f"c{count}"]
        budgets, waits[count] = map(float, subprocess.check_output(command).split())
        print(f"  campaign of {count}: budgets {budgets:.3f} s, the page {waits[count]:.3f} s")
        afresh = ours("sheetgen sheet", "sheet", character, pdfs=1)
        race(afresh, runs=3)
        verdict("budgets, seconds", budgets, at_most=0.1)
        verdict("the page ÷ sheet", waits[count] / afresh.seconds, at_most=0.4)
    verdict("the page, 200 ÷ 6", waits[200] / waits[6], at_most=1.2)


def builder() -> None:
    """The players' builder, in Chromium"""
    for game in ("fugu", "5e"):
        api.build(game, options=Options(format="html"))
        page = Path("output", game, "players", "make-a-character.html")
        command = [sys.executable, HERE / "builder.py", page]
        seconds = json.loads(subprocess.check_output(command))
        print(f"  {game}: Pyodide alone {seconds['alone']:.2f} s, ready {seconds['ready']:.2f} s")
        verdict("ready ÷ Pyodide alone", seconds["ready"] / seconds["alone"], at_most=2)
        verdict("a tap, ms", seconds["tap"] * 1000, at_most=100)
        verdict("the page, MB", page.stat().st_size / 1e6, at_most=2)


JOBS = {
    job.__name__: job
    for job in (
        single,
        batch,
        dungeonsheets,
        release,
        rebuild,
        scale,
        rules,
        log,
        books,
        preview,
        chapter,
        builder,
        editor,
        commands,
        games,
        api_calls,
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(JOBS):
        sys.exit(f"No job {', '.join(unknown)}; choose from {', '.join(JOBS)}.")
    versions = ", ".join(
        f"{name} {version(name)}" for name in ("weasyprint", "dungeonsheets", "plutoprint")
    )
    machine = f"{os.cpu_count()} cores, {platform.machine()}"
    print(f"Seed {SEED}; {machine}; Python {platform.python_version()}, {versions}")
    with (
        tempfile.TemporaryDirectory(prefix="sheetgen-bench-") as scratch,
        contextlib.chdir(scratch),
    ):
        for name in sys.argv[1:] or JOBS:
            print(f"\n{JOBS[name].__doc__} ({name})", flush=True)
            JOBS[name]()
