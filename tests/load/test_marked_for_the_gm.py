"""Whatever is marked for the GM stays from the players, and what only mentions the GM prints."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support import run, write


def built(files, rules="name: G"):
    """The result of a build, and all the HTML of each pack."""
    write("g/ruleset.yaml", rules)
    for name, text in files.items():
        path = write(f"g/{name}", text)
        if path.suffix == ".png":
            Image.new("RGB", (9, 9), "red").save(path)
    result = run("build", "g", "--format", "html")
    players, gm = (
        "".join(page.read_text("utf-8") for page in Path("output/g", pack).rglob("*.html"))
        for pack in ("players", "gm")
    )
    return result, players, gm


def severities(result):
    return [word for word in ("error", "warning", "note") if f": {word}: " in result.stderr]


@pytest.mark.parametrize(
    ("name", "severity"),
    [("gm/lair.png", "error"), ("lair.gm.png", "error"), ("lair-gm.png", "warning")],
)
@pytest.mark.parametrize(
    ("file", "text"),
    [("book/1.md", "# A\n\n![x]({})"), ("characters/a.yaml", "name: A\nportrait: {}")],
)
def test_a_picture_for_the_gm_is_in_no_public_page(name, severity, file, text):
    result, players, _ = built({name: "", file: text.format(name)})
    assert (severities(result), "<img" in players) == ([severity], False)


def test_a_picture_for_the_gm_is_no_cover():
    files = {"gm/lair.png": "", "book/1.md": "# A"}
    result, players, _ = built(files, "name: G\ntheme: {cover: gm/lair.png}")
    assert ("marked for the GM" in result.stderr, players) == (True, "")


@pytest.mark.parametrize(
    "files",
    [
        {"book/1.md": "# A\n\n::: gm\n![x](gm/lair.png)\n:::"},
        {"characters/a.yaml": "name: A\nnpc: yes\nportrait: gm/lair.png"},
    ],
)
def test_the_gm_sees_such_a_picture(files):
    result, players, gm = built({"gm/lair.png": "", **files})
    assert (severities(result), "<img" in players, "<img" in gm) == ([], False, True)


@pytest.mark.parametrize("name", ["02-plot.gm.md", "gm/02-plot.md", "02-plot (GM only).md"])
def test_a_file_for_the_gm_replaces_the_parents_public_one(name):
    write("p/ruleset.yaml", "name: P")
    write("p/book/01.md", "# Rules")
    write("p/book/02-plot.md", "# ZZold")
    result, players, gm = built({f"book/{name}": "# ZZnew"}, "extends: ../p")
    assert (severities(result), "ZZ" in players) == (["note"], False)
    assert ("ZZold" in gm, "ZZnew" in gm) == (False, True)


def test_a_game_may_have_both_files():
    write("p/ruleset.yaml", "name: P")
    write("p/book/plot.md", "# ZZold")
    files = {"book/plot.md": "# ZZopen", "book/plot.gm.md": "# ZZnew"}
    result, players, gm = built(files, "extends: ../p")
    assert (severities(result), "ZZopen" in players, "ZZnew" in gm) == ([], True, True)


@pytest.mark.parametrize("text", ["<!-- ZZ -->", "::: gm ZZ :::", "%% ZZ %%", "(GM only: ZZ)"])
def test_a_ruleset_cannot_hide_text(text):
    result, players, _ = built({}, f'name: G\nnotice: "Free. {text}"')
    assert ("hides nothing in a ruleset" in result.stderr, players) == (True, "")


def test_a_ruleset_may_word_the_gms_label():
    result, _, _ = built(
        {}, "name: G\nnotice: Ask the GM. The GM only rolls.\nwords: {gm: GM only}"
    )
    assert severities(result) == []


def test_a_card_never_takes_its_files_name_in_place_of_a_hidden_title():
    result, players, _ = built({"cards/zzduke.md": "::: gm\n# Duke\n:::\n\nOpen."})
    assert (severities(result), "zzduke" in players.lower()) == (["error"], False)


def test_a_card_that_is_all_hidden_has_its_title_for_the_gm():
    result, players, gm = built({"cards/zzfile.md": "::: gm\n# ZZduke\n\nBites.\n:::"})
    assert (severities(result), "zz" in players.lower()) == ([], False)
    assert ("ZZduke" in gm, "zzfile" in gm.lower()) == (True, False)


@pytest.mark.parametrize(
    "line",
    [
        'notes: "Kind (GM: he is a ZZ)"',
        "notes: Kind [GM only - ZZ]",
        "notes: [GM only - ZZ]",
        "notes: |\n  Kind.\n  GM: ZZ",
        "notes:\n  GM: ZZ",
        "notes: Kind. Not for players - ZZ",
        "extras: {GM: he is really a ZZ}",
    ],
)
def test_an_aside_for_the_gm_stops_a_pcs_sheet(line):
    result, players, _ = built({"characters/a.yaml": f"name: A\n{line}"})
    assert (severities(result), "ZZ" in players) == (["error"], False)


@pytest.mark.parametrize(
    "text",
    [
        "GM only: ZZ",
        "> **GM only:** ZZ",
        "**GM only.** ZZ",
        "- For the GM's eyes only — ZZ",
        "## The ZZ (GM only)",
        "## The ZZ - GM only",
        "A door. [Not for players: ZZ]",
        "It was ||ZZ||.",
    ],
)
def test_a_plain_mark_in_a_chapter_stops_the_players_edition(text):
    result, players, _ = built({"book/1.md": f"# A\n\n{text}"})
    assert (severities(result), "ZZ" in players) == (["error"], False)


@pytest.mark.parametrize(
    "text",
    [
        "> [!spoiler]-\n> ZZ",
        "<details><summary>GM</summary>ZZ</details>",
        '<div class="spoiler">ZZ</div>',
    ],
)
def test_a_box_for_the_gm_in_another_programs_markup_is_hidden(text):
    result, players, gm = built({"book/1.md": f"# A\n\n{text}"})
    assert (severities(result), "ZZ" in players, "ZZ" in gm) == ([], False, True)


@pytest.mark.parametrize("text", ["**GM note:** be kind.", "A door (GM: it is locked)."])
def test_a_doubtful_label_is_an_error_until_the_file_is_published(text):
    assert severities(built({"book/1.md": f"# A\n\n{text}"})[0]) == ["error"]
    assert severities(built({"book/1.md": f"---\npublish: yes\n---\n# A\n\n{text}"})[0]) == []


def test_a_rulebook_may_speak_of_the_gm():
    text = (
        "# Running the game\n\n## GM advice\n\n## The GM\n\n## Secrets\n\nGM: You see a door.\n\n"
        "**GM:** Roll.\n\nThe GM only rolls for foes (GM's choice). The game master (GM) decides,\n"
        "and the last chapter is for the GM only. Type `GM only:` nowhere.\n\n"
        "| a | b | c |\n|---|---|---|\n|| x ||"
    )
    result, players, _ = built({"book/running-the-game.md": text})
    assert (severities(result), "You see a door" in players) == ([], True)


@pytest.mark.parametrize(
    ("name", "front", "said", "is_public"),
    [
        ("u11 - GM only", "", [], False),
        ("plot (GM)", "", [], False),
        ("plot", "publish: false", [], False),
        ("plot", "gm: true", [], False),
        ("plot", "tags:\n  - gm-only", [], False),
        ("plot.gm", "publish: yes", [], False),
        ("secrets", "", ["warning"], False),
        ("plot-gm", "", ["warning"], False),
        ("secrets", "publish: yes", [], True),
        ("08-gm-advice", "", ["note"], True),
        ("08-the-gm", "", ["note"], True),
        ("secrets-of-magic", "", [], True),
        ("plot", "gm: Sam", ["note"], True),
    ],
)
def test_a_chapters_name_and_front_matter(name, front, said, is_public):
    text = f"---\n{front}\n---\n# ZZ" if front else "# ZZ"
    result, players, gm = built({"book/0.md": "# A", f"book/{name}.md": text})
    assert (severities(result), "ZZ" in players, "ZZ" in players + gm) == (said, is_public, True)


@pytest.mark.parametrize("name", ["duke (NPC)", "npc-wasp", "npc_1", "secrets"])
def test_a_character_that_may_be_an_npc_must_say(name):
    result, players, _ = built({f"characters/{name}.yaml": "name: ZZ"})
    assert ("“npc: no”" in result.stderr, "ZZ" in players) == (True, False)


def test_an_npcs_sessions_are_on_the_gms_pages():
    text = "name: A\nnpc: yes\nsessions: [{title: ZZambush}]"
    _, players, gm = built({"characters/a.yaml": text})
    assert ("ZZambush" in players, "ZZambush" in gm) == (False, True)


def test_characters_and_text_in_other_folders_are_named():
    names = ["npcs/x.yaml", "npcs/y.yaml", "chapters/a/1.md", "plot.md", "README.md", "art/a.png"]
    result, _, _ = built(dict.fromkeys(names, "name: A"))
    said = [line.partition(":")[0] for line in result.stderr.splitlines() if "not read" in line]
    assert [Path(path).name for path in said] == ["chapters", "npcs", "plot.md"]
