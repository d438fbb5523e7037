import pytest
from PIL import Image

from tests.markdown.support import body, faults, game, page, rules_of, words
from tests.support import write

HIDDEN = "## Butler\n\nThe [[index: butler]] did it.[^b] ![butler](b.png)\n\n[^b]: The butler.\n"


@pytest.mark.parametrize(
    "block",
    [
        f"::: gm\n{HIDDEN}:::",
        f"::: GM\n{HIDDEN}:::",
        f":::gm\n{HIDDEN}:::",
        f":::: gm\n::: ruling Butler\n{HIDDEN}:::\nbutler\n::::",
        f"::: example\nopen\n::: gm\n{HIDDEN}:::\n:::",
        "- item\n    ::: gm\n    ![butler](b.png)\n    :::\n- next",
        "> ::: gm\n> ![butler](b.png)\n> :::",
        "- ::: gm\n  ![butler](b.png)\n  :::",
        "text\n::: gm\n![butler](b.png)\n```\n:::\n```\nbutler\n:::",
    ],
)
def test_gm_text_is_only_in_the_gm_edition(block):
    renderer = game(f"# One\n\n## Before\n\n{block}\n\n## After\n")
    Image.new("RGB", (4, 4)).save("game/book/b.png")
    players, gm = page(renderer), page(renderer, gm=True)
    assert "butler" not in players.html.lower() and not players.pictures
    assert "butler" in gm.html and gm.pictures
    for edition in (players, gm):
        assert '<span class="section-number">1.2</span> After' in edition.html


@pytest.mark.parametrize(
    "name", ["0.gm.md", "0.GM.md", "0.gm.Markdown", "0.gm copy.md", "0.gm (1).md"]
)
def test_a_gm_file_is_left_out_and_takes_no_number(name):
    write(f"game/book/{name}", "# The butler\n\n## Did it")
    renderer = game("# One")
    assert "butler" not in body(renderer) and "butler" in body(renderer, gm=True)
    assert (
        "GM only The butler" in (text := words(body(renderer, gm=True))) and "Chapter 1 One" in text
    )


@pytest.mark.parametrize(
    "typed",
    [
        ":: gm\nbutler\n::",
        "Open. ::: gm butler :::",
        "::: gm-only\nbutler\n:::",
        "::: note gm\nbutler\n:::",
        "## Butler {gm}",
        "::: gm\nbutler",
        "<!-- butler",
        "```\ncode\n\n::: gm\nbutler\n:::\n```",
        "[[see: Hidden]]\n\n::: gm\n## Hidden\n:::",
        "[there](#hidden)\n\n::: gm\n## Hidden\n:::",
        "Open.[^n]\n\n::: gm\n[^n]: butler\n:::",
    ],
)
def test_a_near_miss_is_an_error(typed):
    assert faults(game(f"# One\n\n{typed}\n"))[0].startswith(
        "3: error: " if "```" not in typed else "6: error: "
    )


def test_comments_are_in_neither_edition():
    renderer = game(
        "# One <!-- butler -->\n\na <!-- the\n\n## butler\n::: gm\n--> b `<!-- kept -->`\n"
    )
    assert "butler" not in body(renderer, gm=True)
    assert "a  b <code>&lt;!-- kept --&gt;</code>" in body(renderer)


def test_an_example_reaches_no_secret_and_players_no_npc():
    write("game/characters/all.yaml", "name: Ada\nsecret: butler\n---\nname: Ogre\nnpc: yes\n")
    found = faults(
        game("[[@ada: secret]]\n\n[[@ogre: HP]]\n\n::: gm\n[[@ogre: HP]]\n:::\n", rules_of("fugu"))
    )
    assert [fault[:9] for fault in found] == ["1: error:", "3: error:"]
    assert "is an NPC" in found[1] and "butler" not in "".join(found)


def test_no_script_or_typed_tag_reaches_the_page():
    html = body(
        game(
            "# <i>One</i>\n\n<script>x</script> <p>y a<br>b\n"
            '[c](javascript:alert(1)) [[index: "><u>]]\n'
        )
    )
    assert (
        "<script" not in html
        and "<i>" not in html
        and "<u>" not in html
        and 'href="javascript' not in html
    )
    assert "<p>y a" in html and "a<br>b" in html


def test_no_file_comes_from_outside_the_game(tmp_path):
    Image.new("RGB", (4, 4)).save("outside.png")
    write("outside.md", "# Outside")
    write("game/book/1.md", "![x](../../outside.png)")
    (tmp_path / "game/book/2.md").symlink_to(tmp_path / "outside.md")
    first, second = faults(game())
    assert "outside the game's folder" in first and "link out of the game's folder" in second


def test_a_secret_setting_stays_hidden_on_the_line_that_ends_the_gms_text():
    front = "---\nsecret: The duke did it\n---\n# One\n\n"
    renderer = game(front + '<div class="gm">\nHush.</div> Open {{ page.secret }}\n')
    assert "Open" in body(renderer) and "duke" not in body(renderer)
