"""Small games of each test, and a slow reading of their rules that shares no code with sheetgen."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from tests.rulesets import game_of

CRITICALS = (
    "Fumble: {natural: doubles, instead of: Failure}, Success: level, Hard: level / 2, "
    "Critical: {natural: doubles, instead of: [Success, Hard]}"
)
POOL = "Bad: 1, Partial: 3, Success: 4, Critical: {natural: 4 4}"
HITS = "Botch: {natural: 1, instead of: Failure}, Failure: 0, Success: 1, Great: 3"
STEPS = "Failure: 1, Success: 4, Raise: 8"
#: The keys of `dice`, and the levels that are worth trying.
GAMES = {
    "moves": (
        "roll: 2d4, advantage: keep best, outcomes: {Oops: {natural: 1 1}, Miss: 0, Partial: 5, "
        "Hit: 8, Lucky: {natural: doubles, instead of: Hit}}",
        [-1, 2],
    ),
    "d20": (
        "roll: d20, advantage: keep best, outcomes: "
        "{Fumble: {natural: 1}, Critical: {natural: 19 to 20}}",
        [3],
    ),
    "saves": (
        "roll: d20, test: under, advantage: keep best, outcomes: "
        "{Failure: {natural: 20}, Success: {natural: 1}}",
        [0, 14, 22],
    ),
    "2d4 under": (f"roll: 2d4, test: under, advantage: add one, outcomes: {{{CRITICALS}}}", [5]),
    "percentile": (f"roll: d%, test: under, advantage: bonus die, outcomes: {{{CRITICALS}}}", [45]),
    "fumbles by level": (
        "roll: d20, test: under, outcomes: {Fumble: {natural: [20, 18 to 19 if level < 10]}}",
        [9, 10],
    ),
    "highest": (f"roll: d4, test: highest, advantage: add one, outcomes: {{{POOL}}}", [0, 1, 3]),
    "count": (f"roll: d4, test: count, hit: 3, advantage: add one, outcomes: {{{HITS}}}", [0, 3]),
    "step": (f"test: step, advantage: add one, outcomes: {{{STEPS}}}", [4, 12, 20]),
    "wild die": (
        "roll: d4, test: step, advantage: keep best, "
        f"outcomes: {{Oops: {{natural: 1 1}}, {STEPS}}}",
        [6],
    ),
}
EXPLODING = {
    "exploding sum": (
        "roll: 2d3, explode: yes, advantage: keep best, outcomes: "
        "{Miss: 0, Hit: 7, Lucky: {natural: doubles, instead of: Hit}}",
        [1],
    ),
    "exploding highest": (f"roll: d4, test: highest, explode: yes, outcomes: {{{POOL}}}", [0, 2]),
    "again": (f"roll: d4, test: count, hit: 3, explode: yes, outcomes: {{{HITS}}}", [2]),
    "acing": (f"test: step, explode: yes, advantage: keep best, outcomes: {{{STEPS}}}", [4]),
}
SIZES = [4, 6, 8, 10, 12, 20]


def rolling_of(keys):
    return game_of(f"name: Test\ndice: {{{keys}}}").rules.dice


def dice_thrown(rolling, level, advantage):
    """The sides of each die that is picked up."""
    extra = 0 if rolling.advantage == "add one" else abs(advantage)
    raised = level + advantage if rolling.advantage == "add one" else level
    sides = rolling.roll and len(rolling.roll.faces)
    if rolling.test == "step":
        size = SIZES[max(0, min(5, SIZES.index(level) + raised - level))]
        return [size] * (1 + extra) + ([sides] if sides else [])
    if rolling.test == "count":
        return [sides] * max(0, raised)
    if rolling.test == "highest":
        return [sides] * raised or [sides, sides]
    if rolling.advantage == "bonus die":
        return [100] + [10] * extra
    return [sides] * (rolling.roll.number + extra)


@cache
def chains(sides, rolls):
    """Every run of faces that one die can show when it may be rolled so often."""
    if rolls == 1:
        return [(face,) for face in range(1, sides + 1)]
    return chains(sides, 1)[:-1] + [(sides, *rest) for rest in chains(sides, rolls - 1)]


def by_hand(rolling, level, advantage):
    """The chance of each result, and of each outcome's name, from every throw in turn."""
    sizes = dice_thrown(rolling, level, advantage)
    results, names = Counter(), Counter()
    for throw in product(*(chains(size, 10 if rolling.explode else 1) for size in sizes)):
        ways = 1
        for size, chain in zip(sizes, throw, strict=True):
            ways *= size ** len(chain)
        result, name = read(rolling, level, advantage, list(throw))
        results[result] += Fraction(1, ways)
        names[name] += Fraction(1, ways)
    return results, names


def read(rolling, level, advantage, dice):
    """The result of one throw, and the name of its outcome."""
    if rolling.advantage == "add one":
        level, advantage = level + advantage, 0
    kept = _kept(rolling, level, advantage, dice)
    faces, worths = [die[0] for die in kept], [sum(die) for die in kept]
    natural = sum(worths) if rolling.test in ("add", "under") else max(worths, default=0)
    result, numbers = natural + (level if rolling.test == "add" else 0), {natural}
    if rolling.test == "count":
        result, numbers = sum(face >= rolling.hit for die in kept for face in die), set(faces)
    doubles = len(set(faces)) < len(faces)
    if str(rolling.roll) == "d100":
        doubles = len(set(f"{natural:02}"[-2:])) == 1
    plain = None
    for outcome in filter(lambda outcome: outcome.result, rolling.usual.ranked):
        bound = outcome.result.value(lambda name: level)
        if not plain or (result <= bound if rolling.test == "under" else result >= bound):
            plain = outcome.name
    name = plain
    for outcome in rolling.usual.ranked:
        for one in outcome.natural if plain in (outcome.instead_of or [plain]) else ():
            if one.condition and not one.condition.holds(lambda name: level):
                continue
            has_faces = one.faces and not Counter(one.faces) - Counter(faces)
            if has_faces or (one.doubles and doubles) or numbers & set(one.numbers):
                name = outcome.name
    return result, name


def _kept(rolling, level, advantage, dice):
    if rolling.test == "highest" and level < 1:
        return [min(dice, key=sum)]
    if rolling.advantage == "bonus die":
        units = dice[0][0] % 10
        dice = [dice[0], *((10 * (tens - 1) + units or 100,) for (tens,) in dice[1:])]
    second = [dice.pop()] if rolling.test == "step" and rolling.roll else []
    best_first = sorted(dice, key=sum, reverse=(advantage > 0) != (rolling.test == "under"))
    return best_first[: len(dice) - abs(advantage)] + second
