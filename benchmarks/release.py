"""Times this checkout against the last release, on the commands that both have."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from contenders import HERE, SEED
from measure import Contender, race, verdict

COMMIT = "c178886"
#: For 100 sheets, this allows three timed runs each.
PATIENCE = 30


def release(many: int = 100, very_many: int = 1000) -> None:
    """Against commit c178886, with its own random characters"""
    _install()
    one = min(_characters("fugu", 1).glob("*.yaml"))
    fugu, cabal = _characters("fugu", many), _characters("cabal", many)
    crowd = _characters("fugu", very_many)
    for folder in (fugu, cabal):
        command = f"sheet {folder} --format pdf -o OUTPUT"
        _compare(f"{many} PDF sheets, {folder.parent}", command, target=1.2, pdfs=many)
    _compare("one sheet", f"sheet {one} -o OUTPUT", pdfs=1)
    _compare(f"{many} HTML sheets", f"sheet {fugu} --format html -o OUTPUT")
    _compare("check, 1", f"check {one}")
    _compare(f"check, {very_many:,}", f"check {crowd}")
    _compare(f"show --json, {very_many:,}", f"show {crowd} --json")
    _compare(f"pregen, {very_many:,}", f"pregen fugu -n {very_many} --seed {SEED} -o OUTPUT")
    _compare("check fugu", "check fugu")
    _compare("cards fugu", "cards fugu -o OUTPUT")
    _compare("book fugu", "book fugu -o OUTPUT")
    _compare(f"cards, {many} characters", f"cards {fugu} -o OUTPUT")
    _compare("build fugu", "build fugu -o OUTPUT")
    _compare("build fugu, unchanged", "build fugu -o OUTPUT", rebuild=lambda: None)
    rename = partial(_rename, sorted(fugu.glob("*.yaml"))[many // 2])
    _compare(f"build of {many}, one changed", f"build {fugu.parent} -o OUTPUT", rebuild=rename)


def _rename(character: Path) -> None:
    text = character.read_text("utf-8")
    character.write_text(text.replace("\nname: ", "\nname: N", 1), "utf-8")


def _install() -> None:
    """Installs it by itself in `release`. It shares our libraries, so only sheetgen differs."""
    source = Path("release.tar.gz").absolute()
    archive = ["git", "archive", "--prefix=sheetgen/", "-o", source, COMMIT]
    subprocess.run(archive, cwd=HERE.parent, check=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "-t", "release"]
    subprocess.run([sys.executable, "-m", "pip", *install, source], check=True)


def _sheetgen(version: str, arguments: str) -> list[str | Path]:
    path = "release" if version == COMMIT else ""
    return ["env", f"PYTHONPATH={path}", sys.executable, "-m", "sheetgen", *arguments.split()]


def _characters(game: str, count: int) -> Path:
    campaign = Path(f"{game}{count}")
    campaign.mkdir()
    (campaign / "ruleset.yaml").write_text(f"extends: {game}\nname: Convention\n")
    pregen = f"pregen {campaign} -n {count} --seed {SEED} -o {campaign}/characters"
    subprocess.run(_sheetgen(COMMIT, pregen), check=True, capture_output=True)
    return campaign / "characters"


def _compare(
    name: str,
    arguments: str,
    *,
    target: float = 1,
    pdfs: int = 0,
    rebuild: Callable[[], None] | None = None,
) -> None:
    """Each version has its own folder in place of OUTPUT.

    That is emptied before each run, unless `rebuild` is given, which is then called instead.
    """
    contenders = []
    for version in (COMMIT, "now"):
        output = f"output-{version}"
        contender = Contender(
            f"{name}: {version}", _sheetgen(version, arguments.replace("OUTPUT", output))
        )
        empty = partial(shutil.rmtree, output, ignore_errors=True)
        contender.prepare = rebuild or empty
        if rebuild:
            empty()
            subprocess.run(contender.command, check=True, capture_output=True)
        if pdfs:
            contender.leaves = (f"{output}/*.pdf", pdfs)
        contenders.append(contender)
    race(*contenders, runs=5, patience=PATIENCE if target > 1 else 10)
    then, now = contenders
    verdict("times as fast", then.seconds / now.seconds, at_least=target)
