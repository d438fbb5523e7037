from pathlib import Path

import pdfplumber
import pytest

from sheetgen.documents.packs import plan_build
from sheetgen.pipeline.options import Options
from tests.card_support import INDEX, LARGE, POKER, cut_up, fronts_and_backs
from tests.support import CASES, MM, ROOT, assert_tidy, ok, run, text_of, write


def boxes_in(path):
    """The widths of the boxes to tick. Each is drawn as an outer and an inner outline."""
    with pdfplumber.open(path) as pdf:
        shapes = {(round(c["x0"]), round(c["top"]), c["width"] / MM) for c in pdf.pages[0].curves}
    return len({(x, y) for x, y, width in shapes if 4.99 <= width <= 5.1})


def card_of(path, size=POKER):
    """The two sides of the only card in a deck on A4."""
    ((front, back),) = fronts_and_backs(path, 210, size)
    return front, back


def line_of(side, word):
    """How far down the first letter of this word stands."""
    return side.letters[side.text.index(word)]["top"]


def test_numbers_and_boxes_are_in_front_and_weapons_and_words_behind():
    ok("cards", CASES / "fugu.yaml")
    front, back = card_of("output/fugu-card.pdf")
    for text in ("+3 Great Burglary", "Agility, Deception, Perception", "Move 7 m/s"):
        assert front.has(text), text
    assert not front.has("Piloting") and not front.has("Dagger")
    for text in ("Inês Okonkwo", "Dagger Fight +1, Damage 2", "Double-jointed Fits through any"):
        assert back.has(text), text
    assert boxes_in("output/fugu-card.pdf") == 18
    assert_tidy("output/fugu-card.pdf", margin=6.35, smallest=8)


def test_a_track_says_its_size_and_each_gift_has_a_line():
    write("ada.yaml", "game: fugu\nname: Ada\ngifts: [Quick, Tall]\nfaults: [Vain, Rash]")
    ok("cards", "ada.yaml", "--format", "pdf")
    front, back = card_of("output/ada-card.pdf")
    assert front.has("HP 5 S Scratched") and front.has("D Dead S H VH I D")
    assert line_of(back, "Tall") - line_of(back, "Quick") > 8
    assert not front.has("Set by hand")


def test_a_value_set_by_hand_is_starred():
    write("ada.yaml", "game: fugu\nname: Ada\nhp: 3")
    ok("cards", "ada.yaml", "--format", "pdf")
    front, _ = card_of("output/ada-card.pdf")
    assert front.has("HP 3*") and front.has("* Set by hand")


def test_tiles_stages_and_a_place_for_the_currency():
    ok("cards", CASES / "cabal.yaml")
    front, back = card_of("output/cabal-card.pdf")
    for text in ("Profession (Egyptologist)", "S Subdual L Lethal", "Very Hurt −2", "Fudge Points"):
        assert front.has(text), text
    assert front.has("Strength Mediocre −1")
    assert back.has("Danger Sense")
    assert boxes_in("output/cabal-card.pdf") == 12


def test_without_backs_the_back_follows_as_a_card():
    result = ok("cards", CASES / "fugu.yaml", "--no-backs", "--format", "pdf")
    front, back = cut_up("output/fugu-card.pdf")
    assert front.page == back.page == 1 and back.has("Inês Okonkwo") and back.has("Dagger")
    assert "left out" not in result.stdout


@pytest.mark.parametrize("game", ["fugu", "cabal", "fate-core", "fate-accelerated", "salt-road"])
def test_a_usual_character_fits_one_card(game):
    ok("pregen", ROOT / "content" / game, "-n", 4, "--seed", 1, "-o", "party")
    ok("cards", "party", ROOT / "content" / game / "characters", "--format", "pdf")
    (path,) = Path("output").glob("*.pdf")
    sides = cut_up(path)
    assert len(sides) >= 14 and not any(side.has("Continues on") for side in sides)


def test_plain_numbers_lines_and_default_lists():
    write(
        "g/ruleset.yaml",
        """
        name: Plain
        traits:
          Abilities:
            {style: tiles, default: 10, modifier: (level - 10) / 2, options: {Brawn: , Wits: }}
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
    front, back = card_of("output/bo-card.pdf")
    for text in ("Bo <b>", "Brawn", "16 +3", "40 Swim", "3 Deep"):
        assert front.has(text), text
    assert back.has("Arms Axe Harm 2 Quirks Hums Friends Al")
    assert not front.has("Climb") and not back.has("String")


def test_secrets_and_npcs_need_gm():
    write("party/ada.yaml", "game: fugu\nname: Ada\nsecret: Owes the butler")
    write("party/ogre.yaml", "game: fugu\nname: Grendel\nnpc: yes")
    assert "Skipped as NPCs: Grendel" in ok("cards", "party").stdout
    for text in (text_of("output/ada-card.pdf"), Path("output/ada-card.html").read_text("utf-8")):
        assert "Ada" in text and "butler" not in text and "Grendel" not in text
    ok("cards", "party", "--gm")
    (_, ada), (ogre, _) = fronts_and_backs("output/fugu-character-cards-gm.pdf", 210)
    assert ada.has("Owes the butler") and ogre.has("Grendel NPC") and not ogre.has("Coin")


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
    assert len(fronts_and_backs("output/fugu-character-cards.pdf", 210)) == 2


def test_a_giant_with_a_long_name_continues_and_loses_nothing():
    gifts = "".join(f"\n  - Gift{n}: {'wordy ' * 15}end{n}" for n in range(8))
    write("giant.yaml", f"game: fugu\nname: {'W' * 90}\nveteran: yes\nscale: 9\ngifts:{gifts}")
    ok("cards", "giant.yaml", "--format", "pdf", "--no-backs")
    cards = cut_up("output/giant-card.pdf")
    assert sum(card.has("Continued") for card in cards) == len(cards) - 2 > 0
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
    ok("cards", ROOT / "content/fate-core/characters", "--format", "pdf", "--no-backs")
    cards = cut_up("output/fate-core-character-cards.pdf")
    assert cards[0].has("2 Mild") and cards[-1].has("Creative Commons Attribution 3.0 Unported")


def test_a_deck_in_parts_has_one_notice():
    write("g/ruleset.yaml", "name: G\nnotice: Some rights reserved.")
    write("g/characters/all.yaml", "\n---\n".join(f"name: Hero {n}" for n in range(19)))
    ok("cards", "g/characters", "--format", "pdf", "--no-backs")
    cards = cut_up("output/g-character-cards.pdf")
    assert len(cards) == 20 and cards[-1].has("Some rights reserved")


def test_what_the_front_cannot_hold_goes_to_the_back():
    tracks = "".join(f"\n  Pool{letter}: {{boxes: 4}}" for letter in "ABCDEFGHIJKLMN")
    write("g/ruleset.yaml", f"name: G\ntracks:{tracks}")
    write("g/characters/bo.yaml", "name: Bo")
    ok("cards", "g/characters", "--format", "pdf")
    front, back = card_of("output/bo-card.pdf")
    assert front.has("PoolA 4") and back.has("PoolN 4")
