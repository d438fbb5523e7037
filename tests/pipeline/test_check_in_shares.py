"""A large batch is shared among several cores, and gives what one process gives."""

from pathlib import Path

import pytest

from sheetgen import api
from sheetgen.pipeline import shares
from tests.support import ok, run, write


@pytest.mark.unix("fork")
def test_several_processes_find_what_one_does(monkeypatch):
    write("game/ruleset.yaml", "extends: fugu\nname: Ours")
    for number in range(9):
        level = "Goood" if number % 2 else "Good"
        write(f"game/characters/{number}.yaml", f"name: P{number}\nskills: {{Will: {level}}}")
    alone = api.check("game/characters")
    monkeypatch.setattr(shares, "_FILES_WORTH_A_PROCESS", 2)
    monkeypatch.setattr(shares, "cores", lambda: 3)
    monkeypatch.setattr(shares, "can_fork", lambda: True)
    assert api.check("game/characters") == alone
    assert alone.characters == 9
    assert sum("did you mean Good?" in problem.message for problem in alone.problems) == 4


@pytest.mark.unix("fork")
def test_several_processes_show_and_render_what_one_does(monkeypatch):
    ok("pregen", "fugu", "-n", "7", "--seed", "1", "-o", "c")
    write("c/broken.yaml", "game: fugu\nname: Broken\nskills: {Will: Goood}")
    shown = run("show", "c", "--json")
    run("sheet", "c", "--format", "html", "-j", "1", "-o", "alone")
    monkeypatch.setattr(shares, "_FILES_WORTH_A_PROCESS", 2)
    monkeypatch.setattr(shares, "cores", lambda: 3)
    monkeypatch.setattr(shares, "can_fork", lambda: True)
    monkeypatch.setattr("sheetgen.pipeline.run._PAGES_WORTH_A_PROCESS", 2)
    monkeypatch.setattr("sheetgen.pipeline.run._PAGES_AT_ONCE", 5)
    again = run("show", "c", "--json")
    assert (again.stdout, again.stderr, again.exit_code) == (shown.stdout, shown.stderr, 1)
    run("sheet", "c", "--format", "html", "-j", "3", "-o", "shared")
    pages = sorted(Path("alone").glob("*.html"))
    assert len(pages) == 7
    assert all(page.read_bytes() == Path("shared", page.name).read_bytes() for page in pages)
