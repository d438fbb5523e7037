"""Checks the parts of a merged ruleset that hold no formula: language, theme, words and lists of names."""

import re
from collections.abc import Iterable

from sheetgen.load.columns import unknown_name
from sheetgen.model import limits
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, advice, fold, parse_number, quoted
from sheetgen.rules.game import PLACEHOLDER, Game


def resolve_settings(game: Game, problems: Problems) -> None:
    rules = game.rules
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", rules.language):
        problems.error(rules.language.place, "language takes a code such as en, de or pt-BR")
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", rules.theme.accent):
        problems.error(
            rules.theme.accent.place, 'accent takes a colour code in quotes, like "#1f4e79"'
        )
    for key, phrase in rules.words.items():
        if (default := game.default_words.get(fold(key))) is None:
            problems.error(
                key.place,
                f"sheetgen prints no phrase {quoted(key)}; {advice(key, game.default_words)}",
            )
        elif unknown := set(PLACEHOLDER.findall(phrase)) - set(PLACEHOLDER.findall(default)):
            problems.error(
                phrase.place, f"{{{min(unknown)}}} is not one of the blanks in “{default}”"
            )
    for field in rules.fields.values():
        with problems:
            if field.is_number and field.default and parse_number(field.default) is None:
                problems.error(
                    field.default.place, f"{field.name} is a number, so its default must be one too"
                )
    if rules.advancement and not 0 <= rules.advancement.boxes <= limits.BOXES:
        problems.error(
            rules.advancement.currency.place, f"boxes runs from 0 to the limit of {limits.BOXES}"
        )
    paid_from = [name for name, track in rules.tracks.items() if track.boxes]
    payments = {
        push: existing(game, [track], paid_from, problems)
        for push, track in rules.dice.push.items()
    }
    rules.dice.push = Names({push: tracks[0] for push, tracks in payments.items() if tracks})
    rules.gm.hooks = existing(game, rules.gm.hooks, [*rules.lists, *rules.fields], problems)
    if rules.cards.lists is not None:
        rules.cards.lists = existing(game, rules.cards.lists, rules.lists, problems)


def existing(
    game: Game, names: Iterable[Text], known: Iterable[Text], problems: Problems
) -> tuple[Text, ...]:
    """The names in their own spelling, without those that an extending ruleset removed."""
    choices = Names(dict.fromkeys(known))
    for name in names:
        # A parent's name that has moved to another kind of section is as good as removed here.
        gone = fold(name) in game.removed or game.layer_of(name) < game.layer_of(
            game.terms.spelling(name) or name
        )
        if not choices.spelling(name) and not gone:
            problems.error(
                name.place, f"{quoted(name)} cannot go here; {unknown_name(game, name, choices)}"
            )
    return tuple(spelling for name in names if (spelling := choices.spelling(name)))
