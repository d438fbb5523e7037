"""What looks meant for the GM in a character never reaches the players."""

from pathlib import Path

import pytest

from tests.support import ok, problems, run, write

DUKE = "name: Duke Vampire\nveteran: yes\n"


def built(name, text):
    """The result of a build, and all the HTML of each pack."""
    write("g/ruleset.yaml", "name: G")
    write(f"g/characters/{name}", text)
    result = run("build", "g", "--format", "html")
    players, gm = (
        "".join(page.read_text("utf-8") for page in Path("output/g", pack).rglob("*.html"))
        for pack in ("players", "gm")
    )
    return result, players, gm


@pytest.mark.parametrize(
    "name",
    ["duke.gm.yaml", "Duke.GM - Copy.yml", "gm/duke.yaml", "npcs.gm/court/duke.yaml"],
)
def test_a_file_or_folder_named_for_the_gm_makes_an_npc(name):
    result, players, gm = built(name, DUKE + "count: 2")
    assert (result.exit_code, "Vampire" in players, "Vampire" in gm) == (0, False, True)


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("duke.yaml", "npc:", "npc takes yes or no"),
        ("duke.yaml", "npc: []", "npc takes yes or no"),
        ("duke.gm.yaml", "npc: no", "keeps this from players"),
        ("duke-gm.yaml", "", "may be meant for the GM"),
        ("GM stuff/duke.yaml", "", "may be meant for the GM"),
        ("NPCs/court/duke.yaml", "", "may be meant for the GM"),
        ("secret/duke.yaml", "", "may be meant for the GM"),
    ],
)
def test_a_doubt_stops_the_sheet(name, line, cause):
    result, players, _ = built(name, DUKE + line)
    assert (result.exit_code, cause in result.stderr, "Vampire" in players) == (1, True, False)


def test_npc_no_settles_a_doubt():
    result, players, _ = built("npcs/duke.yaml", DUKE + "npc: no")
    assert (result.exit_code, "Vampire" in players) == (0, True)


def test_a_game_may_lie_in_a_folder_called_gm():
    write("gm/g/ruleset.yaml", "name: G")
    path = write("gm/g/characters/duke.yaml", DUKE).absolute()
    ok("sheet", path, "--format", "html")
    assert "Vampire" in Path("output/duke.html").read_text("utf-8")


@pytest.mark.parametrize(
    "hidden",
    [
        "<!-- a spy -->",
        "<!— a spy —>",
        r"\<\!-- a spy --\>",
        "::: gm a spy :::",
        ":::{.gm} a spy",
        "%% a spy %%",
        "> [!GM] a spy",
        '<div class="gm">a spy</div>',
        "<span hidden>a spy</span>",
        "```gm a spy```",
        "{{gm a spy}}",
        "||a spy||",
        "[spoiler]a spy[/spoiler]",
        "GM only: a spy",
    ],
)
def test_marks_that_hide_text_elsewhere_are_an_error_on_their_line(hidden):
    text = f"game: fugu\n{DUKE}notes: |\n  Kind.\n  {hidden}"
    (problem,) = problems(write("a.yaml", text))
    assert problem.startswith("6: error") and "secret:" in problem


@pytest.mark.parametrize(
    "line",
    [
        "class: Cook %%spy%%",
        "gear: [Ring <!-- spy -->: Gold]",
        "gear: [Ring: Gold <!-- spy -->]",
        "extras: {GM notes: spy}",
        "skills: {Lore: {level: Good, text: a %%spy%%}}",
    ],
)
def test_in_any_text_of_a_pc(line):
    (problem,) = problems(write("a.yaml", f"game: fugu\n{DUKE}{line}"))
    assert problem.startswith("4: error") and "secret:" in problem


@pytest.mark.parametrize(
    "line",
    ["secret: <!-- a spy -->", "npc: yes\nnotes: a %%spy%%", "extras: {GM: Sam, Luck: 100%%}"],
)
def test_what_hides_nothing_from_players_is_fine(line):
    assert problems(write("a.yaml", f"game: fugu\n{DUKE}{line}")) == []
