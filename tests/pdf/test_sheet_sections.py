"""Sections of other shapes than the bundled games have."""

from tests.support import assert_tidy, ok, page_sizes, squeezed, text_of, write


def printed(rules, character):
    write("game/ruleset.yaml", f"name: Test\n{rules}")
    ok(
        "sheet",
        write("game/characters/a.yaml", f"name: A\nveteran: yes\n{character}"),
        "--format",
        "pdf",
    )
    assert_tidy("output/a.pdf")
    return text_of("output/a.pdf")


def test_many_columns_keep_their_words_whole():
    effect = "The target turns as hard as stone, and takes half damage from mundane weapons."
    text = printed(
        "lists: {Spells: {columns: {Rank: number, Range: text, "
        "Duration: text, Components: text, Effect: text}}}",
        "spells:\n- Stoneskin: {rank: 2, range: Touch, "
        "duration: Concentration, components: Diamond,"
        f' effect: "{effect}"}}',
    )
    assert (
        f"RANK RANGE DURATION COMPONENTS Stoneskin 2 Touch Concentration Diamond Effect {effect}"
        in text
    )


def test_hints_and_texts_print_in_the_heading():
    text = printed(
        "fields: {Age: {hint: in winters}, Past: {type: "
        "paragraph, hint: so far, text: Keep it short.}}\n"
        "values: {Luck: {formula: 2, text: Spend it once.}}\n"
        "advancement: {currency: XP, hint: one a night}",
        "age: 40",
    )
    assert all(
        part in text for part in ("in winters", "Keep it short.", "Spend it once.", "one a night")
    )
    assert "SOFAR" in squeezed(text)


def test_a_trait_outside_the_groups_is_not_put_in_one():
    text = printed("extends: fugu\ntraits: {Skills: {options: {Riding: Horses}}}", "")
    assert "Will Mediocre 0 OTHER Riding" in text


def test_a_zero_modifier_is_no_further_digit():
    rules = "traits: {Abilities: {default: 10, modifier: (level - 10) / 2, options: [Might]}}"
    assert "Might 10 +0" in printed(rules, "")


def test_long_text_of_a_trait_in_a_pyramid():
    text = printed(
        "extends: fate-core", f"skills: {{Fight: {{level: Great, text: {'lunge ' * 400}}}}}"
    )
    assert text.count("lunge") == 400


def test_a_count_on_gear_is_no_level():
    assert "Van seats 4, speed Good" in printed(
        "extends: fugu", "gear: [Van: {seats: 4, speed: +2}]"
    )


def test_a_long_level_name_stays_whole():
    assert "Will Catastrophic −3" in printed("extends: fugu", "skills: {Will: Catastrophic}")


def test_a_big_game_uses_the_width_of_the_page():
    skills, facts = (
        [f"{stem}{letter}{other}" for letter in "abcde" for other in "abcdefghij"]
        for stem in ("Sk", "Fa")
    )
    text = printed(
        f"fields: [{', '.join(facts[:11])}]\n"
        f"traits: {{Skills: {{options: [{', '.join(skills)}]}}}}",
        "",
    )
    assert len(page_sizes("output/a.pdf")) == 1
    assert all(skill in text for skill in skills) and all(
        fact.upper() in text for fact in facts[:11]
    )


def test_decimals_and_bold_print_as_meant():
    rules = "fields: {Cash: decimal}\nlists: {Moves: {options: {Act: 'On a **10+**, you do it.'}}}"
    text = printed(rules, "cash: 120.50\nmoves: [Act]")
    assert "120.50" in text and "On a 10+, you do it." in text
