import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.load.games import Games
from sheetgen.markdown.cards import read_topics
from sheetgen.model.problems import InputError
from sheetgen.render.renderer import Renderer
from tests.markdown.support import body, game, pages_to_check, rules_of, words
from tests.support import write

NAMES = st.sampled_from(
    [
        "HP",
        "Skills",
        "Gifts",
        "Ladder",
        "Means",
        "Dagger",
        "Hurt",
        "Good",
        "XP",
        "dice",
        "roll",
        "count",
        "formula",
        "raise cost",
        "at start",
        "slots",
        "options",
        "name",
        "@ada",
        "@ada at start",
        "with Strength Good",
        "see",
        "index",
        "odds",
        "level",
        "win",
        "= 1 / 0",
        "1 to 99999",
        "-3",
        "grid",
        "chances",
        "opposed",
        "working",
        "One",
        "Role",
        "",
        "0 with 40 advantage",
        "(Hurt: left)",
        "gm",
        "order",
        "book",
        "states",
        "text",
    ]
)
PATHS = st.lists(NAMES, min_size=1, max_size=4).map(": ".join)
SETTINGS = st.sampled_from(
    ["rows", "columns", "only", "with", "as", "formula", "advantage", "title", "labels", "needs"]
)
PIECES = st.one_of(
    st.sampled_from(
        [
            "\n",
            "\n\n",
            "# One",
            "\n## ",
            "\n:::\n",
            "\n::: gm\n",
            "\n::: ruling ",
            "\n::: formula\n",
            "\n::: back\n",
            "\n::: needs ",
            "\n```\n",
            "\n- ",
            "\n> ",
            "\n    ",
            "\n1. ",
            "\n===\n",
            "<!--",
            "-->",
            "%%",
            "<b hidden>",
            "</b>",
            "\n[a]: ",
            "א",
            " {ruling}",
            " {appendix}",
            "[[",
            "]]",
            "[^a]",
            "\n[^a]: ",
            "[x](#one)",
            "[",
            "](#one)",
            "![x]()",
            "**",
            "`",
            "\\",
            "<br>",
            *("<div class=a>", "</div>", "<p>", "<li>", "<b>", "<a id=x>", "<a href='#x'>"),
            *("<table><tr><td colspan=2>", "</table>", "<details>", "<summary>", "</summary>"),
            *("\n> [!tip] ", "\n{{note\n", "\n}}\n", "\n\\page\n", "\n{:toc}\n", "\n: ", "^["),
            *("![[", "\n- [x] ", "\n--- ---\n", "\n+--+--+\n|", "<h2>", "</h2>", "{.a}"),
            "\x00",
            " {needs: not HP}",
            " {id: x}",
            " {unnumbered}",
            "Reason: ",
        ]
    ),
    st.just("\n| a | b |\n|---|---|\n| "),
    PATHS.map("[[{}]]".format),
    st.builds("\n```table {}\n{}: {}\n```\n".format, PATHS, SETTINGS, NAMES),
    st.builds("\n::: example {}\n{}\n:::\n".format, PATHS.map("[[{}]]".format), NAMES),
    st.text(st.characters(codec="utf-8", exclude_characters="\r\x85\u2028\u2029"), max_size=5),
)


def test_any_text_gives_a_page_or_a_problem_with_its_place(tmp_path):
    write("game/characters/ada.yaml", "name: Ada\nweapons: [Dagger]")
    game("", rules_of("fugu"))
    rules = Games().named("game")
    (tmp_path / "game/cards").mkdir()

    @settings(max_examples=250)
    @given(st.lists(PIECES, max_size=12).map("".join))
    def check(text):
        for kind in ("book", "cards"):
            (tmp_path / "game" / kind / "1.md").write_text(text, encoding="utf-8")
        renderer = Renderer(rules, "a4")
        problems = read_topics(renderer, gm=True)[1]
        try:
            for page in pages_to_check(renderer):
                assert "\0" not in page.html
                assert page.html.count("<div") == page.html.count("</div>")
                assert set(re.findall(r'href="#([^"]*)"', page.html)) <= set(
                    re.findall(r' id="([^"]*)"', page.html)
                )
        except InputError as error:
            assert error.problems
            problems += error.problems
        for problem in problems:
            assert (
                problem.place.file.endswith("1.md")
                and 1 <= problem.place.line <= text.count("\n") + 1
            )

    check()


def test_markdown_from_elsewhere_works_as_written():
    chapter = """
        Sets {a, b}
        ===========

        Second
        ------
        3. *three* ~~x~~ [ref][r] <https://example.org> &copy; [[1]](https://example.org/1)

        ~~~yaml
        # no heading
        ::: no box
        ~~~

        | left | right |
        |:-----|------:|
        | a \\| b |

        [r]: 1.md#second
        """
    html = body(game(chapter))
    assert "1 Sets {a, b} 1.1 Second" in words(html) and "# no heading ::: no box" in words(html)
    assert (
        '<ol start="3"' in html
        and "<s>x</s>" in html
        and '<a class="xref" href="#second">ref</a>' in html
    )
    assert '<td class="left">a | b</td><td class="right"></td>' in html and "© [1]" in words(html)


def test_a_card_has_a_title_a_headline_a_back_and_a_section():
    front = "# A & B {see: Two}\n\n::: formula\nx **y**\n:::\n\nFront, [[see: Two]].\n"
    write("game/cards/a.md", front + "\n::: back\nBack\n:::\n")
    (topic,), problems = read_topics(game("# One\n## Two"))
    assert (topic.title, topic.formula, topic.section, problems) == (
        "A & B",
        "x<strong> y</strong>",
        "1.1",
        [],
    )
    assert (words(topic.html), words(topic.back)) == ("Front, §1.1.", "Back")


@pytest.mark.parametrize("typed", ['<img src="gone.png">', "![A map](gone.png)"])
def test_a_card_reports_a_picture_that_is_missing(typed):
    write("game/cards/1.md", f"# Card\n\n{typed}\n")
    _, (problem,) = read_topics(game())
    assert problem.severity == "error" and "gone.png" in problem.message
