"""A track of named stages, such as wounds, each with a box of every kind."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from sheetgen.model.keys import Name, keyed
from sheetgen.model.problems import Problems
from sheetgen.model.scale import LevelFormula, Prose
from sheetgen.model.text import Names, Text, signed
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, Placement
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


@dataclass(kw_only=True)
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
    kinds: tuple[Name, ...] = ()
    columns: Names[LevelFormula] = field(default_factory=Names)
    columns_title: Prose | None = None

    @property
    def steps(self) -> Names[Stage]:
        return self.stages

    def resolve(self, game: Game, problems: Problems) -> None:
        game.bind(self.columns.values(), problems, "level")

    def terms(self) -> Iterable[tuple[Text, str]]:
        yield from ((name, "state") for name in self.stages)
        yield from ((name, "term") for name in (*self.kinds, *self.columns))

    def placement(self) -> Placement:
        return Placement(Area.UPPER_RIGHT, 2 + len(self.stages))

    def compute(self, state: CharacterState) -> TrackLine:
        fill, lines = state.game.fill, []
        for name, stage in self.stages.items():
            formulas = () if stage.level is None else self.columns.values()
            lookup = state.knowing(level=stage.level or 0)
            cells = tuple(formula.value(lookup) for formula in formulas)
            effect, instead = fill(stage.effect), fill(stage.instead)
            lines.append(StageLine(name, effect, stage.penalty, cells, instead))
        return TrackLine(stages=tuple(lines))

    def view(self, result: TrackLine, context: ViewContext) -> View:
        letters = initials(self.kinds)
        title = context.game.fill(self.columns_title)
        formulas = [f"{name} = {formula.printed}" for name, formula in self.columns.items()]
        return StagesView(
            items=[self._item(stage, letters or {"": ""}) for stage in result.stages],
            summary="",
            legend=[(letter, kind) for kind, letter in letters.items()],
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
            ticks=[Tick(f"{stage.name}/{kind}", letter) for kind, letter in letters.items()],
        )

    def _cells(self, stage: StageLine) -> dict[Text, int]:
        return dict(zip(self.columns, stage.cells, strict=False))

    def as_json(self, result: TrackLine, character: Character) -> object:
        return {stage.name: self._cells(stage) for stage in result.stages}
