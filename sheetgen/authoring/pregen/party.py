"""Makes one legal character after another, each as unlike the earlier ones as the rules and tables allow."""

from collections.abc import Callable

from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.checks import Lever, levers, misses
from sheetgen.authoring.pregen.draft import Draft
from sheetgen.authoring.pregen.lists import Dealer
from sheetgen.authoring.pregen.tables import Kind, Tables
from sheetgen.authoring.pregen.traits import Spreader
from sheetgen.model.problems import NOWHERE, InputError, Problem, input_error
from sheetgen.model.text import Text, fold, parse_number, quoted
from sheetgen.rules.compute import compute
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Check
from sheetgen.rules.sections import EntryList, Field

#: Fresh starts for one character, and changes to each for the sake of `checks`. They bound the time it takes.
_ATTEMPTS, _CHANGES = 24, 250
#: Changes that stay within the tables' counts.
_TIDY_CHANGES = 30
#: The share of later changes that are kept in any case: two checks may each forbid the other's next step.
_DARING = 0.1
#: After this many searches in a row for a new build have failed, the rules are taken to have no more.
_CROWDED = 3
_MIXES = 4


class Party:
    def __init__(self, game: Game, tables: Tables, chance: Chance) -> None:
        self.game, self.tables, self.chance = game, tables, chance
        rules = game.rules
        self.spreaders = {
            name: Spreader(game, section, chance) for name, section in rules.traits.items()
        }
        self.dealers: dict[str, Dealer] = {
            name: Dealer(game, each, chance, tables.counts.get(name))
            for name, each in rules.lists.items()
        }
        self.levers = {check: levers(game, check) for check in rules.checks.values()}
        self.builds: dict[tuple[object, ...], Draft] = {}
        self.mixes: set[tuple[str, ...]] = set()
        self.failures = 0
        #: How many characters repeat an earlier build, and the sections that hold a placeholder.
        self.repeats = 0
        self.unwritten: dict[str, None] = {}

    def add(self) -> Draft:
        """Raises InputError if no legal character can be found."""
        role = self.chance.freshest(f"role {name}" for name in self.tables.roles).removeprefix(
            "role "
        )
        kinds = self.tables.roles[role]
        kind = self.chance.freshest(f"kind {name}" for name in kinds).removeprefix("kind ")
        draft = self._legal(kinds[kind], self._texts(kinds[kind]))
        self.chance.uses.update((f"role {role}", f"kind {kind}"))
        self._remember(draft)
        return draft

    def _texts(self, kind: Kind) -> dict[str, str]:
        """Once the tables are used up, single texts come again, but in a new mix if there is one."""
        for attempt in range(_MIXES):
            fields = self._mix(kind, self.chance.shuffled if attempt else list)
            if (mix := tuple(fields.values())) not in self.mixes:
                break
        self.mixes.add(mix)
        return fields

    def _mix(self, kind: Kind, ordered: Callable[[list[str]], list[str]]) -> dict[str, str]:
        fields: dict[str, str] = {}
        for name, field in self.game.rules.fields.items():
            texts = ordered(self.chance.dealt(table.fields.get(name, ()) for table in kind.tables))
            if name == self.tables.role_field and kind.role:
                fields[name] = kind.role
            elif texts:
                fields[name] = next(
                    (text for text in texts if text not in fields.values()), texts[0]
                )
            elif field.choices and (field.needed or not field.optional):
                fields[name] = self.chance.freshest(field.choices)
        return fields

    def _legal(self, kind: Kind, texts: dict[str, str]) -> Draft:
        repeat, failure = None, None
        attempts = 2 if self.failures >= _CROWDED else _ATTEMPTS
        for attempt in range(attempts):
            try:
                draft = self._keeping_checks(kind, self._drafted(kind, texts, min(1, attempt / 12)))
                is_new = _build_of(draft) not in self.builds
                if is_new or not repeat:
                    _judge(draft)
                    if is_new:
                        self.failures = 0
                        return draft
                    repeat = draft
            except InputError as error:
                failure = error
        self.failures += 1
        if not repeat and self.builds:
            # The rules can be met, since they were, but seldom by chance.
            earlier = self.chance.pick(list(self.builds.values()))
            words = {
                name: text
                for name, text in texts.items()
                if not self.game.rules.fields[Text(name)].is_number
            }
            repeat = earlier._replace(fields=earlier.fields | words)
        if not repeat:
            assert failure is not None
            raise failure
        self.repeats += 1
        return repeat

    def _drafted(self, kind: Kind, texts: dict[str, str], wildness: float) -> Draft:
        draft = Draft(self.game, dict(texts), {}, {})
        said = [fold(text) for text in texts.values()]
        for name, spreader in self.spreaders.items():
            spread = spreader.spread(kind, " | ".join(said), wildness)
            if spread is None:
                raise spreader.input_error()
            draft.spreads[name] = spread
        for title, dealer in self.dealers.items():
            draft.lists[title] = dealer.deal(kind, set(said))
            said += [fold(pick.entry.label) for pick in draft.lists[title]]
        for name, field in self.game.rules.fields.items():
            if field.is_number and name not in texts and wildness > 0.75:
                draft.fields[name] = self._number(field, field.default or "1")
            elif field.needed and name not in texts:
                draft.fields[name] = self._stand_in(field, draft)
        return draft

    def _stand_in(self, field: Field, draft: Draft) -> str:
        """For a needed field that has no table."""
        if field.is_number:
            return field.default or str(max(1, field.least or 0))
        words, spreads = self.game.word("pregen undecided"), reversed(draft.spreads.values())
        best = next((trait for spread in spreads for _, trait in spread.taken()), None)
        if best and field.name == self.game.rules.sheet.subtitle:
            words = self.game.word("pregen concept", trait=best.name)
        return " ".join((field.default or words).split()[: field.most_words or None])

    def _number(self, field: Field, near: str) -> str:
        if field.choices:
            return self.chance.pick(list(field.choices))
        step = self.chance.pick((-1, 1)) * self.chance.pick((1, 1, 1, 2, 3, 10, 50))
        number = int(parse_number(Text(near)) or 0) + step
        return str(number if field.least is None else max(number, field.least))

    def _keeping_checks(self, kind: Kind, draft: Draft) -> Draft:
        """Changes one thing at a time, and keeps each change that is no step back."""
        missed = misses(draft)
        for change in range(_CHANGES):
            if not missed:
                return draft
            if not (choices := self.levers[self.chance.pick(list(missed))]):
                break
            trial = self._changed(kind, draft, self.chance.pick(choices), change >= _TIDY_CHANGES)
            trial_missed = misses(trial)
            daring = change >= _TIDY_CHANGES and self.chance.fraction() < _DARING
            if daring or _distance(trial_missed) <= _distance(missed):
                draft, missed = trial, trial_missed
        if not missed:
            return draft
        check = next(iter(missed))
        cause = f"pregen found no character that keeps {quoted(check.name)} ({check.rule.printed})"
        raise input_error(
            check.name.place, f"{cause} along with the other starting rules; loosen one of them"
        )

    def _changed(self, kind: Kind, draft: Draft, lever: Lever, loosely: bool) -> Draft:
        section, name = lever.section, lever.section.name
        if isinstance(section, Field):
            number = self._number(section, draft.fields.get(name) or section.default or "0")
            return draft._replace(fields={**draft.fields, name: number})
        if isinstance(section, EntryList):
            picks = self.dealers[name].changed(kind, draft.lists[name], lever.option, loosely)
            return draft._replace(lists={**draft.lists, name: picks})
        spread = self.spreaders[name].changed(kind, draft.spreads[name], lever.option or "")
        return draft._replace(spreads={**draft.spreads, name: spread}) if spread else draft

    def _remember(self, draft: Draft) -> None:
        self.builds.setdefault(_build_of(draft), draft)
        used = list(draft.fields.values())
        undecided = self.game.word("pregen undecided")
        unwritten = [name for name, text in draft.fields.items() if undecided.startswith(text)]
        for name, spread in draft.spreads.items():
            taken = list(spread.taken())
            used += [trait.subject if trait.option else trait.label for _, trait in taken]
            used += [trait.name for _, trait in taken[:1]]
            unwritten += [name for row, _ in taken if row.placeholder]
        for name, picks in draft.lists.items():
            for pick in picks:
                entry = pick.entry
                used += [entry.label, entry.name, entry.subject] if entry.subject else [entry.label]
            unwritten += [
                name for spare in self.dealers[name].placeholders.values() if spare in picks
            ]
        self.chance.uses.update(used)
        self.unwritten.update(dict.fromkeys(unwritten))


def _distance(missed: dict[Check, int]) -> int:
    return sum(missed.values())


def _build_of(draft: Draft) -> tuple[object, ...]:
    """The levels; in a game without any, the entries."""
    levels = sorted(
        (trait.name, trait.level)
        for spread in draft.spreads.values()
        for _, trait in spread.taken()
    )
    return tuple(
        levels or sorted(pick.entry.label for picks in draft.lists.values() for pick in picks)
    )


def _judge(draft: Draft) -> None:
    """The last word on a character is that of the code behind `check`."""
    problems: tuple[Problem, ...]
    try:
        problems = compute(draft.character()).problems
    except InputError as error:
        problems = error.problems
    if problems:
        place = draft.game.rules.name.place if problems[0].place == NOWHERE else problems[0].place
        raise input_error(
            place,
            f"pregen found no legal character; the last one failed here: {problems[0].message}",
        )
