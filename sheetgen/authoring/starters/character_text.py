"""The text of a character's starter file: every choice, with the starting rules beside it."""

import textwrap
from contextlib import suppress

from sheetgen.authoring.placing import first_lines
from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.yaml_text import as_yaml, comment, with_comment
from sheetgen.load.files import is_inside, read_text
from sheetgen.model import limits
from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import quoted, section_key
from sheetgen.rules.character import Character
from sheetgen.rules.compute import compute
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.draft import Choice
from sheetgen.rules.ruleset import Check
from sheetgen.rules.starter import StarterLine

_OWN_STARTER = "starter.txt"
_SESSIONS = """
# Above is the character at the start. Log each session here, and the sheet follows.
sessions:
  # - {title: The first night, earned: 1}"""


def character_text(game: Game, reference: str, name: str) -> str:
    """The whole file, but for its line for editors. `reference` is what its `game:` says."""
    party = PartyMaker(game, "starter", Problems())
    own_text = _written_by_hand(game)
    chosen = {} if own_text else _head_start(party)
    how = "Type after the colons; whatever follows a # is only a comment."
    lines = comment(f"{game.kind.name if game.kind else 'A character'} for {game.name}. {how}")
    if chosen:
        why = "An empty character would break this game's rules, so this one is filled in."
        lines += comment(f"{why} Change anything.")
    where = "The folder that holds the ruleset." if reference.startswith(".") else ""
    game_line, *others = as_yaml(first_lines(game, reference, name)).splitlines()
    lines += [with_comment(game_line, where), *others, "player:"]
    if own_text:
        return "\n".join([*lines, own_text])
    # Each check stands above the first section with lines of its own that bears on it.
    checks = list(game.rules.checks.values())
    for title, section in game.sections.items():
        starter = section.starter(game, chosen.get(title, []))
        if starter and starter.lines is None:
            lines.append(with_comment(as_yaml({section_key(title): starter.value}), starter.about))
            lines += [line for detail in starter.details for line in comment(detail, "  ")]
        elif starter:
            own = [c for c in checks if any(map(party.fillers[title].affects, c.rule.names))]
            checks = [check for check in checks if check not in own]
            lines += ["", *comment(starter.about), *_check_comments(game, own)]
            lines += [as_yaml({section_key(title): None}), *map(_line, starter.lines or ())]
    if checks:
        lines += ["", *_check_comments(game, checks)]
    lines += [
        "",
        with_comment("notes:", "For all players to see."),
        with_comment("secret:", "For the GM's pages only."),
    ]
    lines += _now_example(game)
    if game.rules.advancement:
        lines.append(_SESSIONS)
    return "\n".join([*lines, ""])


def _written_by_hand(game: Game) -> str:
    """The game's own starter, or its ancestor's while no house rule has changed the sections."""
    for layer in () if game.kind else reversed(game.layers):
        file = layer.folder / _OWN_STARTER
        if file.is_file() and is_inside(file, game.real_folders):
            return read_text(file, limits.YAML_BYTES)
        if layer.renames or layer.keys & {"fields", "traits", "lists"}:
            break
    return ""


def _now_example(game: Game) -> list[str]:
    """An example for the first track that takes a number, if there is one."""
    meanings = {"left": "boxes left", "marked": "boxes marked", "count": "points in hand"}
    for name, section in game.sections.items():
        form = section.now_form()
        if form and form.shape in meanings and game.sections.find("now") is None:
            about = f"What is marked in play, by track. For {name}, the {meanings[form.shape]}."
            return ["", *comment(about), "now:", f"  # {as_yaml({str(name): '0'})}"]
    return []


def _head_start(party: PartyMaker) -> dict[str, list[Choice]]:
    """A legal build, where the rules do not let a character begin empty."""
    with suppress(InputError):
        if all(problem.severity == "note" for problem in compute(Character(party.game)).problems):
            return {}
    with suppress(InputError):
        return party.add().choices
    return {}


def _line(line: StarterLine) -> str:
    if line.data is None:
        return "\n".join(comment(line.comment, "  "))
    indent = "  # " if line.is_example else "  "
    return with_comment(textwrap.indent(as_yaml(line.data), indent), line.comment)


def _check_comments(game: Game, checks: list[Check]) -> list[str]:
    lines = []
    for check in checks:
        rule = game.formulas.with_numbers(check.rule.printed)
        lines += comment(f"{rule} must hold, or you are told {quoted(check.name)}.")
    return lines
