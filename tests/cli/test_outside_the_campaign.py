"""Characters that are written where their campaign does not look get a line that says so."""

from pathlib import Path

import pytest

from tests.support import ok, write


@pytest.mark.parametrize("command", [["pregen", "-n", "1"], ["import", "party.csv"]])
def test_it_names_the_folder_to_use(command):
    write("harbour/ruleset.yaml", "name: Harbour\ndice: 4dF\n")
    write("party.csv", "Name\nAda\n")
    verb, *rest = command
    inside = str(Path("harbour/characters"))
    assert f"use -o {inside}" in ok(verb, "harbour", *rest).stdout
    assert "use -o" not in ok(verb, "harbour", *rest, "-o", inside).stdout
    assert "use -o" not in ok(verb, "fate-accelerated", *rest, "-o", "others").stdout
