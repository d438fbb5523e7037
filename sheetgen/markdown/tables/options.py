"""`table Weapons`: the options of a list."""

from sheetgen.markdown.references.setting import option_cells
from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.sections import EntryList
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.sections.traits.keys import TraitOption


def table(request: TableRequest) -> DrawnTable:
    """A row for each option, as it is before any character's numbers go in."""
    word, section = request.word, request.section(EntryList)
    usual: list[str] = [name for name, column in section.columns.items() if not column.aside]
    heads = {"cost": word("table cost"), "needs": word("table needs"), "text": word("table effect")}
    # A list's own column wins over ours of the same name.
    heads = {key: head for key, head in heads.items() if not section.columns.find(key)}
    usual += [key for key in heads if key != "cost"]
    columns = request.chosen("columns", [*section.columns, *heads], usual)
    secret = [name for name, column in section.columns.items() if column.secret]
    columns = request.readable(columns, secret)
    names = request.chosen("only", section.options, _allowed(request, section))
    left_out = request.chosen("except", section.options, [])
    options = [section.options[name] for name in names if name not in left_out]
    having = set(request.chosen("with", section.columns, []))
    lacking = set(request.chosen("without", section.columns, []))
    options = [
        one for one in options if having <= set(one.stated) and not lacking & set(one.stated)
    ]
    rows = [_cells(request.game, section, option) for option in options]
    table = DrawnTable.of_names(word("name"), map(option_name, options), section.name)
    for column in columns:
        table.add(heads.get(column, column), "text", (row.get(column) for row in rows))
    return table.folded(max(1, min(request.number("across", 1), len(options))))


def _allowed(request: TableRequest, section: EntryList) -> list[Text]:
    """The options that the choice under `for` allows; without that, all of them."""
    typed, scope = request.get("for")
    if not typed:
        return list(section.options)
    narrowing = (option for option in scope.game.granting_options if section.name in option.allowed)
    choices = Names({option.name: option.allowed[section.name] for option in narrowing})
    if (allowed := choices.find(scope.name(typed))) is None:
        raise scope.unknown(f"choice that allows {section.name} called", typed, choices)
    return [name for name in section.options if name in allowed]


def option_name(option: ListOption | TraitOption) -> str:
    """Its name, marked if a character must add a subject."""
    return f"{option.name} (…)" if option.specify == "required" else option.name


def text_with_adds(option: Option) -> Prose:
    """Its text, and after that its bonuses."""
    adds = ", ".join(f"{name} {amount.signed}" for name, amount in option.adds.items())
    return Prose(" · ".join(filter(None, [option.text, adds])), option.name.place)


def _cells(game: Game, section: EntryList, option: ListOption) -> dict[str, str]:
    own = {
        name: game.format(section.columns[Text(name)].format, text)
        for name, text in option_cells(game, section, option, gm=True).items()
    }
    cost = section.cost if option.cost is None else option.cost
    price = cost.printed if cost else ""
    return {
        "text": text_with_adds(option),
        "needs": option.needs.printed if option.needs else "",
        "cost": "0" if option.free else price,
        **own,
    }
