"""Markdown as Obsidian, Google Docs, Notion, pandoc, Jekyll and Homebrewery write it."""

import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image

from tests.markdown.support import body, faults, game, words
from tests.support import ok, pages_of, write

RULES = "name: Test\ntraits:\n  Skills:\n    options: [Burglary]"


def text_of(typed, rules="name: Test"):
    renderer = game(f"# One\n\n{typed}\n", rules)
    assert faults(renderer) == []
    return body(renderer).partition("</h1>")[2].rpartition("</h1>")[2].partition("</main>")[0]


def picture(name=None):
    data = io.BytesIO()
    Image.effect_noise((20, 20), 50).save(data, "png")
    if name:
        write(name, "").write_bytes(data.getvalue())
    return f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (
            "Sign <your name>, <a creature> or <title>.",
            "Sign <your name>, <a creature> or <title>.",
        ),
        ("<div align='center'>\n    <p>Come\n    <p>in\n</div>", "Come in"),
        ("<details>\n<summary>More</summary>\n\n*Text*\n</details>", "More Text"),
        ("<aside>\nMind the step.\n\n</aside>", "Mind the step."),
        ("<ul><li>a<li>b</ul>", "a b"),
        ("| a |\n|-|\n| <ul><li>b</li><li>c</li></ul> |", "a • b • c"),
        ("<pre>a &lt; *b*</pre>", "a < *b*"),
        ("> [!warning]- Deep\n> water", "Deep water"),
        ("> [!TIP]\n> Swim", "Tip Swim"),
        ('!!! note "Deep"\n    water', "Deep water"),
        ("- [ ] rope\n- [x] lamp", "rope ×lamp"),
        ("A ==bright== idea ^k3x9aa", "A bright idea"),
        ("Text\n{: .big }\n\n[Loud]{.smallcaps}", "Text Loud"),
        ("- contents\n{:toc}\n\nText", "Text"),
        ("::: {.callout-tip title='Deep'}\nwater\n:::", "Deep water"),
        ("{{note\nDeep}}\n\nwater", "Deep water"),
        ("**Deep: **water, **a** or **b**", "Deep: water, a or b"),
        ("Term\n: meaning", "Term meaning"),
        ("  Roll   Find\n  ------ ------\n  1      rope\n\n  : Loot", "Loot Roll Find 1 rope"),
        ("+---+----+\n| a | b  |\n+===+====+\n| 1 | x  |\n|   | y  |\n+---+----+", "a b 1 x y"),
        (
            "-----------\nA    B\n---- ------\n1    x\n     y\n\n2    z\n-----------",
            "A B 1 x y 2 z",
        ),
        ("{{monster,frame\n**HP** :: 4\n:\n{{pen,color:red Bite}}\n}}\n\\page", "HP 4 Bite"),
        ('"It\'s 2--3"---or so... a --> b, `"c"`', '“It’s 2–3”—or so… a --> b, "c"'),
    ],
)
def test_it_prints_as_what_it_means(typed, printed):
    assert words(text_of(typed)) == printed


@pytest.mark.parametrize(
    ("language", "printed"), [("de", "„Ja“ – gut"), ("fr", "« Ja » — gut"), ("sv", "”Ja” – gut")]
)
def test_marks_follow_the_language(language, printed):
    assert words(text_of('"Ja" --- gut', f"name: Test\nlanguage: {language}")) == printed


def test_an_html_table_keeps_its_cells_in_their_columns():
    html = text_of(
        "<table>\n  <tr><th>A</th><th align=right>B</th></tr>\n\n"
        "  <tr><td rowspan=2><b>x</b></td><td>1 | 2</td></tr><tr><td>3</td></tr>\n"
        "  <tr><td colspan=2>Both</td></tr>\n</table>"
    )
    assert words(html) == "A B x 1 | 2 x 3 Both"
    assert '<td class="right">3</td>' in html and '<th colspan="2">Both</th>' in html


def test_nothing_but_the_allow_list_reaches_the_page():
    html = text_of('<b onclick="a()">x</b> <a href="javascript:a()">y</a> <i style="top: 0">z</i>')
    assert "<p><strong>x</strong> y <em>z</em></p>" in html


def test_links_find_ids_and_headings_of_any_origin():
    html = text_of(
        '<h2 id="a">First</h2>\n\n## Second {#b .unnumbered}\n\n<a name="c"></a>\nThird\n\n'
        "[1](#a) [2](/1.html#b) [3](#c)"
    )
    assert "1.1 First Second Third" in words(html)
    targets = re.findall(r'href="#([^"]*)"', html)
    assert len(targets) == 3 and all(f' id="{target}"' in html for target in targets)


@pytest.mark.parametrize(
    ("typed", "warning", "printed"),
    [
        ("[there](#nowhere) [again](#nowhere)", "“#nowhere” leads nowhere", "there again"),
        ("[there](notes.txt)", "leads nowhere", "there"),
        ("[[Old mill|the mill]]", "leads nowhere", "the mill"),
        ("![A map](https://example.org/map.png)", "never uses the network", "A map"),
        ("Go ![[lost.png]]", "there is no picture", "Go"),
        ("{% include a.html %}", "does not know", "{% include a.html %}"),
        ("<blink>On</blink>", "<blink> cannot be printed", "On"),
        ("```mermaid\ngraph\n```", "cannot draw", "graph"),
    ],
)
def test_what_cannot_be_printed_gets_one_warning(typed, warning, printed):
    renderer = game(f"# One\n\n{typed}\n")
    (fault,) = faults(renderer)
    assert fault.startswith("3: warning") and warning in fault
    assert f"One {printed} Contents" in words(body(renderer))


def vault(text):
    write("game/book/Places/Old mill.md", "Damp.\n\n## Cellar\n\nDamper.")
    write("game/book/Places/Duke.gm.md", "A vampire.")
    write("game/book/Arrival 0123456789abcdef0123456789abcdef.md", text)
    return game(rules=RULES)


def test_notes_take_their_names_and_link_to_one_another():
    picture("game/attachments/a map.png")
    renderer = vault(
        "[[old mill]], [[Old mill#Cellar|below]], [it](Places/Old mill.md).\n\n![[a map.png|90]]"
    )
    html = body(renderer)
    assert faults(renderer) == [] and "Duke" not in html
    assert "Chapter 1 Arrival old mill, below, it. Chapter 2 Places 2.1 Old mill" in words(html)
    assert html.count('class="xref"') == 3 and 'style="width: 90px"' in html


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("[[Old mill]] [[Unwritten]]", "warning: “Unwritten” leads nowhere"),
        ("[[Unwritten]]", "error: nothing in the ruleset"),
        ("[[Old mill]] [[Burglery]]", "error: nothing in the ruleset"),
        ("[[Duke]]", "error: this leads to text for the GM"),
        ("![[Duke#Nothing]]", "error: this leads to text for the GM"),
    ],
)
def test_a_mistaken_reference_is_told_from_an_unwritten_note(typed, fault):
    (found,) = faults(vault(typed))
    assert fault in found


def test_the_name_of_a_file_with_nothing_for_players_is_not_theirs():
    write("game/book/butler.md", "::: gm\nIt was.\n:::")
    assert "butler" not in body(game("# One")).lower()


def test_front_matter_gives_a_title():
    assert "Chapter 1 The ford" in words(body(game("---\ntitle: 'The ford'\n---\nWet.")))


@pytest.mark.parametrize(
    "typed",
    [
        "![x](a map.png){width=50% .left}",
        "![x](a%20map.png)\n{: width='50%' }",
        "![x](<a map.png>) {wrapLeft,width:50%}",
        '<img src="a map.png"\n  alt="x" width="50%">',
        "![x]({{ site.baseurl }}/book/a%20map.png){width=50%}",
    ],
)
def test_an_image_takes_a_width(typed):
    picture("game/book/a map.png")
    assert re.search(
        '<figure><img src="[^"]+" alt="x" style="width: 50%"></figure>', text_of(typed)
    )


def test_a_picture_in_the_text_prints_and_pages_break():
    write("a.md", f"One\n\n![][image1]\n\n\\newpage\n\nTwo\n\n\\page\n\n[image1]: <{picture()}>")
    ok("book", "a.md")
    assert pages_of("output/a.pdf") == ["One", "Two 2"]
    assert b"/Image" in Path("output/a.pdf").read_bytes()
