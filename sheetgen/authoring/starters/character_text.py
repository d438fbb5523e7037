"""The text of a character's starter file: every choice of its ruleset, with the starting rules beside it."""

from collections.abc import Iterator

from sheetgen.authoring.pregen.candidates import level_text
from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.draft import Draft, entry_lines, trait_line
from sheetgen.authoring.pregen.party import Party
from sheetgen.authoring.pregen.tables import read_tables
from sheetgen.authoring.pregen.yaml_text import comment, one_line, pair, scalar, section_key
from sheetgen.authoring.starters import advice
from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import with_subject
from sheetgen.rules.character import Character
from sheetgen.rules.compute import compute
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList, Section, Traits

#: Where comments begin, and the most options that get a line each.
_COLUMN, _MOST_LINES = 24, 24


def character_text(game: Game, reference: str, name: str) -> str:
    filled = _head_start(game)
    lines = comment(
        f"A character for {game.name}. Type after the colons; whatever follows a # is only a comment."
    )
    if filled:
        lines += comment(
            "An empty character would break this game's rules, so this one is filled in. Change anything."
        )
    lines += [
        _noted(
            pair("game", reference),
            "The folder that holds the ruleset." * reference.startswith("."),
        )
    ]
    lines += [pair("name", name), "player:", *_fields(game, filled)]
    for traits in game.rules.traits.values():
        lines += _opening(game, traits)
        lines += _traits(game, traits, filled)
    for entries in game.rules.lists.values():
        if entries.at_start.at_most != 0:
            lines += _opening(game, entries)
            lines += map(entry_lines, filled.lists[entries.name] if filled else ())
            lines += _examples(game, entries)
    if rules := advice.checks_under(game, None):
        lines += ["", *(line for rule in rules for line in comment(rule))]
    lines += [
        "",
        _noted("notes:", "For all players to see."),
        _noted("secret:", "For the GM's pages only."),
    ]
    if game.rules.advancement:
        lines += [
            "",
            "# Above is the character at the start. Log each session here, and the sheet follows.",
        ]
        lines += ["sessions:", "  # - {title: The first night, earned: 1}"]
    return "\n".join([*lines, ""])


def _head_start(game: Game) -> Draft | None:
    """A legal build, where the rules do not let a character begin empty."""
    try:
        if all(problem.severity == "note" for problem in compute(Character(game)).problems):
            return None
    except InputError:
        pass
    try:
        return Party(game, read_tables(game, Problems()), Chance(b"starter")).add()
    except InputError:
        return None


def _noted(line: str, note: str) -> str:
    """The note goes beside the line if it fits, and else above it."""
    if not note:
        return line
    beside = f"{line:<{_COLUMN - 2}}  # {note}"
    indent = line[: len(line) - len(line.lstrip())]
    return (
        beside
        if len(beside) <= 110 and "\n" not in line
        else "\n".join([*comment(note, indent), line])
    )


def _opening(game: Game, section: Section) -> list[str]:
    rules = [advice.about(game, section), *advice.checks_under(game, section)]
    return [
        "",
        *(line for rule in rules for line in comment(rule)),
        f"{scalar(section_key(section.name))}:",
    ]


def _fields(game: Game, filled: Draft | None) -> Iterator[str]:
    for name, field in game.rules.fields.items():
        key, text = (
            section_key(name),
            filled.fields.get(name) if filled and field.is_number else None,
        )
        if text or field.needed or not field.optional:
            yield _noted(pair(key, text) if text else f"{scalar(key)}:", advice.about(game, field))


def _traits(game: Game, section: Traits, filled: Draft | None) -> Iterator[str]:
    taken = list(filled.spreads[section.name].taken()) if filled else []
    sample = level_text(section, section.default_of(None) + 1)
    for name, option in section.options.items():
        note = advice.about_trait(game, section, option)
        if own := [trait_line(row, trait) for row, trait in taken if trait.option is option]:
            yield from (_noted(line, note) for line in own)
        elif option.specify == "required":
            yield _noted(f"  # {pair(with_subject(name, 'subject'), sample)}", note)
        else:
            yield _noted(f"  {scalar(name)}:", note)
    yield from (trait_line(row, trait) for row, trait in taken if not trait.option)
    if section.open:
        yield f"  # {pair('One of your own', sample)}"


def _examples(game: Game, section: EntryList) -> Iterator[str]:
    """Each is an entry as it stands, once the # is taken away."""
    options = [option for option in section.options.values() if not option.always]
    for option in options[:_MOST_LINES]:
        label = with_subject(option.name, "subject" * (option.specify == "required"))
        yield _noted(f"  # - {scalar(label)}", advice.about_entry(game, option))
    if more := [option.name for option in options[_MOST_LINES:]]:
        yield from comment(f"Also: {', '.join(more)}.", "  ")
    needed = [
        column for column in section.columns.values() if column.needed and column.type == "number"
    ]
    if needed:
        yield f"  # - Your own: {{{', '.join(f'{scalar(section_key(column.name))}: 1' for column in needed)}}}"
    elif not options:
        tables = (
            each.lists.find(section.name)
            for each in (game.rules.pregen, *game.rules.pregen.roles.values())
        )
        ideas = (
            (game.fill(label), game.fill(text))
            for table in tables
            if table
            for label, text in table.items()
        )
        name, said = map(one_line, next(ideas, ("Its name", "What it is or does.")))
        yield f"  # - {pair(name, said) if said else scalar(name)}"
