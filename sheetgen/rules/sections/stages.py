"""A track of named stages, such as wounds, each with a box of every kind."""

from collections.abc import Iterable, Sequence
from dataclasses import field
from functools import cached_property
from itertools import product
from typing import Annotated, ClassVar, Literal

from sheetgen.model.keys import DERIVED, Name, keyed
from sheetgen.model.nodes import Node, as_items, as_text
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import LevelFormula, Prose
from sheetgen.model.text import (
    Names,
    Number,
    Text,
    fold,
    quoted,
    signed,
    split_subject,
    with_subject,
)
from sheetgen.rules.character import Character
from sheetgen.rules.computed import Marked
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, NowForm, Placement
from sheetgen.rules.sections.grid import GridView, Pick
from sheetgen.rules.sections.track import StageLine, Track, TrackLine
from sheetgen.rules.sections.view import Item, Tick, View, ViewContext, initials
from sheetgen.rules.state import CharacterState


@keyed
class Stage:
    SHORT: ClassVar = "effect"

    name: Text
    effect: Prose | None = None
    penalty: int = 0
    level: int | None = None
    instead: Prose | None = None


@keyed
class StagesView(View):
    template: str = "stages"
    stages: Sequence[StageLine]
    kinds: Sequence[str]
    columns: Sequence[str]
    columns_title: str


@keyed
class StageTrack(Track):
    KEY: ClassVar = "stages"
    JSON_KEY: ClassVar = "stages"
    HELP: ClassVar = {"stages": "Named steps, in place of boxes."}

    stages: Names[Stage]
    style: Literal["table", "grid"] = "table"
    shape: Literal["square", "round"] = "square"
    kinds: tuple[Name, ...] = ()
    columns: Names[LevelFormula] = field(default_factory=Names)
    columns_title: Prose | None = None
    #: The results so far, by the numbers that its columns use. A batch has few between them.
    results: Annotated[dict[tuple[Number, ...], TrackLine], DERIVED] = field(default_factory=dict)

    @property
    def steps(self) -> Names[Stage]:
        return self.stages

    def resolve(self, game: Game, problems: Problems) -> None:
        game.formulas.bind(self.columns.values(), problems, "level")
        self.check_style(self.style, problems)
        if self.columns and self.style == "grid":
            problems.error(self.name.place, "a grid has no room for columns; take one key out")

    def terms(self) -> Iterable[tuple[Text, str]]:
        yield from ((name, "state") for name in self.stages)
        yield from ((name, "term") for name in (*self.kinds, *self.columns))

    def placement(self) -> Placement:
        return Placement(Area.UPPER_RIGHT, 2 + len(self.stages))

    def compute(self, state: CharacterState) -> TrackLine:
        names = (name for formula in self.columns.values() for name in formula.names)
        numbers = tuple(state.number(name) for name in names if name != "level")
        if numbers not in self.results:
            self.results[numbers] = self._worked_out(state)
        return self.results[numbers]

    def _worked_out(self, state: CharacterState) -> TrackLine:
        fill, lines = state.game.fill, []
        for name, stage in self.stages.items():
            formulas = () if stage.level is None else self.columns.values()
            lookup = state.knowing(level=stage.level or 0)
            cells = tuple(formula.value(lookup) for formula in formulas)
            effect, instead = fill(stage.effect), fill(stage.instead)
            lines.append(StageLine(name, effect, stage.penalty, cells, instead))
        return TrackLine(stages=tuple(lines))

    def now_form(self) -> NowForm:
        return NowForm("list", self._box_names)

    @cached_property
    def _box_names(self) -> dict[str, str]:
        """What is typed for each box, by its key."""
        boxes = product(self.stages, self.kinds or [""])
        return {f"{stage}/{kind}": with_subject(stage, kind) for stage, kind in boxes}

    def read_now(self, node: Node, state: CharacterState) -> list[str]:
        keys: list[str] = []
        for item in as_items(node, self.name):
            typed = as_text(item, f"each entry of {self.name}")
            key = self._box_key(typed, state.game)
            if key in keys:
                cause = f"{self.name} has one box for {self._box_names[key]}"
                raise input_error(typed.place, f"{cause}; name it once, or mark another stage")
            keys.append(key)
        return [key for key in self._box_names if key in keys]

    def _box_key(self, typed: Text, game: Game) -> str:
        name, kind = (typed, "") if self.stages.find(typed) else split_subject(typed)
        stage = self.stages.spelling(name)
        if stage is None:
            game.refuse_old_name(Text(name, typed.place))
            fix = f"choose from {', '.join(self.stages)}"
            raise input_error(typed.place, f"{self.name} has no stage {quoted(name)}; {fix}")
        kinds = self.kinds or ("",)
        for known in kinds:
            if fold(known) == fold(kind) or (not kind and len(kinds) == 1):
                return f"{stage}/{known}"
        choices = " or ".join(with_subject(stage, known) for known in kinds)
        raise input_error(typed.place, f"{self.name} takes {choices}, not {quoted(typed)}")

    def marked(self, given: list[str], state: CharacterState) -> Marked:
        names = [self._box_names[key] for key in given]
        return Marked(names, ", ".join(names), tuple(given))

    def view(self, result: TrackLine, context: ViewContext) -> View:
        letters = initials(self.kinds)
        title = context.game.fill(self.columns_title)
        with_numbers = context.game.formulas.with_numbers
        formulas = [f"{name} = {with_numbers(each.printed)}" for name, each in self.columns.items()]
        items = [self._item(stage, letters or {"": ""}) for stage in result.stages]
        legend = [(letter, kind) for kind, letter in letters.items()]
        if self.style == "grid":
            picks = [
                Pick(item.name, item.ticks, aside=stage.meaning)
                for item, stage in zip(items, result.stages, strict=True)
            ]
            return GridView(
                items=items,
                summary="",
                legend=legend,
                shape=self.shape,
                picks=picks,
                room=context.room,
            )
        return StagesView(
            items=items,
            shape=self.shape,
            summary="",
            legend=legend,
            working="; ".join(filter(None, [title, *formulas])),
            stages=result.stages,
            kinds=self.kinds or ("",),
            columns=list(self.columns),
            columns_title=title,
        )

    def _item(self, stage: StageLine, letters: dict[str, str]) -> Item:
        return Item(
            stage.name,
            signed(stage.penalty) if stage.penalty else "",
            working="  ".join(f"{name} {cell}" for name, cell in self._cells(stage).items()),
            ticks=[
                Tick(f"{stage.name}/{kind}", letter, penalty=stage.penalty)
                for kind, letter in letters.items()
            ],
        )

    def _cells(self, stage: StageLine) -> dict[Text, int]:
        return dict(zip(self.columns, stage.cells, strict=False))

    def as_json(self, result: TrackLine, character: Character) -> object:
        return {stage.name: self._cells(stage) for stage in result.stages}
