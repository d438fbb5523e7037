"""What another program would hide is hidden, or is an error that stops the players' edition."""

from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from sheetgen.markdown.cards import read_topics
from sheetgen.model.problems import InputError
from tests.markdown.support import body, faults, game, words
from tests.support import ok, write


@pytest.mark.parametrize(
    "front",
    [
        "---\ndate created: butler\n---",
        "---\ntitle: x\n\nwho: butler\n---",
        "---\n# the butler\ntitle: x\n---",
        '---\n"who": butler\n---',
        "---\nwho:\tbutler\ntags:\n\t- butler\n---",
        "---\nwho: butler\n...",
        "---\n\nwho: |\n  the butler\n\n  did it\nlist: [\n  butler\n]\n--- ",
        "\ufeff---\r\nwho: butler\r\n---\r",
        " \n---\nwho: butler\n---",
        '+++\nwho = "butler"\n+++',
    ],
)
def test_front_matter_in_any_form_is_skipped_with_a_note(front):
    renderer = game("")
    Path("game/book/1.md").write_bytes(f"{front}\n# One\n\nOpen.\n\n---\n\nMore.\n".encode())
    assert "butler" not in body(renderer, gm=True) and "One Open. More." in words(body(renderer))
    (note,) = faults(renderer, notes=True)
    assert note.startswith("1: note: the settings")


@pytest.mark.parametrize(
    "hidden",
    [
        "%% butler %%",
        "%%\nbutler\n\n## butler\n```\n%%",
        "<!-- a <!-- butler --> butler -->",
        "<!-- a\n<!-- b -->\nbutler\n-->",
        "<!-->",
        "<span hidden>butler</span>",
        "<SPAN title='a > b' HIDDEN=''>the <span>butler</span> butler</SPAN >",
        '<div\n  id="x"\n  style="color: red; display : none">\n\nbutler\n\n</div>',
        "<p style='visibility:hidden'>butler</p>",
        '<i style="font-size: 0px">butler</i>',
        '<b class="big hidden">butler</b>',
        '<input type="hidden" value="butler">',
        '<img hidden src="butler.png">',
        "<style>.a, p.twist { display: none }</style><i class='big twist'>butler</i>",
        "<script>butler()</script>",
        "<style>\n.butler {}\n</style>",
        "<template><p>butler</p></template>",
        "{% comment %}butler{% endcomment %}",
        "{/* butler */}",
        "{>> butler <<}",
        "<?php butler ?>",
        "\n\n[//]: # (butler)\n[comment]: <> (butler)\n\n",
    ],
)
def test_what_other_programs_hide_is_in_no_edition(hidden):
    write("game/cards/a.md", f"# Card\n\nBefore {hidden} after.\n")
    renderer = game(f"# One\n\nBefore {hidden} after.\n")
    (topic,), _ = read_topics(renderer, gm=True)
    assert "Before after." in words(body(renderer, gm=True)) and "butler" not in body(renderer)
    assert words(topic.html) == "Before after." and faults(renderer) == []


@pytest.mark.parametrize("opening", ["::: {.gm}", "::: {#x .note .GM}", ":::{.gm} Title"])
def test_pandocs_gm_box_is_the_gms(opening):
    renderer = game(f"# One\n\n{opening}\nbutler\n:::\n")
    assert "butler" not in body(renderer) and "butler" in body(renderer, gm=True)


@pytest.mark.parametrize(
    "typed",
    [
        "<gm>butler</gm>",
        "```gm\nbutler\n```",
        "~~~ {.gm}\nbutler\n~~~",
        "{{gm butler}}",
        "<table><tr class=gm><td>butler</td></tr></table>",
        "<span class=gm>butler</span>",
        "<div class=gm>butler",
        "[butler]{.gm} and more",
        "butler {gm; needs: advantage}",
        "::: note {.gm}\nbutler\n:::",
        "\\<\\!-- butler \\--\\>",
        "&lt;!-- butler --&gt;",
        "\\%\\% butler \\%\\%",
        "\\<span hidden\\>butler\\</span\\>",
        "\\::: gm\nbutler\n\\:::",
        "\\:\\:\\: gm\nbutler",
        "%% butler",
        "<!-- a <!-- b --> butler",
        "<p hidden>butler",
        "---\nwho: butler\n---",
    ],
)
def test_what_only_seems_to_hide_stops_the_players_edition(typed):
    renderer = game(f"# One\n\n{typed}\n")
    with pytest.raises(InputError):
        body(renderer)
    assert faults(renderer)[0].startswith("3: error: ") and "butler" not in str(faults(renderer))


@pytest.mark.parametrize(
    "typed",
    [
        "> ```\n> code\n\n<!-- butler -->\n\n> ```\n> code",
        "| a | b | c |\n|---|---|---|\n| ` | %% butler %% | ` |",
    ],
)
def test_a_comment_that_only_seems_to_be_in_code_is_an_error(typed):
    (fault,) = faults(game(typed))
    assert "error: this comment would print for all" in fault


def test_text_between_two_rules_at_the_top_is_an_error():
    (fault,) = faults(game("---\nThe butler did it\n---\n# One"))
    assert fault.startswith("1: error: other programs hide") and "***" in fault


@pytest.mark.parametrize(
    "text",
    [
        "50% of 20%, <your name>, A --> B and {a, b}",
        "Run!!! The secret door is {GM name}'s",
    ],
)
def test_text_that_hides_nothing_prints(text):
    assert text in words(body(game(f"# One\n\n{text}\n")))


def test_marks_print_in_code_and_in_the_gms_text():
    marks = "%% <script> [!gm] {{gm"
    renderer = game(f"# One\n\n`{marks}`\n\n```\n{marks}\n```\n\n::: gm\n> [!gm] twist\n:::\n")
    assert words(body(renderer)).count(marks) == 2 and "twist" in body(renderer, gm=True)


def test_an_address_that_only_the_gms_text_uses_does_not_print():
    text = "# One\n\n::: gm\nSee [the map][map].\n:::\n\n[map]: https://example.org/butler\n"
    assert "butler" not in body(game(text))


def test_an_images_file_name_is_in_no_output():
    game("# One\n\n![](butler.png) ![butler.png](butler.png)\n")
    Image.new("RGB", (4, 4)).save("game/book/butler.png")
    for kind in ("pdf", "html"):
        ok("book", "game", "-o", "out", "--format", kind)
    (page,), (pdf,) = Path("out").glob("*.html"), Path("out").glob("*.pdf")
    assert "<img" in page.read_text(encoding="utf-8") and b"butler" not in page.read_bytes()
    reader = PdfReader(pdf)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    assert "butler" not in str(list(objects))


@pytest.mark.parametrize(
    "typed",
    [
        "> [!gm]\n> butler",
        "- > [!GM]- Twist\n  > butler",
        "> [!secret] butler",
        "> [!note|gm]\n> butler",
        "> [!note] GM only\n> butler",
        "> \\[!gm\\]\n> butler",
        "!!! gm\n    butler",
        '<div class="gm">butler</div>',
        "<section class='box gm-only'>butler</section>",
        "{{note,gm\nbutler\n}}",
        "> [!gm]\n> a\nbutler",
        "> [!gm]\n> > [!tip]\n> > a\n>\n> butler",
        "> [!tip]\n> > [!gm]\n> > butler",
        "<div class='note-gm'>\n\n- <div>\n\n</div>\n\nbutler\n\n</div>",
        "<details>\n<summary>Spoiler</summary>\n\n## butler\n</details>",
        "::: {.secret}\nbutler\n:::",
    ],
)
def test_another_programs_box_for_the_gm_is_the_gms(typed):
    renderer = game(f"# One\n\n{typed}\n\nOpen.\n")
    assert "butler" not in body(renderer) and "Open." in body(renderer)
    assert "butler" in body(renderer, gm=True) and faults(renderer) == []


def test_attributes_that_hide_nothing_leave_their_text():
    tag = '<span id="hidden-door" title="a hidden door" style="overflow: hidden; opacity: 0.5">'
    assert "Open" in body(game(f"# One\n\n{tag}Open</span>\n"))
