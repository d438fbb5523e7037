"""What YAML would swallow or misread gives what was meant, or an error that names the cause."""

import pytest

from tests.support import CASES, problems, sheet_of, shown, write

HEAD = "game: fugu\nname: A\n"


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("duplicate-key", ["6: error: Guns is given twice, on lines 4 and 6"]),
        (
            "typos",
            [
                "4: error: “Strenght” is not one of the Skills; did you mean Strength?",
                "mean Fair?",
                "mean gifts?",
            ],
        ),
        ("hash-in-text", ['2: error: #9 would be lost as a comment; type name: "Agent #9"']),
        (
            "colon-in-text",
            [
                (
                    "3: error: a second colon on a line is read "
                    'as a new key; type description: "Her motto:'
                )
            ],
        ),
        (
            "starred-skill",
            [
                (
                    "4: error: “*Guns” would be lost, because * "
                    "has a meaning of its own in YAML; type Guns"
                )
            ],
        ),
    ],
)
def test_cases(case, expected):
    found = problems(CASES / f"{case}.yaml")
    assert len(found) == len(expected), found
    assert all(part in problem for part, problem in zip(expected, found, strict=True)), found


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("description: !important thing", 3, 'type description: "!important thing"'),
        ("description: &co rules", 3, 'type description: "&co rules"'),
        ("description: *very* tall", 3, 'type description: "*very* tall"'),
        ('description: "Never," she said', 3, """type description: '"Never," she said'"""),
        ("description: [redacted]", 3, "put it in quotes"),
        ("description: > 2 m tall", 3, 'type description: "> 2 m tall"'),
        ('description: "C:\\new"', 3, "single quotes"),
        ("description: She is agent\n  #9 in the firm", 3, "#9 on the next line would be lost"),
        ("gear:\n  - #1 fan badge", 4, '#1 would be lost as a comment; type - "#1 fan badge"'),
        ("extras: {Pals: Bo (cop, spy)}", 3, 'type "Bo (cop, spy)"'),
        ("gear: [1,000 coins]", 3, 'type "1,000 coins"'),
        (
            "gear:\n  - Knife: {text: Sharp, but heavy}",
            4,
            "“but heavy” is read as a key with no value",
        ),
        ("gear:\n  - Dagger\n    - Rope", 5, "“- Rope” would become part of the line above"),
        ("gear:\n  -Lucky\n  -Healthy", 4, "type - Lucky"),
        ("gear:\n  - Lucky\n  -Healthy", 5, "type - Healthy"),
        ("gear:\n  Rope\n  Lamp", 4, "start each with a dash"),
        ("gear: Rope, Lamp", 3, "could be one entry or several"),
        ("gear:\n  - Rope: long\n    Lamp: bright", 5, "“Lamp” is lined up with Rope"),
        ("weapons:\n  - Dagger\n    Sword", 4, "Sword would become part of the line above"),
        ("skills:\n\tWill: Good", 4, "tab"),
        ("skills:\n  Will:Good", 4, "space after the colon"),
        ("skills:\n  Will: “Good”", 4, "curly quotes"),
        ("npc: maybe", 3, "npc takes yes or no"),
        ("motto: Onward", 3, "extras, or under secret"),
        ("extras:\n  Born: May\n  secret: A spy", 5, "secret is inside extras"),
        ("notes: |\n  Likes tea.\n  secret: A spy", 5, "secret is inside notes"),
        ("notes: >\n  Likes tea.\n  Secret: A spy", 5, "Secret is inside notes"),
        ("gear:\n  - Rope\n  - secret: A spy", 5, "secret is inside gear"),
        ("extras:\n  npc: yes", 4, "npc is inside extras"),
        ("portrait: gone.png", 3, "there is no file “gone.png”"),
    ],
)
def test_an_error_shows_what_to_type(text, line, message):
    found = problems(write("a.yaml", HEAD + text))
    assert any(p.startswith(f"{line}: error: ") and message in p for p in found), found


def test_a_real_comment_is_fine():
    assert (
        sheet_of("game: fugu  # the game\nname: Agent C#  # a real comment\n#another").name
        == "Agent C#"
    )


@pytest.mark.parametrize(
    "text",
    [
        "weapons:\n  - Pan: {damage: 2, range: Close}",
        "weapons:\n  - Pan:\n      damage: 2\n      range: Close",
        "weapons:\n  - Pan:\n    damage: 2\n    range: Close",
        "weapons:\n  - name: Pan\n    damage: 2\n    range: Close",
        "WEAPONS:\n  Pan: {Damage: 2, RANGE: Close}",
    ],
)
def test_ways_to_write_an_entry(text):
    (character,) = shown(write("a.yaml", HEAD + text))
    assert character["lists"]["Weapons"] == [
        {"name": "Pan", "Skill": "Fight", "Damage": 2, "Range": "Close"}
    ]


def test_several_characters_share_anchors_and_fail_apart():
    text = """
        game: fugu
        name: One
        skills: &trained {Fight: Good, Will: Fair}
        ---
        game: fugu
        name: Broken: here
        ---
        game: fugu
        name: Two
        skills: {<<: *trained, will: Great}
        """
    path = write("a.yaml", text)
    skills = {
        c["name"]: (c["traits"]["Skills"]["Fight"], c["traits"]["Skills"]["Will"])
        for c in shown(path)
    }
    assert skills == {"One": (2, 1), "Two": (2, 3)}
    assert [problem[:8] for problem in problems(path)] == ["6: error"]


def test_a_campaigns_rules_apply_to_a_character_of_its_parent_game():
    write("road/ruleset.yaml", "extends: fugu\nname: Road\ntracks: {HP: 9 + Strength}")
    write("road/characters/a.yaml", HEAD)
    write("road/characters/b.yaml", "name: B")
    write("d.yaml", "game: road\nname: D")
    found = [(c["game"], c["tracks"].get("HP")) for c in shown("road", "d.yaml")]
    assert found == [("Road", 9), ("Road", 9), ("Road", 9)]


def test_a_character_outside_a_game_folder_must_name_its_game():
    assert "which game is this for?" in problems(write("a.yaml", "name: A"))[0]
    assert "did you mean fugu?" in problems(write("a.yaml", "game: fugo\nname: A"))[0]
