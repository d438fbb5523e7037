"""Replays one session of the log of play over a character."""

from collections import Counter

from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, advice, closest, fold, parse_number, quoted, split_subject
from sheetgen.rules.character import Entry, Session, Trait
from sheetgen.rules.computed import Change, LedgerRow
from sheetgen.rules.granted import key_of
from sheetgen.rules.now import take_now
from sheetgen.rules.paying import add_marks, earn_on_tracks, marks_on, means_for, payer_of
from sheetgen.rules.ruleset import PayingTrack
from sheetgen.rules.sections.lists.cells import count_for_sums
from sheetgen.rules.sections.lists.now import drop_marks, is_before_losses
from sheetgen.rules.state import CharacterState


class SessionReplay:
    def __init__(self, state: CharacterState, session: Session) -> None:
        self.state, self.session, self.number = state, session, session.number
        self.word = state.game.word
        self.changes: list[Change] = []
        #: What is marked at its end, less what had to be taken earlier.
        self.now = dict(session.now)
        self.times_raised = Counter[str]()
        #: For each track that has paid, what is left of its last filling.
        self.unused = Counter[Text]()

    def apply(self) -> LedgerRow:
        """Changes the state, in the order that docs/characters.md gives."""
        state, session = self.state, self.session
        advancement = state.game.rules.advancement
        award = advancement.award.of(state.number) if advancement else 0
        earned = award if session.earned is None else session.earned
        on_tracks = Counter(session.earned_on)
        if earned and advancement and len(advancement.experience) == 1:
            on_tracks[advancement.experience[0]] += earned
            earned = 0
        available = max(0, state.unspent + earned)
        earn_on_tracks(state, on_tracks, self.number)
        for name, amount in on_tracks.items():
            self._record(self.word("ledger earned on", count=amount, track=name), may_grant=False)
        if earned:
            phrase = "ledger earned by default" if session.earned is None else "ledger earned"
            self._record(self.word(phrase), earned, may_grant=False)
        if session.spent:
            self._record(self.word("ledger spent"), -session.spent, may_grant=False)
        for one, other in session.swaps:
            with state.problems:
                self._swap(one, other)
        for name in session.raises:
            with state.problems:
                self._raise(name)
        for entry in session.buy:
            self._add(entry, "ledger bought", entry.section.price(state, entry))
        for entry in session.gain:
            self._add(entry, "ledger gained", 0)
        for entry in session.lose:
            with state.problems:
                self._mark_before_losing(entry)
                self._lose(entry)
        if session.swaps or session.raises:
            for section in state.game.rules.traits.values():
                section.check_stacking(state, session.place)
        if advancement:
            self._check_balance(advancement.currency, available)
            self._check_whole_tracks()
            if earned and state.has_open_slots and advancement.only_when_complete:
                self._report_early_award(advancement.currency)
        number = 0 if session.is_earlier else session.number
        take_now(state, self.now, self.number)
        return LedgerRow(number, session.title, session.date, tuple(self.changes), state.unspent)

    def _record(self, text: str, amount: int = 0, *, may_grant: bool = True) -> None:
        self.changes.append(Change(text, amount))
        self.state.unspent += amount
        self.state.turnover += abs(amount)
        # Gathering every grant anew for each line would make a long log slow.
        if may_grant or self.state.granted.depends_on_more:
            self.state.changed()
        else:
            self.state.forget_numbers()

    def _pay(self, text: str, cost: int, track: PayingTrack | None) -> Change:
        """Clears what the track can pay. The change holds what is left for the currency to pay."""
        if not (track and cost):
            return Change(text, -cost)
        state, name = self.state, track.name
        self._fill_from_now(track)
        had = means_for(state, track)
        if had < cost:
            rule = self.word(
                "rule overspent", session=self.number, spent=cost, had=had, currency=name
            )
            fix = f"put it off, or type what is missing, like “earned: {{{name}: {cost - had}}}”"
            state.breaks(self.session.place, rule, fix, text)
        cleared = min(cost, marks_on(state, name))
        add_marks(state, track, -cleared, self.number)
        self.unused[name] = (self.unused[name] - cost) % max(1, int(state.number(name)))
        if cleared:
            text = self.word("ledger paid from", change=text, count=cleared, track=name)
        return Change(text, cleared - min(cost, had))

    def _fill_from_now(self, track: PayingTrack) -> None:
        """A track that the session both marks as full and spends was full before it was spent."""
        state, name = self.state, track.name
        marked, size = self.now.get(name), int(state.number(name))
        if not isinstance(marked, Text) or parse_number(marked) != size:
            return
        del self.now[name]
        if (missing := size - marks_on(state, name)) > 0:
            add_marks(state, track, missing, self.number)
            self._record(self.word("ledger earned on", count=missing, track=name), may_grant=False)

    def _check_whole_tracks(self) -> None:
        for name, unused in self.unused.items():
            if unused:
                rule = self.word("rule part of track", session=self.number, track=name)
                self.state.breaks(self.session.place, rule, f"spend {unused} more in this session")

    def _check_balance(self, currency: str, had: int) -> None:
        costs = [change for change in self.changes if change.amount < 0]
        if costs and self.state.unspent < 0:
            spent = -sum(change.amount for change in costs)
            rule = self.word(
                "rule overspent", session=self.number, spent=spent, had=had, currency=currency
            )
            working = ", ".join(f"{change.text} {-change.amount}" for change in costs)
            fix = f"put off {spent - had} to a later session"
            self.state.breaks(self.session.place, rule, fix, working)

    def _report_early_award(self, currency: str) -> None:
        rule = self.word("rule earned early", currency=currency)
        if rule not in self.state.broken:
            fix = "assign the open levels, or type “earned: 0” in each session"
            self.state.breaks(self.session.place, rule, fix)

    def _set(self, trait: Trait, level: int) -> None:
        traits = self.state.traits
        keeps_up = level >= trait.default and bool(trait.section.default_formula(trait.option))
        changed = trait._replace(
            level=level, base=None, given_by="", has_level=True, keeps_up=keeps_up
        )
        for index, own in enumerate(traits):
            if own.section is trait.section and own.label == trait.label:
                traits[index] = changed
                return
        traits.append(changed)

    def _swap(self, typed: Text, typed_other: Text) -> None:
        one, other = _find_trait(self.state, typed), _find_trait(self.state, typed_other)
        section = one.section
        if other.section is not section or one == other:
            message = f"swap takes two different traits of one section, such as {section.name}"
            raise input_error(typed.place, message)
        rule = self.word("rule swap", one=one.label, other=other.label)
        levels = f"{section.level_label(one.level)} and {section.level_label(other.level)}"
        if section.swap == "no":
            self.state.breaks(typed.place, rule, f"{section.name} are never swapped", levels)
        elif section.swap == "adjacent" and abs(section.ladder.steps(one.level, other.level)) != 1:
            self.state.breaks(typed.place, rule, "they must be one level apart", levels)
        self._set(one, other.level)
        self._set(other, one.level)
        self._record(self.word("ledger swapped", one=one.label, other=other.label))

    def _raise(self, typed: Text) -> None:
        trait = _find_trait(self.state, typed)
        section, level = trait.section, trait.section.ladder.above(trait.level)
        cost = section.cost_to_raise(self.state, trait)
        if cost is None:
            at_top, no_cost = "it is at the top already", f"{section.name} have no raise cost"
            rule = self.word("rule no raise", name=trait.label)
            self.state.breaks(typed.place, rule, at_top if section.raise_cost else no_cost)
            return
        most = section.raises_per_session
        if self.times_raised[trait.label] == most:
            rule = self.word("rule raised often", name=trait.label, session=self.number, most=most)
            self.state.breaks(typed.place, rule, "move this step to a later session")
        self.times_raised[trait.label] += 1
        text = self.word("ledger raised", name=trait.label, level=section.level_label(level))
        # A remark on a level that gains nothing belongs where that level was paid for.
        if self.state.no_gain(trait, level):
            trait = trait._replace(place=typed.place)
        elif remark := section.remark_on_raise(self.state, trait):
            text = f"{text}: {remark}"
        self._set(trait, level)
        self._record(*self._pay(text, cost, payer_of(self.state.game, section.name, trait.group)))

    def _add(self, entry: Entry, phrase: str, cost: int) -> None:
        entry.section.check_entry(self.state, entry, entry.section.entries_of(self.state))
        self.state.entries.append(entry)
        track = payer_of(self.state.game, entry.section.name) if cost else None
        change = self._pay(self.word(phrase, name=entry.label), cost, track)
        self._record(*change, may_grant=entry.grants)

    def _mark_before_losing(self, lost: Entry) -> None:
        """Marks that were made while the list was whole are taken before it loses anything."""
        section, losses = lost.section, self.session.lose
        node = self.now.get(section.name)
        if node is None or not section.boxes:
            return
        is_first = lost is next(entry for entry in losses if entry.section is section)
        if is_first and is_before_losses(section, node, losses, self.state):
            take_now(self.state, {section.name: self.now.pop(section.name)}, self.number)

    def _lose(self, lost: Entry) -> None:
        had, wanted = lost.section.entries_of(self.state), fold(lost.label)
        exact = [entry for entry in had if fold(entry.label) == wanted]
        alike = exact or [e for e in had if fold(split_subject(e.label)[0]) == wanted]
        if not exact and len(alike) != 1:
            cause = f"{quoted(lost.label)} is not among the {lost.section.name} by then"
            fix = advice(lost.label, [entry.label for entry in alike or had])
            raise input_error(lost.place, f"{cause}; {fix}")
        entry = alike[0]
        if not exact and (count := count_for_sums(entry)) > 1:
            cause = f"to lose {quoted(lost.label)} is to lose all {count}"
            fix = f"type {entry.label}, and put any that are left under gain"
            self.state.problems.note(lost.place, f"{cause}; {fix}")
        drop_marks(entry.section, entry.label, self.state)
        self.state.lost.add(key_of(entry))
        if not entry.source:
            self.state.entries.remove(entry)
        text = self.word("ledger lost", name=entry.label)
        self._record(f"{text}: {lost.text}" if lost.text else text, may_grant=entry.grants)


def take_latest(state: CharacterState, latest: Session) -> None:
    """Applies what the character's own file says has happened since its last session."""
    earn_on_tracks(state, latest.earned_on, 0)
    state.unlogged_earned = latest.earned or 0
    in_hand = state.unspent + state.unlogged_earned
    if latest.spent > max(0, in_hand):
        cause = f"spent is {latest.spent}, and there are only {in_hand} to spend"
        raise input_error(latest.place, f"{cause}; if a session has it too, delete it here")
    state.unlogged = state.unlogged_earned - latest.spent
    state.turnover += state.unlogged_earned + latest.spent
    state.unspent += state.unlogged
    state.changed()
    take_now(state, latest.now, 0)


def _find_trait(state: CharacterState, typed: Text) -> Trait:
    """The trait that a session names. One that needs a subject may be taken up by naming it."""
    game = state.game
    traits = [trait for section in game.rules.traits.values() for trait in section.traits_of(state)]
    name, subject = split_subject(typed)
    alike = [trait for trait in traits if fold(trait.name) in (fold(name), fold(typed))]
    for trait in alike:
        if fold(trait.subject) == fold(subject) or fold(trait.label) == fold(typed):
            return trait
    if len(alike) == 1 and not (subject and alike[0].subject):
        return alike[0]
    listed = game.traits.find(name)
    if not listed and (field := game.rules.fields.spelling(typed)):
        fix = f"type the new {field} in the file, or make it a trait with a raise cost"
        raise input_error(typed.place, f"a session cannot change the field {field}; {fix}")
    if not listed:
        fix = game.advice(typed, [trait.label for trait in traits])
        raise input_error(typed.place, f"this character has no trait {quoted(typed)}; {fix}")
    section, option = listed
    is_slip = closest(subject, [trait.subject for trait in alike], cutoff=0.9)
    if subject and option.specify == "required" and not is_slip:
        level, covers = section.default_of(option), option.covered_by(subject)
        return Trait(section, option, option.name, subject, level, typed.place, covers)
    known = " or ".join(trait.label for trait in alike) or f"{option.name} (its subject)"
    raise input_error(typed.place, f"which {option.name} is meant by {quoted(typed)}? Type {known}")
