"""Describes the commands that the jobs time."""

import os
import random
import shutil
import sys
from pathlib import Path

import inputs
from measure import Contender

HERE, BIN = Path(__file__).resolve().parent, Path(sys.executable).parent
SEED = int(os.environ.get("SEED") or random.randrange(1_000_000))


def clean() -> None:
    """Remove what the last run made."""
    shutil.rmtree("output", ignore_errors=True)


def ours(name: str, *arguments: str | Path, pdfs: int | None = None) -> Contender:
    """Describe a sheetgen command, which must leave this many PDFs."""
    return Contender(
        name, [BIN / "sheetgen", *arguments], clean, ("output/*.pdf", pdfs) if pdfs else None
    )


def sheets(count: int) -> Contender:
    """Describe printing this many characters to PDF."""
    return ours(
        f"sheetgen sheet, {count:,} to PDF",
        "sheet",
        characters(count),
        "--format",
        "pdf",
        pdfs=count,
    )


def peer(name: str, way: str, folder: str) -> Contender:
    """Describe printing a folder of HTML in one of the ways of peers.py."""
    pdfs = ("output/*.pdf", len(list(Path(folder).glob("*.html"))))
    return Contender(name, [sys.executable, HERE / "peers.py", way, folder, "output"], clean, pdfs)


def python(name: str, code: str) -> Contender:
    """Describe running a line of Python."""
    return Contender(name, [sys.executable, "-c", code], clean)


def characters(count: int) -> Path:
    """Return a folder of this many characters, made at first use."""
    if not Path(f"c{count}").exists():
        inputs.campaign(f"c{count}", count, SEED)
    return Path(f"c{count}", "characters")
