"""Three small games that are unlike the bundled ones: percentile, playbooks, and traded points."""

import html
import re
import shutil
from pathlib import Path

import pytest

from tests.support import ROOT, assert_tidy, ok, page_sizes, pages_of, problems, shown, write

HERE = Path(__file__).parent
GAMES = {"lantern": "edith", "drift": "juno", "plain": "bram"}


def character(game, name):
    return shown(HERE / game / "characters" / f"{name}.yaml")[0]


def words_of(page):
    body = re.sub(r"(?s)<(style|script).*?</\1>", "", Path(page).read_text("utf-8"))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def book_of(game):
    ok("book", HERE / game, "--format", "html")
    return words_of(f"output/{game}-rules.html")


def changed(game, old, new, file="ruleset.yaml"):
    """A copy of the game, with one change in one file."""
    shutil.copytree(HERE / game, game, ignore=shutil.ignore_patterns("book"))
    text = Path(game, file).read_text("utf-8")
    assert old in text
    write(Path(game, file), text.replace(old, new, 1))
    return game


@pytest.mark.parametrize("game", GAMES)
def test_its_characters_and_pregens_are_legal_and_finished(game):
    ok("pregen", HERE / game, "-n", 8, "--seed", 1, "-o", "made")
    assert problems(HERE / game, "made", notes=True) == []


@pytest.mark.parametrize(("game", "name"), GAMES.items())
def test_a_sheet_is_one_page(game, name):
    ok("sheet", HERE / game / "characters" / f"{name}.yaml", "--format", "pdf")
    assert len(page_sizes(f"output/{name}.pdf")) == 1
    assert_tidy(f"output/{name}.pdf")


def test_percentile_numbers():
    edith, tom = character("lantern", "edith"), character("lantern", "tom")
    assert (edith["rolls"]["Pistol"], edith["rolls"]["Own Language"]) == (60, 75)
    assert (edith["tracks"], edith["now"]) == ({"HP": 11}, {"HP": 8, "Sanity": 62})
    assert tom["values"] == {"Damage bonus": "1d4", "Build": 1, "Load": 19, "Move": 6}
    assert tom["lists"]["Weapons"][0]["Damage"] == "1d6 + 1d4"
    assert character("lantern", "eel")["rolls"]["Bite"] == 45


def test_half_and_fifth_values_print():
    ok("sheet", HERE / "lantern/characters/edith.yaml", "--format", "html")
    words = words_of("output/edith.html")
    assert "Medicine 61 30 12" in words and "STR 45 Half 22 · Fifth 9" in words


def test_a_blank_sheet_has_formulas_for_what_depends_on_the_character():
    for game in ("lantern", "drift"):
        ok("sheet", "--blank", HERE / game, "--format", "html")
    words = words_of("output/lantern-doctor-blank.html")
    assert "Dodge DEX ÷ 2" in words and "To assign: INT + EDU × 2 points" in words
    words = words_of("output/drift-pilot-blank.html")
    assert "Old routes Sharp When" in words and "Cool starts at +2" in words


def test_percentile_odds():
    words = book_of("lantern")
    assert "succeed 60%, hard 30%, with a bonus die 84%. Fumble at 40: 5%; at 60: 1%." in words
    assert "Dodge DEX ÷ 2" in words


def test_only_some_points_go_anywhere():
    file = "characters/tom.yaml"
    (found,) = problems(changed("lantern", "Listen: 40, Persuade: 40", "Persuade: 61", file))[1:]
    assert "51 go outside what is allowed, and the most is 50 (Persuade 51); move 1 to" in found


def test_pregens_spend_points_outside_their_occupation():
    ok("pregen", HERE / "lantern", "-n", 1, "--seed", 1, "--set", "occupation=Docker", "-o", "made")
    (made,) = shown("made")
    skills, scores = made["traits"]["Skills"], made["traits"]["Characteristics"]
    outside = sum(skills[name] for name in ("Library", "Medicine", "Persuade", "Own Language"))
    assert outside - 31 - scores["EDU"] == scores["INT"]


def test_a_trait_without_a_level_stands_at_its_formula():
    changed("lantern", "Dodge: 52", "Own Language (Welsh): ", "characters/edith.yaml")
    assert shown("lantern/characters/edith.yaml")[0]["rolls"]["Own Language (Welsh)"] == 75


def test_a_trait_may_be_typed_by_another_name():
    changed("lantern", "Pistol: 60%", "Handgun: 60%", "characters/edith.yaml")
    assert shown("lantern/characters/edith.yaml")[0]["rolls"]["Pistol"] == 60


def test_a_card_lists_the_highest_skill_first():
    ok("cards", HERE / "lantern/characters/edith.yaml", "--format", "html")
    assert "70 First Aid 61 Medicine 60 Pistol" in words_of("output/edith-card.html")


def test_playbook_numbers_and_odds():
    juno = character("drift", "juno")
    assert juno["traits"]["Stats"] == {"Cool": 3, "Hard": 0, "Hot": 1, "Sharp": 1, "Weird": -1}
    assert (juno["rolls"]["Born at the helm"], juno["now"]) == (3, {"Harm": 4, "Experience": 2})
    assert character("drift", "heron")["tracks"] == {"Damage": 6}
    assert "a hit is 72%, a strong one 28%" in book_of("drift")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Body: Great", "Body: Superb", "cost 15 of 12 levels"),
        ("[Lucky]", "[Lucky, Night vision]", "cost 15 of 9 levels"),
        ("gifts:", "faults: [Blunt]\ngifts:", "6 of 21 levels"),
        ("Surgery: Mediocre", "Alchemy: Mediocre", "cost 16 of 15 levels"),
    ],
)
def test_exchange_rates(old, new, message):
    (found,) = problems(changed("plain", old, new, "characters/bram.yaml"), notes=True)
    assert message in found


@pytest.mark.parametrize(("old", "new"), [("roll: d%", "roll: 1d100%"), ("under", "roll under")])
def test_a_mistake_in_the_dice_is_reported_once(old, new):
    assert len(problems(changed("lantern", old, new))) == 1


def test_fudge_odds():
    assert "Fair against Good: 38%" in book_of("plain")


@pytest.mark.parametrize(
    ("game", "old", "new", "fix"),
    [
        ("lantern", "{natural: [100, 96 to 99 if level < 50]}", "96", "{natural: 96 to 100}"),
        ("lantern", "{natural: [100, 96 to 99 if level < 50]}", "96-100", "{natural: 96 to 100}"),
        ("lantern", "if level < 50", "if skill < 50", "choose from level"),
        ("lantern", "Half: level / 2", "Half: levle / 2", "did you mean level"),
        ("lantern", "{default: 25%}", "25", "Brawl: {default: 25}"),
        ("lantern", "sum(Gear: Weight)", "sum(Gear)", "type sum(Gear: Weight)"),
        ("lantern", "1d6 + Damage bonus", "1d6 + Damage bonus / 2", "cannot be divided"),
        ("lantern", "points: INT, ", "", "add “points: …”"),
        ("drift", "7-9,", "7-8,", "ends at 8, and Strong hit starts at 10"),
        ("drift", "[Born at the helm]", "[Born at the hlem]", "did you mean Born at the helm?"),
    ],
)
def test_a_mistake_has_its_line_and_its_fix(game, old, new, fix):
    text = (HERE / game / "ruleset.yaml").read_text("utf-8")
    line = 1 + text[: text.index(old)].count("\n")
    found = problems(changed(game, old, new))
    assert any(each.startswith(f"{line}: error") and fix in each for each in found), found


@pytest.mark.parametrize(
    ("entry", "slots"),
    [
        ("Anvil: bulky", 2),
        ("Anvil: Rusty, Bulky.", 2),
        ("Anvil (bulky)", 2),
        ("Anvil: {bulk: bulky}", 2),
        ("Anvil: 3 slots", 3),
        ("Anvil: {slots: 3, text: bulky}", 3),
        ("Anvil: not bulky", 1),
    ],
)
def test_words_that_stand_for_slots_count(entry, slots):
    (made,) = shown(write("ada.yaml", f"game: cairn\nname: Ada\ninventory:\n  - {entry}\n"))
    anvil = made["lists"]["Inventory"][-1]
    assert (anvil["name"], anvil["Slots"]) == ("Anvil", slots)


def test_pregens_keep_within_a_capacity():
    pack = "{capacity: 4, size: Size, columns: {Size: number}, options: {A: {Size: 3}, B: {Size: 3}"
    rest = ", C: {Size: 1}, D: {Size: 9}}}\npregen: {counts: {Pack: 4}}"
    write("game/ruleset.yaml", f"name: Test\nlists:\n  Pack: {pack}{rest}")
    ok("pregen", "game", "-n", 2, "--seed", 1, "-o", "made")
    assert [sum(e["Size"] for e in made["lists"]["Pack"]) for made in shown("made")] == [4, 4]


def test_the_party_page_has_both_slots_and_marks():
    pack = "{capacity: 10, boxes: Uses, columns: {Uses: number}, options: {Torch: {Uses: 3}}}"
    write("game/ruleset.yaml", f"name: Test\nlists:\n  Pack: {pack}")
    write("game/characters/ada.yaml", "name: Ada\npack: [Torch]\nnow: {Pack: {Torch: 1}}")
    ok("build", "game", "--format", "html")
    assert "1 of 10 slots · marked: Torch 1" in words_of("output/game/gm/party-gm.html")


@pytest.mark.parametrize("game", ["d20", "playbook"])
def test_a_crowded_character_takes_two_cards_at_most(game):
    ok("cards", ROOT / "tests/looks" / game / "characters", "--format", "pdf")
    (file,) = Path("output").glob("*.pdf")
    assert pages_of(file)[0].lower().count("continued ·") <= 1
