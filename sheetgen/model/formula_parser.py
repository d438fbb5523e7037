"""Parses a formula: whole numbers, names, arithmetic, conditions, functions and tables."""

import operator
import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NoReturn

from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import input_error
from sheetgen.model.rounding import rounded
from sheetgen.model.text import Number, Text, advice, fold, quoted
from sheetgen.model.vocabulary import FUNCTIONS, QUERIES, Vocabulary

Lookup = Callable[[str], Number]
Calculation = Callable[[Lookup], Number]

_ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": Fraction,
}
_COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
}
_PRINTED = {"-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥", "!=": "≠", "==": "="}
_SYMBOL = re.compile(r"[0-9]+(?![\w.])|<=|>=|!=|==|[-+*/×÷(),=<>≤≥≠]")
_QUERY = re.compile(rf"({'|'.join(QUERIES)}) ?\(((?:[^()]|\([^()]*\))*)\)")
_UNKNOWN = late_pattern(r"[^-+*/×÷(),=<>≤≥≠]+")
#: What ends the brackets after a table's name, if they name a column.
_COLUMN = late_pattern(r"[,:] ?([^(),]+?) ?(?=\))")
_BRACKETS = late_pattern(r" ?\(([^()]*)\)")


class _ColumnName(str):
    """A token that may be spelled like any other."""


class FormulaParser:
    """Reads by recursive descent, and turns each part into a function that works it out."""

    def __init__(self, formula: Text, vocabulary: Vocabulary) -> None:
        self.formula, self.vocabulary = formula, vocabulary
        if len(formula) > limits.FORMULA_LENGTH:
            self.fail(f"it is past the limit of {limits.FORMULA_LENGTH} characters")
        self.queries: set[str] = set()
        #: Whether it has a comparison.
        self.compares = False
        self.sides: list[tuple[Calculation, Calculation]] = []
        self.pending = self._tokens(fold(formula))[::-1]
        self.shown: list[str] = []
        #: Each use of a name.
        self.names: list[str] = []
        #: The constants that it names, with their values.
        self.constants: dict[str, Number] = {}

    def fail(self, reason: str) -> NoReturn:
        """Raises InputError about the formula."""
        raise input_error(self.formula.place, f"in the formula {quoted(self.formula)}, {reason}")

    def _tokens(self, folded: str) -> list[str]:
        tokens, position, start = [], 0, 0
        while position < len(folded):
            if folded[position] == " ":
                position += 1
            elif query := self._query_at(folded, position):
                tokens.append(self._name_of_query(query[1], query[2]))
                position = start = query.end()
            elif (column := _COLUMN.match(folded, position)) and self._is_in_table(tokens):
                tokens.append(_ColumnName(self._as_typed(column[1])))
                position = start = column.end()
            elif name := self.vocabulary.name_at(folded, position):
                tokens.append(self._spelling(name, folded[:position]))
                position += len(name)
                table = self.vocabulary.tables.get(tokens[-1])
                if table and table.chooser and (inside := _BRACKETS.match(folded, position)):
                    tokens[-1] = self._name_of_query(tokens[-1], inside[1])
                    position = start = inside.end()
            elif symbol := _SYMBOL.match(folded, position):
                tokens.append(_PRINTED.get(symbol[0], symbol[0]))
                position = start = symbol.end()
            elif tokens and tokens[-1] in _COMPARISONS and (die := self._die_at(folded, position)):
                tokens.append(die)
                position = start = position + len(die)
            elif re.match(r"x( |[0-9(])", folded[position:]) and tokens:
                self.fail("x is no sign here; multiply with *")
            else:
                # From the last sign on, since a mistyped name may begin with a known one.
                self._unknown(folded[start:position] + _UNKNOWN.findall(folded, position)[0])
        return tokens

    def _die_at(self, folded: str, position: int) -> str:
        """Where levels are dice, a level can be compared with one. Elsewhere that is a roll."""
        word = re.findall(r"\w*", folded[position:])[0]
        return word if word in self.vocabulary.dice else ""

    def _spelling(self, name: str, before: str) -> str:
        """Where the game has a Level of its own, only letter case tells that from `level`."""
        spelling = self.vocabulary.spellings[name]
        if spelling != "level":
            return spelling
        typed = re.findall("level", self.formula, re.IGNORECASE)[before.count("level") :]
        return typed[0] if typed and typed[0] in self.vocabulary.names else spelling

    def _query_at(self, folded: str, position: int) -> re.Match[str] | None:
        """A table of the ruleset wins over a query of its name."""
        query = _QUERY.match(folded, position)
        is_table = query and self.vocabulary.spellings[query[1]] in self.vocabulary.tables
        return query if self.vocabulary.read_query and not is_table else None

    def _is_in_table(self, tokens: list[str]) -> bool:
        """Whether the last bracket that is still open follows a table's name."""
        before_open = []
        for before, token in pairwise(["", *tokens]):
            if token == "(":
                before_open.append(before)
            elif token == ")" and before_open:
                before_open.pop()
        return bool(before_open) and before_open[-1] in self.vocabulary.tables

    def _as_typed(self, folded: str) -> Text:
        typed = re.search(re.escape(folded), self.formula, re.IGNORECASE)
        return Text(typed[0] if typed else folded, self.formula.place)

    def _name_of_query(self, function: str, subject: str) -> str:
        if not self.vocabulary.read_query:
            self.fail(f"{function}({subject}) differs between characters, and cannot stand here")
        name = self.vocabulary.read_query(function, self._as_typed(subject))
        self.queries.add(name)
        return name

    def _unknown(self, word: str) -> NoReturn:
        word = word.strip()
        if re.fullmatch(r"[0-9]*\.[0-9]+", word):
            self.fail(f"{word} is not a whole number; write a fraction, like (3 / 2)")
        if re.fullmatch(r"[0-9]*d([0-9]+|f)", word):
            fix = "use a value with “dice: …”, or a column of the type dice"
            self.fail(f"{word} is a roll, and a formula gives one fixed number; {fix}")
        word = self._as_typed(word)
        if current := self.vocabulary.former.get(fold(word)):
            self.fail(f"{word} is called {current} now; use the new name")
        if choice := self.vocabulary.choices.get(fold(word)):
            self.fail(f"{word} is no number; type one of its choices alone, like {choice}")
        known = (*self.vocabulary.names, *self.vocabulary.tables, *self.vocabulary.constants)
        self.fail(f"nothing is called {quoted(word)}; {advice(word, known)}")

    def take(self, *symbols: str) -> str | None:
        """Reads the next token if it is one of these."""
        if not self.pending or self.pending[-1] not in symbols:
            return None
        symbol = self.pending.pop()
        self.shown.append({"(": "(", ")": ")", ",": ", "}.get(symbol, f" {symbol} "))
        return symbol

    def expect_end(self) -> None:
        """Fails if any token is left."""
        if self.pending:
            self.fail(
                f"{quoted(self.pending[-1])} is out of place; look for a missing + - * / or bracket"
            )

    def condition(self, depth: int = 0) -> Calculation:
        """Reads comparisons with `and` and `or` between them. What holds is 1, and the rest 0."""
        conjunction = partial(self._joined, partial(self._comparison, depth), "and", all)
        return self._joined(conjunction, "or", any)

    def _joined(
        self,
        operand: Callable[[], Calculation],
        word: str,
        holds: Callable[[Iterable[Number]], bool],
    ) -> Calculation:
        steps = [operand()]
        while self.take(word):
            self.compares = True
            steps.append(operand())
        if len(steps) == 1:
            return steps[0]
        return lambda lookup: int(holds(step(lookup) for step in steps))

    def _comparison(self, depth: int) -> Calculation:
        if self.pending[-1:] == ["not"]:
            self.shown.append(f"{self.pending.pop()} ")
            self.compares, denied = True, self._comparison(depth + 1)
            return lambda lookup: int(not denied(lookup))
        left = self.sum(depth)
        if not (symbol := self.take(*_COMPARISONS)):
            return left
        self.compares, right, compare = True, self.sum(depth), _COMPARISONS[symbol]
        self.sides.append((left, right))
        return lambda lookup: int(compare(rounded(left(lookup)), rounded(right(lookup))))

    def sum(self, depth: int = 0) -> Calculation:
        """Reads products with + and − between them. `depth` counts brackets and signs."""
        term = partial(self._term, depth + 1)
        product = partial(self._chain, term, "×", "÷")
        return self._chain(product, "+", "−")

    def _chain(self, operand: Callable[[], Calculation], *symbols: str) -> Calculation:
        first, rest = operand(), []
        while symbol := self.take(*symbols):
            uses = len(self.names)
            step = operand()
            is_constant = len(self.names) == uses
            if symbol == "÷" and is_constant and step(lambda name: 0) == 0:
                self.fail("there is a division by zero; divide by another number")
            rest.append((_ARITHMETIC[symbol], step))

        def calculate(lookup: Lookup) -> Number:
            result = first(lookup)
            for apply, step in rest:
                result = apply(result, step(lookup))
            return result

        return calculate if rest else first

    def _term(self, depth: int) -> Calculation:
        if depth > limits.NESTING:
            self.fail(f"brackets and signs are nested past the limit of {limits.NESTING}")
        if not self.pending:
            self.fail("a number or a name is missing at the end")
        if self.take("("):
            return self._closed(self.condition(depth))
        token, known = self.pending.pop(), self.vocabulary
        # A level may well be called Max, and only the bracket tells the two apart.
        is_call = fold(token) in (*FUNCTIONS, "if") and self.pending[-1:] == ["("]
        if is_call and token not in known.tables:
            self.shown.append(fold(token))
            return self._call(fold(token), depth)
        self.shown.append(token)
        if token in ("+", "−"):
            term = self._term(depth + 1)
            return term if token == "+" else lambda lookup: -term(lookup)
        if token in known.names or token in self.queries:
            self.names.append(token)
            return lambda lookup: lookup(token)
        if token in (*FUNCTIONS, "if", *QUERIES) or token in known.tables:
            return self._call(token, depth)
        if token in known.dice:
            return lambda lookup: known.dice[token]
        if token in known.constants:
            number = self.constants[token] = known.constants[token]
        elif token.isdecimal():
            number = int(token)
        else:
            self.fail(f"a number or a name is missing before {quoted(token)}")
        return lambda lookup: number

    def _closed(self, step: Calculation) -> Calculation:
        if not self.take(")"):
            self.expect_end()
            self.fail("a closing bracket is missing")
        return step

    def _if(self, arguments: list[Calculation]) -> Calculation:
        """Only the chosen part is worked out, so the other may divide by zero."""
        if len(arguments) != 3:
            self.fail("if takes three parts: if(condition, what then, what otherwise)")
        condition, then, otherwise = arguments
        return lambda lookup: then(lookup) if condition(lookup) else otherwise(lookup)

    def _column(self) -> str:
        if not self.pending or not isinstance(self.pending[-1], _ColumnName):
            return ""
        self.shown.append(f", {self.pending[-1]}")
        return self.pending.pop()

    def _call(self, name: str, depth: int) -> Calculation:
        if not self.take("("):
            self.fail(f"{name} needs brackets: {name}(…)")
        arguments = [self.condition(depth)]
        while self.take(","):
            arguments.append(self.condition(depth))
        if name == "if" and name not in self.vocabulary.tables:
            return self._closed(self._if(arguments))
        compares = name in ("min", "max")
        if compares != (len(arguments) > 1):
            self.fail(f"{name} takes {'two numbers or more' if compares else 'one number'}")
        table = self.vocabulary.tables.get(name)
        function = table.numbers(self._column(), self.formula.place) if table else FUNCTIONS[name]
        return self._closed(lambda lookup: function(*[argument(lookup) for argument in arguments]))
