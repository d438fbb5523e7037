"""Fills a field: with the role, from its tables or its choices, or with a stand-in if needed."""

from collections.abc import Iterable

from sheetgen.model.text import Text, parse_number
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.field import Field

#: A number with no table leaves its default only when a draft is this free.
_ANY_NUMBER = 0.75
_NUMBER_STEPS = (1, 1, 1, 2, 3, 10, 50)


class FieldFiller(Filler[Field]):
    def __init__(self, field: Field, tables: PregenTables) -> None:
        super().__init__(field, tables)
        self.texts = {each: self._read(each.fields.find(field.name) or ()) for each in tables.all}

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        field = self.section
        if field.name == self.tables.role_field and draft.role.name:
            return [self._choice(draft.role.name)]
        if offers := self.chance.least_used_first(map(self.texts.__getitem__, draft.role.tables)):
            said = {choice.label for choice in draft.all_choices()}
            return [min(offers, key=lambda offer: offer.label in said)]
        if field.choices and (field.needed or not field.optional):
            return self.chance.least_used_first(
                [{text: self._choice(text) for text in field.choices}]
            )[:1]
        if field.is_number and draft.freedom > _ANY_NUMBER:
            return self.vary(draft, field.name)
        return []

    def fill_last(self, draft: CharacterDraft) -> list[Choice]:
        field = self.section
        if field.default or not field.needed:
            return []
        if field.is_number:
            return [self._choice(str(max(1, field.least or 0)))]
        sections = reversed(draft.choices.values())
        best = [trait for choices in sections if choices for trait in choices[0].alone.traits]
        text: str = Placeholder(self._shortened(self.game.word("pregen undecided")))
        if best and field.name == self.game.rules.sheet.subtitle:
            text = self._shortened(self.game.word("pregen concept", trait=best[0].name))
        return [self._choice(text)]

    def affects(self, name: str) -> bool:
        return name == self.section.name

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        field = self.section
        if field.choices:
            return [self._choice(self.chance.pick(list(field.choices)))]
        chosen = draft.choices.get(name)
        number = int(parse_number(Text(chosen[0].label if chosen else field.default or "")) or 0)
        number += self.chance.pick((-1, 1)) * self.chance.pick(_NUMBER_STEPS)
        return [self._choice(str(number if field.least is None else max(number, field.least)))]

    def _choice(self, text: str) -> Choice:
        return self.tables.choice(self.section, text, [text])

    def _shortened(self, text: str) -> str:
        return " ".join(text.split()[: self.section.most_words or None])

    def _read(self, texts: Iterable[Text]) -> dict[str, Choice]:
        choices = {}
        for typed in texts:
            text = self.game.fill(typed)
            with self.tables.leaving_out(typed):
                choices[text] = self.tables.legal(self.section, self._choice(text))
        return choices
