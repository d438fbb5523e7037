"""Words that stand for a number in one of a list's columns, as `heavy` may for two slots."""

import re

from sheetgen.model.formula import Formula
from sheetgen.model.text import Text, fold, split_subject
from sheetgen.rules.character import Entry
from sheetgen.rules.game import Game
from sheetgen.rules.sections.lists.keys import Column, ListKeys
from sheetgen.rules.sections.lists.numbers import number_in, read_number, without_unit


def take_numbers_from_words(game: Game, entry: Entry) -> None:
    """Moves such words out of an entry's text and brackets, and into the columns that they mean."""
    section = entry.section
    _take_signed_number(game, entry)
    meanings = _meanings(section)
    measured = [column for column in section.columns.values() if _is_measured(column)]
    if not (meanings or section.size or measured):
        return

    def is_taken(phrase: str) -> bool:
        if _take_measure(game, entry, measured, Text(phrase, entry.place)):
            return True
        column, number = meanings.get(fold(phrase)) or _size_in(section, phrase)
        if not column or column in entry.given:
            return False
        entry.given[column] = Formula(number, entry.place).bind(game.formulas.vocabulary)
        return True

    def rest_of(text: str) -> str:
        phrases = re.split(r"(?=[,;] )", text)
        rest = [phrase for phrase in phrases if not is_taken(phrase.strip(",;. "))]
        return text if rest == phrases else "".join(rest).lstrip(",; ")

    for name, cell in list(entry.given.items()):
        if section.columns[Text(name)].type == "text":
            is_taken(str(cell))
    if (text := rest_of(entry.text)) != entry.text:
        entry.text = Text(text, entry.place)
    name, subject = (entry.name, entry.subject) if entry.option else split_subject(entry.name)
    if (rest := rest_of(subject)) != subject:
        entry.name, entry.subject = name, rest


def _is_measured(column: Column) -> bool:
    """Whether it is a printed amount with a unit, which a formula adds up. A bonus is none."""
    has_unit = column.type == "number" and bool(column.format) and "+" not in str(column.format)
    return has_unit and column.is_summed and not column.hidden


def _take_measure(game: Game, entry: Entry, columns: list[Column], phrase: Text) -> bool:
    """Gives `20 kg` to the column that prints kg."""
    for column in columns:
        bare = without_unit(game, column, phrase)
        if bare != phrase and column.name not in entry.given and number_in(bare) is not None:
            entry.given[column.name] = read_number(game, column, phrase)
            return True
    return False


def _take_signed_number(game: Game, entry: Entry) -> None:
    """Gives the 1 of `Sword (+1)` to the column that asks for it. The name stays as typed."""
    for column in entry.section.columns.values():
        if column.in_brackets and column.type == "number" and column.name not in entry.given:
            subject = entry.subject or split_subject(entry.name)[1]
            if signed := re.search(r"(?:^|[,;] *)([+-][0-9]+)(?:$|[,;])", fold(subject)):
                number = Formula(signed[1].removeprefix("+"), entry.place)
                entry.given[column.name] = number.bind(game.formulas.vocabulary)


def _meanings(section: ListKeys) -> dict[str, tuple[str, str]]:
    """Each word that `default by` prints for just one number, with that column and number."""
    found: dict[str, list[tuple[str, str]]] = {}
    for column in section.columns.values():
        for other, cases in column.cases.items() if column.type == "text" else ():
            for case, word in cases.items():
                if section.columns[Text(other)].type == "number" and case.isdecimal():
                    found.setdefault(fold(str(word)), []).append((other, case))
    return {word: meant[0] for word, meant in found.items() if len(meant) == 1}


def _size_in(section: ListKeys, phrase: str) -> tuple[str, str]:
    """The `size` column and its number, from words like `2 slots`; or two empty texts."""
    words = fold(phrase).split()
    if section.size and len(words) == 2:
        for number, name in (words, words[::-1]):
            if number.isdecimal() and fold(section.size) in (name, f"{name}s"):
                return section.size, number
    return "", ""
