"""What the rendering commands share: their options, the progress bar and the closing summary."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from sheetgen.cli.output import counted, listed, print_problems, say
from sheetgen.pipeline.cores import can_fork, cores

if TYPE_CHECKING:
    from sheetgen.pipeline.options import Options
    from sheetgen.pipeline.plan import Plan
    from sheetgen.pipeline.pool import ProcessPool
    from sheetgen.pipeline.report import Report
    from sheetgen.pipeline.run import Progress

F = TypeVar("F", bound=Callable[..., Any])
_LONG_WORK = 4
#: Windows can wait for no more processes at once.
_MOST_JOBS = 61


def choice(*values: str) -> click.Choice[str]:
    """Returns the type of an option that takes one of these, in any letter case."""
    return click.Choice(values, case_sensitive=False)


def flag(name: str, text: str) -> Callable[[F], F]:
    """Returns an option that takes no value."""
    return click.option(name, is_flag=True, help=text)


def refuse(condition: object, message: str) -> None:
    """Ends the command as wrongly used, if the condition holds."""
    if condition:
        raise click.UsageError(message)


def options(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Joins several options into one decorator."""

    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


shared_options: Callable[[Any], Any] = options(
    click.option(
        "-o", "--output", default="output", show_default=True, metavar="DIR", help="Where to write."
    ),
    click.option(
        "--paper", type=choice("a4", "letter"), help="Else the ruleset's, SHEETGEN_PAPER, or A4."
    ),
    click.option("--format", type=choice("pdf", "html"), help="Only this one; both by default."),
    flag("--large-print", "Lay out again at 16 pt or more."),
    flag("--strict", "Exit with 1 on a warning too."),
    flag("--force", "Make unchanged documents again too."),
    click.option(
        "-j",
        "--jobs",
        type=click.IntRange(1, _MOST_JOBS),
        metavar="N",
        help="Processes to use; one a core by default.",
    ),
)
gm_option: Callable[[Any], Any] = flag(
    "--gm", "The GM's version, with secrets and NPCs; its files end in -gm."
)
session_option: Callable[[Any], Any] = click.option(
    "--session",
    type=click.IntRange(0),
    metavar="N",
    help="Characters as they were after session N.",
)
sheet_options: Callable[[Any], Any] = options(
    flag("--duplex", "Start each character of party.pdf on a new leaf."),
    flag("--fillable", "Make boxes and blank lines into form fields."),
    session_option,
)


def carry_out(
    planner: Callable[["Options"], "Plan"], flags: dict[str, Any], *, likely_one_pdf: bool = False
) -> None:
    """Plans, runs and sums up a command. Each flag has the name of the option that it sets."""
    flags["jobs"] = flags["jobs"] or min(cores(), _MOST_JOBS)
    with _reporting_pages(), ExitStack() as early:
        pool = None
        if likely_one_pdf and flags["format"] != "html" and flags["jobs"] > 1:
            pool = _early_worker(early)
        from sheetgen.pipeline.lock import locked
        from sheetgen.pipeline.options import Options
        from sheetgen.pipeline.run import run

        waiting = f"Waiting for another sheetgen to finish with {flags['output']}."
        with locked(flags["output"], lambda: say(waiting, err=True)):
            plan = planner(Options(**flags))
            if sum(d.output.endswith(".pdf") and not d.inputs for d in plan.documents) > 1:
                early.close()
                pool = None
            with _progress_bar(plan) as progress:
                report = run(plan, progress, pool)
    print_problems(report.problems)
    for line in _summary(report) if report.finished else ():
        say(line)
    sys.exit(0 if report.ok else 1)


def _early_worker(stack: ExitStack) -> "ProcessPool | None":
    """Starts a process that imports WeasyPrint while this one reads the files."""
    if not can_fork() or "weasyprint" in sys.modules:
        return None
    from sheetgen.pipeline.pool import process_pool
    from sheetgen.pipeline.workers import load_engine

    return stack.enter_context(process_pool(1, load_engine))


@contextmanager
def _progress_bar(plan: "Plan") -> Iterator["Progress"]:
    if (
        not sys.stderr.isatty()
        or sum(d.output.endswith(".pdf") for d in plan.documents) < _LONG_WORK
    ):
        yield lambda document: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # It redraws only when told to: a thread of its own would keep the pool from forking.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Printing", total=len(plan.documents))
        yield lambda document: bar.update(task, advance=1, refresh=document.output.endswith(".pdf"))


class _Reporter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage(), err=True)


@contextmanager
def _reporting_pages() -> Iterator[None]:
    """Shows how far a long book has come."""
    logger, reporter = logging.getLogger("sheetgen.progress"), _Reporter()
    logger.setLevel(logging.INFO)
    logger.addHandler(reporter)
    try:
        yield
    finally:
        logger.removeHandler(reporter)


def _summary(report: "Report") -> Iterator[str]:
    files = [path for path in report.files if path.suffix in (".pdf", ".html")]
    written = [path for path in report.written if path.suffix in (".pdf", ".html")]
    paper = f"on {' and '.join(report.papers)} paper"
    if written:
        what = (
            listed(written)
            if len(written) <= 4
            else f"{counted(len(written), 'file')} in {report.folder}"
        )
        rest = f"; {len(files) - len(written)} unchanged" if len(files) > len(written) else ""
        yield f"Wrote {what}, {paper}{rest}."
    elif files:
        yield f"Nothing changed: {counted(len(files), 'file')} in {report.folder}, {paper}."
    else:
        yield "Nothing was written."
    if report.changed and len(report.sheets) > 1:
        everyone = len(report.changed) == len(report.sheets) > 12
        names = f"all {len(report.sheets)}" if everyone else ", ".join(report.changed)
        yield f"Sheets to print: {names}."
    if report.removed:
        yield f"Removed: {listed(report.removed)}."
    if report.missing:
        yield f"Missing because of errors: {', '.join(report.missing)}."
    if report.stale:
        yield f"Stale, from an earlier run: {listed(report.stale)}."
    yield from report.remarks
