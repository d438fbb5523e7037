"""A column with a heading like Secret reaches the GM alone, whatever prints it."""

import pickle
from pathlib import Path

import pytest

from sheetgen.documents.builder.public_rules import public_draft
from sheetgen.load.games import Games
from tests.support import ok, problems, write

RULES = """
    name: Wrecks
    dice: 2d6
    lists:
      Relics:
        columns: {Worth: number, DM: number, GM notes: text}
        options:
          Bell: {Worth: 3, DM: 71, GM notes: ZZ it calls them, text: It rings.}
    tables:
      Salvage:
        columns: [Secret, Find, DM]
        tray: yes
        rows:
          - [ZZ it leaks, Filter, 72]
          - [ZZ it listens, Box, 73]
    sheet: {rows: [Relics, Salvage]}
    cards: {decks: {Relics: {}}}
"""


def pack(chapter):
    write("game/ruleset.yaml", RULES)
    write("game/characters/ada.yaml", "name: Ada\nrelics: [Bell]")
    write("game/book/1.md", f"# Finds\n\n{chapter}")
    ok("build", "game", "--format", "html", "-o", "out")
    pages = list(Path("out").rglob("*.html"))
    return [
        "".join(
            page.read_text("utf-8") for page in pages if audience in page.parts and is_text(page)
        )
        for audience in ("players", "gm")
    ]


def is_text(page):
    """The players' form holds a packed program, in which any two letters turn up."""
    return page.name != "make-a-character.html"


def test_no_page_for_players_has_a_rulesets_secret_column():
    tables = "```table Salvage\n```\n\n```table Relics\n```\n"
    players, gm = pack(f"{tables}\n::: gm\n{tables}\n[[Bell: GM notes]]\n:::")
    assert "ZZ it" not in players
    assert all(text in players for text in ("Filter", ">71<", ">72<"))
    assert all(text in gm for text in ("ZZ it leaks", "ZZ it calls them"))
    assert b"ZZ it" not in pickle.dumps(public_draft(Games().load(Path("game"))))


@pytest.mark.parametrize(
    "text",
    ["[[Bell: GM notes]]", "[[Salvage: 1: Secret]]", "```table Salvage\ncolumns: Secret\n```"],
)
def test_naming_a_secret_column_for_players_is_an_error(text):
    write("game/ruleset.yaml", RULES)
    write("game/book/1.md", f"# Finds\n\n{text}")
    (found,) = problems("game")
    assert ": error: " in found


TYPED = "> | Who | **Secret** | DM |\n> |--|--|--|\n> | Mara | ZZ it was her \\| him | +1 |\n"


def test_a_typed_tables_secret_column_is_in_the_gms_edition_alone():
    players, gm = pack(TYPED)
    assert ("Mara" in players, "+1<" in players, "ZZ it" in players) == (True, True, False)
    assert "ZZ it was her | him" in gm


def test_a_handout_with_a_secret_column_has_a_copy_for_the_gm():
    write("game/handouts/crew.md", TYPED)
    pack("Text.")
    copies = [page.read_text("utf-8") for page in Path("out").rglob("handout-crew*.html")]
    assert sorted("ZZ it was her" in copy for copy in copies) == [False, True]
