"""Fills a field: with the role, from its tables or its choices, or with a stand-in if needed."""

from collections.abc import Iterable

from sheetgen.model.text import Text, fold, parse_number
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.field import Field
from sheetgen.rules.state import CharacterState

#: A number with no table leaves its default only when a draft is this free.
_ANY_NUMBER = 0.75
_NUMBER_STEPS = (1, 1, 1, 2, 3, 10, 50)


class FieldFiller(Filler[Field]):
    def __init__(self, field: Field, tables: PregenTables) -> None:
        super().__init__(field, tables)
        #: Whether checks may change it. A level that choices grant by is the GM's to set.
        is_a_level = field.is_number and field.default and tables.has_grants
        self._may_vary = not is_a_level and field.name not in tables.base.typed
        #: The texts that name a random table, by how they read until it is drawn from.
        self._with_tables: dict[str, Text] = {}
        self.texts = {each: self._read(each.fields.find(field.name) or ()) for each in tables.all}

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        field, role = self.section, draft.role
        if field.name in draft.base.typed:
            return []
        if field.name == self.tables.role_field and role.name:
            return [self._choice(role.name)]
        state = draft.state() if self.is_conditional else None
        if state and field.name in state.granted.typed:
            return []
        if self.tables.rolls.of(role, field.name):
            return super().fill(draft)
        offers = self.chance.least_used_first(map(self.texts.__getitem__, role.tables))
        if offers := self._allowed(offers, state):
            said = {choice.label for choice in draft.all_choices()}
            chosen = min(offers, key=lambda offer: offer.label in said)
            return [self._drawn(chosen, draft)]
        if field.choices and (field.needed or not field.optional):
            table: dict[str, Choice] = {text: self._choice(text) for text in field.choices}
            offers = self._allowed(self.chance.least_used_first([table]), state)
            return self._best_suited(offers, draft)[:1]
        if field.is_number and draft.freedom > _ANY_NUMBER and self._may_vary and not field.usual:
            return self.vary(draft, field.name)
        return []

    def _allowed(self, offers: list[Choice], state: CharacterState | None) -> list[Choice]:
        if state is None:
            return offers
        field = self.section
        options = ((offer, field.choices.find(offer.label)) for offer in offers)
        return [offer for offer, o in options if not o or state.allows(field.name, o)]

    def _best_suited(self, offers: list[Choice], draft: CharacterDraft) -> list[Choice]:
        """Those that the role favours come first, and those that it avoids last."""
        if draft.freedom:
            return self.chance.shuffled(offers)
        favours, avoids = draft.role.favours, draft.role.avoids
        return sorted(offers, key=lambda o: (fold(o.label) in avoids, fold(o.label) not in favours))

    def _drawn(self, offer: Choice, draft: CharacterDraft) -> Choice:
        """The offer, with a row in the place of each random table that it names."""
        if typed := self._with_tables.get(offer.label):
            return self._choice(self.tables.rolls.fill(typed, draft))._replace(texts=offer.texts)
        return offer

    def fill_last(self, draft: CharacterDraft) -> list[Choice]:
        field = self.section
        if field.choices:
            # A later section may have met what one of them needs.
            return self.fill(draft)
        if field.default or not field.needed or field.name in draft.base.typed:
            return []
        if self.is_conditional and field.name in draft.state().granted.typed:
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
        if self._may_vary and self.section.name != self.tables.role_field and self.section.choices:
            choices = self.section.choices.values()
            return name == self.section.name or any(each.bears_on(name) for each in choices)
        return self._may_vary and name == self.section.name

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        field = self.section
        if field.choices:
            return [self._choice(self.chance.pick(list(field.choices)))]
        if self.tables.rolls.of(draft.role, field.name):
            return super().fill(draft)
        chosen = draft.choices.get(name)
        number = int(parse_number(Text(chosen[0].label if chosen else field.default or "")) or 0)
        number += self.chance.pick((-1, 1)) * self.chance.pick(_NUMBER_STEPS)
        number = number if field.least is None else max(number, field.least)
        return [self._choice(str(number if field.most is None else min(number, field.most)))]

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
                if self.tables.rolls.names_a_table(typed):
                    self._with_tables[text] = typed
        return choices
