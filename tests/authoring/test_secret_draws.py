"""Pregen draws on a column for the GM only for what the GM alone reads."""

from pathlib import Path

import pytest

from tests.support import ok, run, write

RULES = """
name: Fog
fields: [Heard]
tables:
  Rumours: {columns: [Rumour, GM notes], rows: [[Bells, ZZ true], [Boats, ZZ false]]}
"""
PREGEN = ("pregen", "game", "-n", "2", "--seed", "1", "-o", "party")
DRAW = "[[Rumours: GM notes]]"


def written():
    return "".join(path.read_text("utf-8") for path in Path("party").glob("*"))


@pytest.mark.parametrize(
    "tables",
    [
        'rolls: {Heard: "Rumours: GM notes"}',
        f'fields: {{Heard: ["{DRAW}"]}}',
        f'ties: ["You told {{name}} {DRAW}"]',
        f'secrets: {{"You know {DRAW}": It is so}}',
        f'given names: ["{DRAW}"]',
    ],
)
def test_what_players_read_is_not_drawn_from_it(tables):
    write("game/ruleset.yaml", f"{RULES}pregen: {{{tables}}}")
    assert "is for the GM alone" in run(*PREGEN).stderr
    assert "ZZ" not in written()


@pytest.mark.parametrize(
    "tables", [f'secrets: {{You know: "{DRAW}"}}', f'starting points: {{Truth: ["{DRAW}"]}}']
)
def test_what_the_gm_reads_is(tables):
    write("game/ruleset.yaml", f"{RULES}pregen: {{{tables}}}")
    ok(*PREGEN)
    assert "ZZ" in written()


def test_a_hidden_npc_is():
    kind = '{npc: yes, uses: [Heard], pregen: {rolls: {Heard: "Rumours: GM notes"}}}'
    write("game/ruleset.yaml", f"{RULES}kinds: {{Spy: {kind}}}")
    ok(*PREGEN, "--kind", "Spy")
    assert "ZZ" in written()
