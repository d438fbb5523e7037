import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.model.formula import Formula
from sheetgen.model.problems import InputError, Place
from sheetgen.model.text import Text
from sheetgen.model.vocabulary import Vocabulary
from sheetgen.rules.tables import Table, TableRow

VALUES = {
    "Might": 3,
    "Hit": 0,
    "Hit points": 12,
    "Single-minded": 1,
    "Größe": -2,
    "Speed": Fraction(3, 2),
}
BONUS = Table(
    name="Bonus", ordered=[TableRow("0", 0, 0, (Text("-1"),)), TableRow("1", 1, 1, (Text("2"),))]
)
VOCABULARY = Vocabulary(VALUES, {"Bonus": BONUS}, {"Good": 2})
PLACE = Place("ruleset.yaml", 7, 3)


def bound(text, **options):
    return Formula(text, PLACE).bind(VOCABULARY, **options)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 * 4", 14),
        ("10 - 3 - 2", 5),
        ("7 / 2 * 2", 7),
        ("-7 / 2", -4),
        ("up(7 / 2) + down(7 / 2)", 7),
        ("hit POINTS - Hit", 12),
        ("Might-Single-minded", 2),
        ("GRÖSSE × 2 − 6 ÷ Good", -7),
        ("max(1, Bonus(Hit), min(Might, 2))", 2),
        ("Speed * Might", 4),
    ],
)
def test_values_are_exact_and_rounded_down_once(text, value):
    assert bound(text).value(VALUES.get) == value


def test_a_name_may_be_spelled_like_a_function():
    formula = Formula("max(Max, up(Up / 2))", PLACE).bind(Vocabulary(["Up"], {}, {"Max": 2}))
    assert (formula.value({"Up": 5}.get), formula.printed) == (3, "max(Max, up(Up ÷ 2))")


def test_it_prints_in_the_rulesets_spelling_with_its_working():
    formula = bound("5+might*(größe-1)")
    assert formula.printed == "5 + Might × (Größe − 1)"
    assert formula.working(VALUES.get) == "5 + Might 3 × (Größe −2 − 1)"
    assert formula.names == ("Might", "Größe")


@pytest.mark.parametrize(
    ("sign", "holds"), [("=", 0), ("==", 0), ("!=", 1), ("<", 0), ("<=", 0), (">", 1), ("≥", 1)]
)
def test_a_check_is_one_comparison(sign, holds):
    assert bound(f"Might {sign} Good", comparison=True).holds(VALUES.get) == holds


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Hit pionts", "did you mean Hit points?"),
        ("2 x Might", "multiply with *"),
        ("2 Might", "look for a missing + - * /"),
        ("1.5 * Might", "write a fraction"),
        ("1d6 + Might", "a column of the type dice"),
        ("(Might + 1", "a closing bracket is missing"),
        ("Might +", "missing at the end"),
        ("9 ** 9 ** 9", "missing before"),
        ("Might > 1", "out of place"),
        ("max(1)", "two numbers or more"),
        ("up(1, 2)", "takes one number"),
        ("Bonus", "needs brackets"),
        ("1 / (Good - 2)", "division by zero"),
        ("1 / Hit", "1 ÷ Hit 0 divides by zero"),
        ("99999 * 99999", "past the limit"),
        ("(" * 99 + "1" + ")" * 99, "nested past the limit"),
        ("1+" * 300 + "1", "past the limit of 500 characters"),
        ("__import__('os')", "nothing is called"),
    ],
)
def test_mistakes_say_where_and_what_to_do(text, reason):
    with pytest.raises(InputError) as caught:
        bound(text).value(VALUES.get)
    (problem,) = caught.value.problems
    assert problem.place == PLACE and reason in problem.message


PIECES = [
    *VALUES,
    "Good",
    "Bonus",
    "min",
    "max",
    "up",
    *"+-*/(),=<>!. x0",
    "12",
    "2d6",
    "²",
    "٣",
    "\n",
    "ß",
]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join), st.booleans()
)
def test_any_text_gives_a_result_or_a_problem_with_its_place(text, comparison):
    try:
        formula = bound(text, comparison=comparison)
        result = formula.holds(VALUES.get) if comparison else formula.value(VALUES.get)
        assert isinstance(result, int) and formula.working(VALUES.get)
    except InputError as error:
        assert [problem.place for problem in error.problems] == [PLACE]


def spelled(pattern, python=None):
    """Fills the same pattern in for us and for Python, whose parser settles the precedence."""
    return lambda parts: (
        pattern.format(*(p[0] for p in parts)),
        (python or pattern).format(*(p[1] for p in parts)),
    )


def larger(terms):
    one, two = st.tuples(terms), st.tuples(terms, terms)
    return st.one_of(
        *(
            two.map(spelled(pattern))
            for pattern in ("{} + {}", "{}-{}", "{}*{}", "{} / {}", "min({}, {})", "max({},{})")
        ),
        *(one.map(spelled(pattern)) for pattern in ("({})", "-{}")),
        one.map(spelled("up({})", "F(math.ceil({}))")),
        one.map(spelled("down({})", "F(math.floor({}))")),
        one.map(spelled("Bonus({})", "F(2 if {} >= 1 else -1)")),
    )


TERMS = {**VALUES, "Good": 2, **{str(number): number for number in (0, 1, 2, 7, 10)}}
LEAVES = st.sampled_from([(name, f"F('{value}')") for name, value in TERMS.items()])


@settings(max_examples=400)
@given(st.recursive(LEAVES, larger, max_leaves=8))
def test_values_agree_with_pythons_own_arithmetic(pair):
    ours, python = pair
    try:
        expected = math.floor(eval(python, {"F": Fraction, "math": math}))
    except ZeroDivisionError:
        with pytest.raises(InputError, match="by zero"):
            bound(ours).value(VALUES.get)
    else:
        formula = bound(ours)
        assert formula.value(VALUES.get) == bound(formula.printed).value(VALUES.get) == expected
