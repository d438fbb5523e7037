"""Binds the levels and formulas of a section of traits, and checks its keys."""

from sheetgen.model import limits
from sheetgen.model.keys import Reference
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Level, Prose, Scale, Steps
from sheetgen.model.text import Names, parse_number
from sheetgen.rules.game import Game
from sheetgen.rules.sections.traits.keys import LINE_STYLES, TraitKeys
from sheetgen.rules.sections.traits.reading import trait_named

#: How many traits may lead a sheet as tiles, unless the ruleset asks for them.
_TILES = range(3, 9)


def resolve(section: TraitKeys, game: Game, problems: Problems) -> None:
    """Does for traits what `Section.resolve` says."""
    _settle_style(section, game)
    game.formulas.bind([section.raise_cost, *section.columns.values()], problems, "level")
    own = ["level"] if "base" in game.formulas.vocabulary.spellings else ["level", "base"]
    modifiers = [option.modifier for option in section.options.values()]
    game.formulas.bind([section.modifier, *modifiers], problems, *own)
    section.ladder = game.scale_named(section.scale)
    is_added_as_is = game.rules.dice.outcomes and not (section.modifier or section.default)
    if game.rules.dice.way.LEVEL_IS_BONUS:
        section.is_signed = bool(section.at_start.slots or is_added_as_is)
    if not (section.scale or section.modifier) and (dice := game.rules.dice.way.scale):
        section.ladder = dice
        section.default = section.default or Level(dice.rungs[0].name, section.name.place)
    for option in section.options.values():
        if option.bundle < 1:
            problems.error(option.name.place, f"the bundle of {option.name} must be 1 or more")
        if option.text and option.text.removesuffix("%").isdecimal():
            fix = f"for its level, type “{option.name}: {{default: {option.text}}}”"
            problems.error(option.text.place, f"{option.text} would be its description; {fix}")
        if option.based_on:
            with problems:
                option.based_on = Reference(trait_named(game, option.based_on))
        if option.covers:
            with problems:
                covered = {s: Reference(trait_named(game, t)) for s, t in option.covers.items()}
                option.covers = Names(covered)
    _bind_levels(section, game, problems)
    _check_bases(section, game, problems)
    _check_start(section, problems)
    _check_style(section, problems)


def _settle_style(section: TraitKeys, game: Game) -> None:
    """Without a layout, a first section of a few plain traits is tiles, and each names the dice."""
    rules, options = game.rules, section.options.values()
    if section.style == "auto":
        is_first = section is next(iter(rules.traits.values())) and not rules.sheet.rows
        is_plain = not any(option.group or option.specify == "required" for option in options)
        leads = is_first and is_plain and not section.open and len(options) in _TILES
        section.style = "tiles" if leads else "list"
    if section.hint is None and rules.dice.way.dice_name() and not rules.sheet.rows:
        section.hint = Prose(rules.dice.way.hint, section.name.place)


def _check_style(section: TraitKeys, problems: Problems) -> None:
    if section.blanks and section.style != "max and now":
        message = "blanks stand beside a number; add “style: max and now”"
        problems.error(section.blanks[0].place, message)
    unmet = {
        f"group headings go with the styles {', '.join(LINE_STYLES)}; pick one": (
            section.group_headings and section.style not in LINE_STYLES
        ),
        "a pyramid has no room for columns; pick another style": (
            section.columns and section.style == "pyramid"
        ),
        "dots need a top level; add one, like “highest: 4”": (
            section.style == "dots" and not (section.highest or section.ladder)
        ),
    }
    for message, applies in unmet.items():
        if applies:
            problems.error(section.name.place, message)


def _bind_levels(section: TraitKeys, game: Game, problems: Problems) -> None:
    start = section.at_start
    tables: list[Steps] = [*filter(None, (start.slots, start.costs, start.at_most))]
    options = section.options.values()
    # These may be formulas, and the others may not.
    varying = [section.default, section.highest, start.lowest, start.highest]
    varying += [option.default for option in options]
    fixed = [
        level for levels in (*(option.skips for option in options), *tables) for level in levels
    ]
    if not section.scale:
        _refuse_level_names(section, game, [*filter(None, varying), *fixed])
    game.formulas.bind_levels(section.ladder, varying, problems)
    game.formulas.bind_levels(Scale(), [start.points, start.anywhere], problems)
    section.ladder.bind(fixed, problems)
    for table in tables:
        if table is start.costs:
            Scale().bind(table.values(), problems)
        else:
            game.formulas.bind_levels(Scale(), table.values(), problems)
        table.check_rows(game.rules.scales.values(), problems)


def _check_bases(section: TraitKeys, game: Game, problems: Problems) -> None:
    for option in section.options.values():
        base = game.traits.find(option.based_on or "")
        if base and base[1].based_on:
            cause = f"{base[1].name} is itself based on {base[1].based_on}"
            problems.error(option.name.place, f"{cause}; base {option.name} on that")


def _refuse_level_names(section: TraitKeys, game: Game, levels: list[Level]) -> None:
    for name, scale in game.rules.scales.items():
        for level in levels:
            if scale.spelling(level) and parse_number(level) is None:
                fix = f"for levels like {level}, add “scale: {name}”"
                raise input_error(level.place, f"{section.name} are plain numbers; {fix}")


def _check_start(section: TraitKeys, problems: Problems) -> None:
    """A level with an error of its own has no number."""
    start, name = section.at_start, section.name
    slots = start.slots or Steps()
    for count in slots.values():
        if not 0 <= getattr(count, "number", 0) <= limits.BOXES:
            problems.error(count.place, f"slots run from 0 to the limit of {limits.BOXES}")
    if section.ladder and not section.default and 0 not in section.ladder.levels.values():
        example = f"“default: {next(iter(section.ladder))}”"
        problems.error(name.place, f"{name} needs a default level, like {example}")
    if start.costs and start.points is None:
        problems.error(name.place, f"{name} has costs at the start, so it needs “points: …” too")
    for spending in (start.anywhere, *(o.name for o in section.options.values() if o.extra_cost)):
        if spending and start.points is None:
            fix = "add “points: …” under “at start”"
            problems.error(spending.place, f"{name} cost no points at the start; {fix}")
    tiers = [getattr(level, "number", 0) for level in (section.default, *slots)]
    if max(tiers) - min(tiers) >= limits.LEVELS:
        limit = f"the limit of {limits.LEVELS} levels"
        problems.error(name.place, f"the slots of {name} span past {limit}")
