"""The rules that bind a starting build."""

from collections.abc import Iterable

from sheetgen.model.text import fold, format_number, quoted, signed
from sheetgen.rules.character import Entry, Trait
from sheetgen.rules.computed import Budget
from sheetgen.rules.sections import List, Traits
from sheetgen.rules.state import CharacterState


def level_label(section: Traits, level: int) -> str:
    return section.ladder.name(level) or (
        signed(level) if section.at_start.slots else format_number(level)
    )


def starting_range(section: Traits) -> tuple[int | None, int | None]:
    """The lowest and the highest level that a trait may start at, where the rules set one."""
    start = section.at_start
    priced = [level for level, _ in start.costs.rows] if start.costs else []
    highest = start.highest or section.highest
    return (
        start.lowest.number if start.lowest else min(priced, default=None),
        highest.number if highest and (start.highest or not priced) else max(priced, default=None),
    )


def trait_cost(trait: Trait) -> int:
    """A trait left at its default is free. Without a table of costs, each step from there costs one."""
    default, costs = trait.section.default_of(trait.option), trait.section.at_start.costs
    if trait.level == default:
        return 0
    return costs(trait.level) if costs else trait.level - default


def budget(section: Traits, traits: Iterable[Trait]) -> Budget:
    """In a bundle, the dearest pays for the others."""
    costs: dict[str, list[int]] = {}
    bundles: dict[str, int] = {}
    for trait in traits:
        if cost := trait_cost(trait):
            costs.setdefault(trait.name, []).append(cost)
            bundles[trait.name] = trait.option.bundle if trait.option else 1
    paid = {name: sum(sorted(each, reverse=True)[:: bundles[name]]) for name, each in costs.items()}
    working = ", ".join(
        f"{name} {format_number(paid[name])}" for name in sorted(paid, key=lambda name: -paid[name])
    )
    return Budget(sum(paid.values()), section.at_start.points or 0, working)


class Creation:
    """Checks a build as it is made. Budgets are worked out for anyone; the rules bind new PCs only."""

    def __init__(self, build: CharacterState) -> None:
        self.build, self.word = build, build.game.word
        self.unassigned: dict[str, str] = {}
        #: Whether some section's slots are not all filled.
        self.open_slots = False
        rules, character = build.game.rules, build.character
        self.budgets: dict[str, Budget] = {
            name: budget(section, build.traits_of(section))
            for name, section in rules.traits.items()
            if section.at_start.points is not None
        }
        if character.npc or character.veteran:
            return
        self._fields()
        for section in rules.traits.values():
            self._traits(section)
        for entries in rules.lists.values():
            self._list(entries)
        check_rules(build, "start")

    def _fields(self) -> None:
        character = self.build.character
        for name, field in self.build.game.rules.fields.items():
            text = character.fields.get(name)
            if not text:
                if field.needed:
                    self.build.problems.note(
                        character.place_of(name),
                        f"{name} is still to fill in; add “{fold(name)}: …”",
                    )
            elif field.choices and text not in field.choices:
                rule = self.word("rule not listed", name=text, section=name)
                self.build.breaks(text.place, rule, f"choose from {', '.join(field.choices)}")
            elif field.most_words and (words := len(text.split())) > field.most_words:
                self.build.problems.note(text.place, _too_wordy(name, words, field.most_words))

    def _traits(self, section: Traits) -> None:
        traits = list(self.build.traits_of(section))
        seen: set[str] = set()
        for trait in self.build.traits:
            if trait.section is section:
                self._trait(trait, trait.name in seen)
                seen.add(trait.name)
        if section.at_start.slots:
            self._slots(section, traits)
        if section.at_start.points is not None:
            self._points(section)
        for level, most in section.at_start.at_most.rows if section.at_start.at_most else ():
            self._count(section, [trait for trait in traits if trait.level == level], level, most)

    def _trait(self, trait: Trait, repeated: bool) -> None:
        section, option, breaks = trait.section, trait.option, self.build.breaks
        if not option and not section.open:
            rule = self.word("rule not listed", name=trait.label, section=section.name)
            breaks(
                trait.place,
                rule,
                "pick a listed one, add it to the ruleset, or type “veteran: yes”",
            )
        if option and option.specify == "required" and not trait.subject:
            breaks(
                trait.place,
                self.word("rule needs subject", name=trait.name),
                f"type {trait.name} (its subject)",
            )
        if option and option.specify == "optional" and repeated:
            breaks(
                trait.place,
                self.word("rule too often", name=trait.name, most=1),
                "keep one subject",
            )
        lowest, highest = starting_range(section)
        default = section.default_of(option)
        fix = ""
        if trait.level == default:
            return
        if lowest is not None and trait.level < lowest:
            fix = f"the lowest is {level_label(section, lowest)}"
        elif highest is not None and trait.level > highest:
            fix = f"the highest is {level_label(section, highest)}"
        elif option and any(skipped.number == trait.level for skipped in option.skips):
            fix = f"leave it at {level_label(section, default)}, or take {level_label(section, trait.level + 1)}"
        elif (slots := section.at_start.slots) and trait.level not in dict(slots.rows):
            levels = dict.fromkeys([*(level for level, _ in reversed(slots.rows)), default])
            fix = f"choose from {', '.join(level_label(section, level) for level in levels)}"
        if fix:
            rule = self.word(
                "rule starting level", name=trait.label, level=level_label(section, trait.level)
            )
            breaks(trait.place, rule, fix)

    def _slots(self, section: Traits, traits: list[Trait]) -> None:
        """Whatever is left over stays at the default level, so that level has no count."""
        missing = []
        for level, slots in reversed(section.at_start.slots.rows if section.at_start.slots else []):
            if level != section.default_of(None):
                taken = [trait for trait in traits if trait.level == level]
                self._count(section, taken, level, slots)
                if len(taken) < slots:
                    missing.append(f"{slots - len(taken)} × {level_label(section, level)}")
        if missing:
            self.open_slots = True
            self._unfinished(section.name, ", ".join(missing))

    def _count(self, section: Traits, taken: list[Trait], level: int, most: int) -> None:
        if len(taken) > most:
            label = level_label(section, level)
            rule = self.word(
                "rule too many at level",
                section=section.name,
                count=len(taken),
                level=label,
                most=most,
            )
            place = self.build.character.place_of(section.name)
            self.build.breaks(
                place,
                rule,
                f"change {len(taken) - most}",
                ", ".join(trait.label for trait in taken),
            )

    def _points(self, section: Traits) -> None:
        spent, allowed, working = self.budgets[section.name]
        unit = self.build.game.fill(section.at_start.called) or self.word("points")
        if spent > allowed:
            rule = self.word(
                "rule points", section=section.name, spent=spent, allowed=allowed, points=unit
            )
            self.build.breaks(
                self.build.character.place_of(section.name),
                rule,
                f"drop {spent - allowed}",
                working,
            )
        elif spent < allowed:
            left = self.word("points left", left=allowed - spent, allowed=allowed, points=unit)
            self._unfinished(section.name, left, f" ({working})" if working else "")

    def _unfinished(self, section: str, what: str, detail: str = "") -> None:
        self.unassigned[section] = what
        self.build.problems.note(
            self.build.character.place_of(section), f"{section} still to assign: {what}{detail}"
        )

    def _list(self, section: List) -> None:
        entries, start = self.build.entries_of(section), section.at_start
        for index, entry in enumerate(entries):
            check_entry(self.build, entry, entries[:index])
        counted = [entry for entry in entries if not (entry.option and entry.option.free)]
        most = start.at_most if start.at_most is not None else start.slots
        least = start.at_least if start.at_least is not None else start.slots
        if most is not None and len(counted) > most:
            rule = self.word("rule too many", section=section.name, count=len(counted), most=most)
            place, names = (
                self.build.character.place_of(section.name),
                ", ".join(entry.label for entry in counted),
            )
            self.build.breaks(place, rule, f"drop {len(counted) - most}", names)
        elif least is not None and len(counted) < least:
            self._unfinished(section.name, str(least - len(counted)))


def check_entry(build: CharacterState, entry: Entry, earlier: list[Entry]) -> None:
    """The rules for one entry, whether it is taken at the start or in play."""
    section, option, word = entry.section, entry.option, build.game.word
    if option and option.specify == "required" and not entry.subject:
        build.breaks(
            entry.place,
            word("rule needs subject", name=entry.name),
            f"type {entry.name} (its subject)",
        )
    times = option.times if option and option.times is not None else section.times
    if (
        times is not None
        and sum(fold(_counted_as(other)) == fold(_counted_as(entry)) for other in earlier) == times
    ):
        build.breaks(
            entry.place, word("rule too often", name=_counted_as(entry), most=times), "drop one"
        )
    words = len(entry.text.split()) or len(entry.label.split())
    if section.most_words and words > section.most_words:
        build.problems.note(entry.place, _too_wordy(quoted(entry.label), words, section.most_words))


def _counted_as(entry: Entry) -> str:
    """A subject makes an entry a different one only where the rules ask for a subject."""
    return entry.name if entry.option and entry.option.specify == "optional" else entry.label


def check_rules(build: CharacterState, when: str) -> None:
    """The ruleset's own `checks`."""
    for name, check in build.game.rules.checks.items():
        if check.when == when and not check.rule.holds(build.number):
            places = [
                build.character.places[used]
                for used in check.rule.names
                if used in build.character.places
            ]
            place, working = (
                places[0] if places else build.character.place,
                check.rule.working(build.number),
            )
            if check.severity == "note":
                build.problems.note(place, f"{name} ({working} does not hold yet)")
            else:
                build.breaks(
                    place,
                    name,
                    f"change {' or '.join(check.rule.names)}",
                    f"{working} does not hold",
                )


def _too_wordy(what: str, words: int, most: int) -> str:
    return f"{what} runs to {words} words, and the rules ask for {most} at most; cut {words - most}"
