"""A large batch is checked on several cores, and gives what one process gives."""

from sheetgen import api
from sheetgen.documents import checking
from tests.support import write


def test_several_processes_find_what_one_does(monkeypatch):
    write("game/ruleset.yaml", "extends: fugu\nname: Ours")
    for number in range(9):
        level = "Goood" if number % 2 else "Good"
        write(f"game/characters/{number}.yaml", f"name: P{number}\nskills: {{Will: {level}}}")
    alone = api.check("game/characters")
    monkeypatch.setattr(checking, "_FILES_WORTH_A_PROCESS", 2)
    monkeypatch.setattr(checking, "cores", lambda: 3)
    monkeypatch.setattr(checking, "can_fork", lambda: True)
    assert api.check("game/characters") == alone
    assert alone.characters == 9
    assert sum("did you mean Good?" in problem.message for problem in alone.problems) == 4
