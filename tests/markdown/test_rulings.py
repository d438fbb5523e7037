"""House rulings: in boxes, in the appendix, and as marks."""

from sheetgen.documents.cards.deck import Stock
from sheetgen.documents.cards.topics import Topics
from tests.markdown.support import body, game, words
from tests.support import write

MARKED = """
    Roll again. {ruling}

    - Ties go up. {ruling; needs: not advantage}
    - Plain.

    | Roll | Gives |
    |---|---|
    | 1 | a miss {ruling} |
    """
PRINTED = "Roll again.† Ties go up.† Plain. Roll Gives 1 a miss†"
KEY = "† House ruling"


def test_a_ruling_for_the_appendix_prints_only_there():
    ruling = "::: ruling Ties {appendix}\nAgain.\n\nReason: Quick.\n:::\n"
    html = body(game(f"# One\n## Two\nText.\n{ruling}::: ruling Boxed\nShown.\n:::"))
    chapter, _, appendix = words(html).partition("Appendix A")
    assert "Ties" not in chapter and "House ruling Boxed Shown." in chapter
    assert "§1.1 Ties Again. Reason Quick." in appendix
    assert 'class="where" href="#two"' in html


def test_a_marked_card_has_a_key_and_the_reference_sheet_has_one_for_all():
    for name in "ab":
        write(f"game/cards/{name}.md", MARKED)
    write("game/cards/c.md", "No mark.")
    topics = Topics(game(), gm=False)
    deck = words(topics.deck(Stock("poker", False), False).html)
    reference = words(topics.reference(False).html)
    assert deck.count(f"{PRINTED} {KEY}") == deck.count(KEY) == 2
    assert reference.count(PRINTED) == 2 and reference.count(KEY) == 1


def test_a_marked_chapter_ends_in_the_key():
    assert f"{PRINTED} {KEY}" in words(body(game(MARKED)))


def test_the_appendix_leads_to_a_ruling_in_a_games_own_box():
    write("game/templates/markdown/box.html", "<aside>{{ opening }}{{ rest }}</aside>")
    html = body(game("# One\n::: ruling Ties\nAgain.\n:::"))
    assert 'href="#_ruling1"' in html and html.count('id="_ruling1"') == 1
