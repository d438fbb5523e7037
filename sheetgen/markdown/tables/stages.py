"""`table Wounds`: a track of stages."""

from sheetgen.markdown.cast import nameless
from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import format_number
from sheetgen.rules.character import Character
from sheetgen.rules.sections import StageTrack
from sheetgen.rules.state import CharacterState


def table(request: TableRequest) -> DrawnTable:
    """A row for each stage. `with:` repeats the track's columns for somebody out of the usual."""
    game, track = request.game, request.section(StageTrack)
    typed, scope = request.get("with")
    columns = request.chosen("columns", ["effect", *track.columns])
    counted = {name: track.columns.find(name) for name in columns if name != "effect"}
    people = {"": CharacterState(Character(game))}
    if typed and counted and not (scope.inherited and scope.is_removed(typed)):
        people[f", {scope.renamed(typed)}"] = CharacterState(nameless(scope, typed))

    title = game.fill(track.columns_title) if counted else ""
    table, stages = DrawnTable.of_names(track.name, track.stages, title), track.stages.values()
    if "effect" in columns:
        table.add(game.word("table effect"), "text", (stage.effect for stage in stages))
    table.head += [name + who for who in people for name in counted]
    table.kinds += ["number" for _ in people for _ in counted]
    for stage, row in zip(stages, table.rows, strict=True):
        if stage.level is not None:
            for person in people.values():
                lookup = person.knowing(level=stage.level)
                row += [format_number(one.value(lookup)) for one in counted.values() if one]
        elif counted and stage.instead:
            row.append(stage.instead)
        else:
            row += ["" for _ in people for _ in counted]
    table.rows = [row for row in table.rows if "effect" in columns or any(row[1:])]
    return table
