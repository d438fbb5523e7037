"""A ruleset's starting rules in sentences, for the comments of a starter file and for an editor's hints."""

import re

from sheetgen.authoring.pregen.candidates import level_text
from sheetgen.authoring.pregen.levels import Quota
from sheetgen.authoring.pregen.yaml_text import one_line
from sheetgen.model.scale import Prose
from sheetgen.model.text import Text, format_number, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList, Field, Section, Traits
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.sections.traits.keys import TraitOption


def about(game: Game, section: Section) -> str:
    if isinstance(section, Field):
        rules = _field_rules(game, section)
    elif isinstance(section, Traits):
        rules = _trait_rules(game, section)
    elif isinstance(section, EntryList):
        rules = _list_rules(game, section)
    else:
        formula = next(iter(section.formulas()), None)
        rules = [f"worked out as {formula.printed}; a value here overrides that"] if formula else []
    return _sentences(rules)


def about_trait(game: Game, section: Traits, option: TraitOption) -> str:
    default = section.default_of(option)
    parts = [_plain(game, option.text)]
    parts += [f"{level_text(section, default)} unless you take it"] * (
        default != section.default_of(None)
    )
    parts += [f"cannot start at {level_text(section, level.number)}" for level in option.skips]
    parts += ["needs a subject, and may be taken again with another"] * (
        option.specify == "required"
    )
    parts += [f"{option.bundle} for the price of the dearest"] * (option.bundle > 1)
    parts += [f"{subject} covers {trait}" for subject, trait in (option.covers or {}).items()]
    return "; ".join(filter(None, parts))


def about_entry(game: Game, option: ListOption) -> str:
    parts = [
        _plain(game, option.text),
        ", ".join(f"{column} {value}" for column, value in option.columns.items()),
    ]
    parts += ["needs a subject in brackets"] * (option.specify == "required")
    parts += ["takes no slot"] * option.free + ["everyone has it"] * option.always
    return _sentences(parts)


def checks_under(game: Game, section: Section | None) -> list[str]:
    """The `checks` that begin with this section; with None, those that name no list or trait."""
    found = []
    for name, check in game.rules.checks.items():
        owners = [
            game.traits[Text(n)][0] if n in game.traits else game.rules.lists.find(n)
            for n in check.rule.names
        ]
        if next(filter(None, owners), None) is section:
            found.append(
                f"{_with_numbers(game, check.rule.printed)} must hold, or you are told {quoted(name)}."
            )
    return found


def _with_numbers(game: Game, formula: str) -> str:
    names = sorted((*game.vocabulary.names, *game.rules.numbers), key=len, reverse=True)
    numbers: dict[str, str] = {
        name: format_number(number) for name, number in game.rules.numbers.items()
    }
    return re.sub(
        "|".join(map(re.escape, names)), lambda match: numbers.get(match[0], match[0]), formula
    )


def _plain(game: Game, prose: Prose | None) -> str:
    return one_line(game.fill(prose).replace("**", ""))


def _sentences(parts: list[str]) -> str:
    return " ".join(
        part[0].upper() + part[1:] + "." * (part[-1] not in ".!?…") for part in parts if part
    )


def _field_rules(game: Game, field: Field) -> list[str]:
    choices = [
        f"{name} ({_plain(game, text)})" if text else name for name, text in field.choices.items()
    ]
    rules = [_plain(game, field.hint), "needed" * field.needed]
    rules += [f"one of {', '.join(choices)}"] * bool(choices)
    rules += ["a number"] * field.is_number
    rules += [f"{field.default} unless you say"] * bool(field.default)
    return rules + [f"{field.most_words} words at most"] * bool(field.most_words)


def _trait_rules(game: Game, section: Traits) -> list[str]:
    start, quota, rules = section.at_start, Quota.of(section), []
    lowest, highest = section.starting_range

    def name(level: int) -> str:
        return level_text(section, level)

    if quota.slots:
        rules.append(
            f"choose {', '.join(f'{n} at {name(level)}' for level, n in reversed(quota.slots.items()))}"
        )
    if start.points is not None:
        rules.append(f"spend {start.points} {_plain(game, start.called) or 'points'}")
        if start.costs:
            rules.append(
                f"costs: {', '.join(f'{name(level)} {cost}' for level, cost in start.costs.rows)}"
            )
        else:
            rules.append("each level up costs 1, and each level down gives 1 back")
    if section.ladder and not (quota.slots or start.costs):
        low, high = section.ladder.rungs[0].level, section.ladder.rungs[-1].level
        low, high = low if lowest is None else lowest, high if highest is None else highest
        rules.append(
            f"levels: {', '.join(rung.name for rung in section.ladder.rungs if low <= rung.level <= high)}"
        )
    elif not (quota.slots or start.costs):
        bounds = [
            f" {word} {level}"
            for word, level in (("from", lowest), ("up to", highest))
            if level is not None
        ]
        rules.append(f"whole numbers{''.join(bounds)}")
    rules += [
        f"at most {n} at {name(level)}"
        for level, n in (start.at_most.rows if start.at_most else ())
    ]
    rules.append(f"what you leave empty is {name(section.default_of(None))}")
    return rules + ["you may add your own"] * section.open


def _list_rules(game: Game, section: EntryList) -> list[str]:
    start = section.at_start
    least, most = (
        start.slots if bound is None else bound for bound in (start.at_least, start.at_most)
    )
    if most == 0:
        return ["none at the start"]
    bounds = [f"{words} {n}" for words, n in (("at least", least), ("at most", most)) if n]
    rules = [
        f"take {least if least == most else ' and '.join(bounds)}" if bounds else "",
        _plain(game, section.hint),
    ]
    rules += [f"{section.most_words} words at most for each"] * bool(section.most_words)
    return rules + ["choose from these, or invent your own"] * bool(section.options)
