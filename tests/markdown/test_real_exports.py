"""What other programs write when nobody has tidied it, and Obsidian's embedded notes."""

import re

import pytest

from tests.markdown.support import body, faults, game, words
from tests.markdown.test_other_programs import picture, text_of
from tests.support import write

BREW = "{{pageNumber,auto}}\n\n"


def lines_of(html):
    """With a slash for each line break, and a bar after each cell."""
    return words(re.sub(r"</t[dh]>", " | ", html.replace("<br>", " / ")))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("**Note:**text and **2 **coin****.", "Note:text and 2 coin."),
        ("**Bite***.* It falls***.*** Then**,** more", "Bite. It falls. Then, more"),
        ("**Range** Self\n**Time** 1 turn", "Range Self / Time 1 turn"),
        ("Tags: Rules\nLast edited: today", "Tags: Rules / Last edited: today"),
        ("**Luck** is spent when\nyou like.", "Luck is spent when you like."),
        ("a.  rope\nb.  lamp", "a. rope / b. lamp"),
        ("| Salt\n| and tar", "Salt / and tar"),
        (
            r"$\frac{a+1}{b} \geq 7$, for $5 or $10",
            "(a+1)/b ≥ 7, for $5 or $10",
        ),
        (r"$2\frac{1}{2}$", "2(1/2)"),
        ("$$\n\\text{Harm} = d_1 - 1\n$$", "Harm = d 1 − 1"),
        ("- a\n\n```{=html}\n<!-- -->\n```\n- b\n\n```{=html}\n<b>c</b>\n```", "a b c"),
        ("[two\nwords]{.underline} ^up^", "two words up"),
        ("+---+\n| a |\n|   |\n| b |\n+---+", "a / b |"),
        ("[Gear\t3](#heading=h.1)\n\nText", "Text"),
        ("<aside>\n💡 Mind it.\n\n</aside>", "Mind it."),
        ("| a | b |\n|-|-|\n| one\ntwo | 3 |", "a | b | one / two | 3 |"),
        (" |\n---|---|\nAge | 44 |", "Age | 44 |"),
        ("| a | b |\n| c | d |\n|===\n| e | f |", "a | b | c | d | e | f |"),
        ("```ad-tip\ntitle: Deep\nwater\n```", "Deep water"),
        ("{% highlight yaml %}\na: *b*\n{% endhighlight %}", "a: *b*"),
        ("*[HP]: Hit points\nHP {::comment}no{:/comment}", "HP"),
        (BREW + "{{toc,wide\n# Contents\n- [{{ A}}{{ 3}}](#p3)\n}}\nText", "Text"),
        (
            BREW + '{{pen,font-family:"a b" Roll {{x it}}}} *now*{color:red} :df_d8:',
            "Roll it now d8",
        ),
        (BREW + "**Time:** :: 1 turn\n**Range:** :: Self", "Time: 1 turn / Range: Self"),
        (
            BREW
            + "| Level | Known |- Slots -||\n| ^| spells ^| 1 | 2 |\n|-|:-9%-|-|-|\n|a|b ^|c||",
            "Slots Level | Known spells | 1 | 2 | a | b | c |",
        ),
    ],
)
def test_markup_prints_as_it_is_meant(typed, printed):
    assert lines_of(text_of(typed)) == printed


def test_stars_that_mark_a_footnote_stay():
    assert "Sword** and axe**" in words(text_of("Sword** and axe**"))


@pytest.mark.parametrize(
    "typed", ["<% tp.date %>", "`$= dv.x`", r"$\int_{\foo}$", "a :gi_axe: b", "| a | b |"]
)
def test_markup_that_prints_raw_is_a_warning(typed):
    assert [": warning: " in fault for fault in faults(game(f"# One\n\n{typed}\n"))] == [True]


def test_what_homebrewery_does_not_display_is_not_for_players():
    assert "ZZ" not in text_of(BREW + "{{display:none\nZZ\n}}")
    assert ": error: " in faults(game(f"# One\n\n{BREW}{{{{display:none ZZ}}}}"))[0]


def test_a_secret_property_is_not_shown_to_players():
    assert "ZZ" not in words(body(game("---\nsecret: ZZ\n---\n# One\n\n`= this.secret`")))


def test_pictures_keep_their_size_and_caption_and_stand_apart():
    picture("game/book/a.png")
    html = text_of('Text\n![Quay](a.png){width="1.25in"\nheight="1in"}\n\n![Pier](a.png)\n\nPier')
    assert html.count("<figure>") == 2
    assert ("width: 1.25in" in html, "<figcaption>Pier" in html) == (True, True)
    assert words(html) == "Text Pier"


MILL = """
    ---
    age: 90
    ---
    Aged `= this.age`.

    ## Cellar
    Damp.[^1] ![[rat.png]]

    ::: gm
    ZZ bones
    :::

    ### Well
    Deep. ^well-1

    ## Loft
    Dry.

    [^1]: Very.
"""


def embedding(typed, gm=False):
    picture("game/book/Places/rat.png")
    write("game/book/Places/Mill.md", MILL)
    renderer = game(f"# One\n\n{typed}\n\n# Two\n")
    assert faults(renderer) == []
    html = body(renderer, gm)
    assert len(ids := re.findall(r' id="([^"]*)"', html)) == len(set(ids))
    return html.partition(">One</h1>")[2].partition("</section>")[0]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("![[Mill]]", "Mill Aged 90. Cellar Damp.1 Well Deep. Loft Dry. Very."),
        ("![[Mill#Cellar]]", "Cellar Damp.1 Well Deep. Very."),
        ("It is ![[Mill#^well-1]] they say", "It is Deep. they say"),
        ("- ![[Mill#Loft]]", "Loft Dry."),
        ("| a |\n|-|\n| ![[Mill#Loft]] |", "a Loft"),
    ],
)
def test_an_embed_prints_its_part_of_a_note(typed, printed):
    assert words(embedding(typed)).removesuffix(" ↑") == printed


def test_an_embed_brings_its_pictures_and_keeps_the_gms_text_for_the_gm():
    html = embedding("![[Mill#Cellar]]", gm=True)
    assert ("<img" in html, "ZZ bones" in html) == (True, True)


def test_embeds_that_lead_round_in_a_circle_end_in_a_link():
    write("game/book/2.md", "# Two\n\nSecond ![[1]]")
    renderer = game("# One\n\nFirst ![[2]]")
    assert all("in a circle" in fault for fault in faults(renderer) or [""])
    assert 2 <= body(renderer).count("First") <= 3


def test_embeds_that_multiply_are_refused(monkeypatch):
    monkeypatch.setattr("sheetgen.model.limits.EMBEDDED_LETTERS", 20_000)
    for number in range(2, 6):
        write(f"game/book/n{number}.md", f"![[n{number + 1}]] " * 30)
    write("game/book/n6.md", "End")
    (fault,) = faults(game("# One\n\n![[n2]]"))
    assert "past the limit" in fault


def test_a_line_like_a_subtitle_stays_with_what_follows():
    html = text_of("*Small beast*\n\n**Actions**\n\n*It bites.*\n\nIt is **big**")
    assert re.findall(r'class="lead-in"><\w+>([^<]*)', html) == ["Small beast", "Actions"]
