from pathlib import Path

import pdfplumber
import pytest

from sheetgen.documents.packs import plan_build
from sheetgen.pipeline.options import Options
from tests.card_support import INDEX, LARGE, cut_up
from tests.support import CASES, MM, ROOT, assert_tidy, ok, run, text_of, write


def boxes_in(path):
    """The widths of the boxes to tick. Each is drawn as an outer and an inner outline."""
    with pdfplumber.open(path) as pdf:
        shapes = {(round(c["x0"]), round(c["top"]), c["width"] / MM) for c in pdf.pages[0].curves}
    return len({(x, y) for x, y, width in shapes if 4.99 <= width <= 5.1})


def test_a_card_has_best_skills_boxes_gifts_and_faults():
    ok("cards", CASES / "fugu.yaml")
    (card,) = cut_up("output/fugu-card.pdf")
    for text in (
        "Inês Okonkwo",
        "+3 Great Burglary",
        "Agility, Deception, Perception",
        "Move 7 m/s",
        "2 Very Hurt",
    ):
        assert card.has(text), text
    assert card.has("Double-jointed Fits through any gap") and card.has(
        "Cannot leave a wrong label uncorrected"
    )
    assert not card.has("Piloting") and not card.has("Dagger")
    assert boxes_in("output/fugu-card.pdf") == 18
    assert_tidy("output/fugu-card.pdf", margin=6.35)


def test_tiles_and_stages():
    ok("cards", CASES / "cabal.yaml")
    (card,) = cut_up("output/cabal-card.pdf")
    for text in (
        "Strength Mediocre −1",
        "Profession (Egyptologist)",
        "Subdual, Lethal",
        "Very Hurt −2",
        "Danger Sense",
    ):
        assert card.has(text), text
    assert boxes_in("output/cabal-card.pdf") == 12


def test_plain_numbers_lines_and_default_lists():
    write(
        "g/ruleset.yaml",
        """
        name: Plain
        traits:
          Abilities: {style: tiles, default: 10, modifier: (level - 10) / 2, options: {Brawn: , Wits: }}
          Knacks: {default: 0, options: {Climb: , Swim: , Sing: }}
        lists:
          Arms: {columns: {Harm: number}}
          Quirks:
          Friends:
          Junk:
        tracks:
          Scars: {lines: {Light: 1, Deep: 3}}
        """,
    )
    write(
        "g/characters/bo.yaml",
        """
        name: Bo <b>
        abilities: {Brawn: 16}
        knacks: {Swim: 40}
        arms: [Axe: {Harm: 2}]
        quirks: [Hums]
        friends: [Al]
        junk: [String]
        """,
    )
    ok("cards", "g/characters")
    (card,) = cut_up("output/bo-card.pdf")
    for text in (
        "Bo <b>",
        "Brawn 16 +3",
        "Wits 10",
        "40 Swim",
        "3 Deep",
        "Quirks Hums",
        "Friends Al",
    ):
        assert card.has(text), text
    assert not any(map(card.has, ("Climb", "Axe", "String")))


def test_secrets_and_npcs_need_gm():
    write("party/ada.yaml", "game: fugu\nname: Ada\nsecret: Owes the butler")
    write("party/ogre.yaml", "game: fugu\nname: Grendel\nnpc: yes")
    assert "Skipped as NPCs: Grendel" in ok("cards", "party").stdout
    for text in (text_of("output/ada-card.pdf"), Path("output/ada-card.html").read_text()):
        assert "Ada" in text and "butler" not in text and "Grendel" not in text
    ok("cards", "party", "--gm")
    ada, ogre = cut_up("output/fugu-character-cards-gm.pdf")
    assert ada.has("Owes the butler") and ogre.has("Grendel NPC")


def test_a_players_folder_never_gets_an_npc():
    write("g/ruleset.yaml", "name: G")
    write("g/characters/ogre.yaml", "name: Grendel\nnpc: yes")
    kinds = {document.label.kind for document in plan_build(["g"], Options(gm=True)).documents}
    assert "gm npcs" in kinds and "character cards" not in kinds


def test_each_game_gets_a_deck_and_an_error_costs_one_card():
    for name, game in (("a", "fugu"), ("b", "fugu"), ("c", "cabal")):
        write(f"party/{name}.yaml", f"game: {game}\nname: Hero {name}")
    write("party/d.yaml", "game: fugu\nname: Broken\nskills: {Fight: Faer}")
    result = run("cards", "party", "--format", "pdf")
    assert result.exit_code == 1 and "Missing because of errors: Broken" in result.stdout
    assert sorted(path.name for path in Path("output").glob("*.pdf")) == [
        "c-card.pdf",
        "fugu-character-cards.pdf",
    ]
    assert len(cut_up("output/fugu-character-cards.pdf")) == 2


def test_a_giant_with_a_long_name_continues_and_loses_nothing():
    gifts = "".join(f"\n  - Gift{n}: {'wordy ' * 15}end{n}" for n in range(8))
    write("giant.yaml", f"game: fugu\nname: {'W' * 90}\nveteran: yes\nscale: 9\ngifts:{gifts}")
    ok("cards", "giant.yaml", "--format", "pdf")
    cards = cut_up("output/giant-card.pdf")
    assert len(cards) > 1 and all(card.has("Continued") for card in cards[1:])
    assert all(any(card.has(f"end{n}") for card in cards) for n in range(8))
    assert_tidy("output/giant-card.pdf", margin=6.35)


@pytest.mark.parametrize(
    ("flags", "size", "smallest"),
    [(["--size", "index"], INDEX, 8), (["--large-print", "--size", "poker"], LARGE, 16)],
)
def test_larger_cards_have_larger_type(flags, size, smallest):
    ok("cards", CASES / "fugu.yaml", CASES / "cabal.yaml", "--format", "pdf", *flags)
    for game in ("fugu", "cabal"):
        (path,) = Path("output").glob(f"{game}-card*.pdf")
        assert cut_up(path, size)[0].has("Great")
        assert_tidy(path, margin=6.35, smallest=smallest)


def test_a_notice_gets_the_last_card():
    ok("cards", ROOT / "content/fate-core/characters", "--format", "pdf")
    cards = cut_up("output/fate-core-character-cards.pdf")
    assert cards[0].has("2 Mild") and cards[-1].has("Creative Commons Attribution 3.0 Unported")
