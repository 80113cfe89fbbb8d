"""Working out a typed calculation, such as "(9 - 4) x 2 = 10", by ordinary arithmetic."""

import ast
import operator
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product

import attrs

import kortdomino as kd
from kortdomino._common.language import joined, say
from kortdomino._common.phrases import alternatives, runs_of
from kortdomino.ui._tokens import COMMA, DOMINO, OPERATORS, Name, Term, names_in

_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_OPERATIONS |= {ast.Div: operator.truediv}
_SHOWN = {"+": " + ", "-": " - ", "*": " \u00d7 ", "/": " \u00f7 "}
_NOT_ALLOWED = {
    "+": say("adding is not allowed in this game"),
    "-": say("subtracting is not allowed in this game"),
    "*": say("multiplying is not allowed in this game"),
    "/": say("dividing is not allowed in this game"),
}
_MOST_PAIRS = 100_000  # of values in one step; only a run of wild cards comes near it
_MOST_RUNS_SHOWN = 6


@attrs.frozen
class TypedSum:
    """The cards of a match as they were typed, and the result, if one was stated."""

    terms: list[Term]
    stated: int | None

    @classmethod
    def read(cls, terms: Sequence[Term]) -> "TypedSum":
        sides = [side for side in _split_at_equals(list(_with_times_at_brackets(terms))) if side]
        if len(sides) == 1:
            return cls(list(sides[0]), None)
        for calculation, result in (sides, reversed(sides)) if len(sides) == 2 else ():
            match result:
                case [Name(number=int(number))]:
                    return cls(list(calculation), number)
                case ["-", Name(number=int(number))]:
                    return cls(list(calculation), -number)
        raise kd.NotationError(say("write one calculation, with its result after the ="))

    @staticmethod
    def is_written_out(terms: Sequence[Term]) -> bool:
        """Say whether they are one calculation, with a sign between each two of its numbers."""
        terms = list(_with_times_at_brackets(terms))
        is_a_list = any(isinstance(a, Name) and isinstance(b, Name) for a, b in pairwise(terms))
        return len(names_in(terms)) > 1 and not is_a_list

    @property
    def names(self) -> list[Name]:
        return names_in(self.terms)

    def dominoes_made(
        self,
        values: Sequence[Collection[int]],
        rules: kd.Rules,
        named: kd.Domino | None,
        own: Sequence[kd.Domino],
    ) -> list[kd.Domino]:
        """Return the named domino, or else those of the player's that have the sum's value.

        `values` has what each name may count as. Raise `NotationError` if the sum is false.
        """
        results, dominoes = self._true_results(values, rules), [named] if named else list(own)
        if results is not None:
            dominoes = [each for each in dominoes if results & set(rules.domino_values(each))]
        if dominoes:
            return dominoes
        made = self._made(results or set())
        if named is None:
            raise kd.NotationError(say("{made}, but no domino of yours needs that", made=made))
        needs = {"domino": str(named), "needed": alternatives(rules.domino_values(named))}
        if self._is_a_calculation(rules):
            raise kd.NotationError(say("{made}, but {domino} needs {needed}", made=made, **needs))
        problem = say("{domino} needs {needed}, not {stated}", **needs, stated=self.stated)
        raise kd.NotationError(problem)

    def check_the_numbers(self, rules: kd.Rules) -> None:
        """Refuse a false sum of plain numbers, whichever cards the player holds."""
        numbers = [[name.number] for name in self.names if name.number is not None]
        if len(numbers) == len(self.names):
            self._true_results(numbers, rules)

    def check_the_signs(self, rules: kd.Rules) -> None:
        for sign, problem in _NOT_ALLOWED.items() if rules.operations is not None else ():
            if sign in self.terms and _SHOWN[sign].strip() not in (rules.operations or ""):
                raise kd.NotationError(problem)

    def _made(self, results: set[Fraction]) -> str:
        return say("{sum} is {result}", sum=written(self.terms), result=_listed(results))

    def _is_a_calculation(self, rules: kd.Rules) -> bool:
        """Signs only separate the cards where a variant has its own way to combine them."""
        return rules.operations is not None and any(term in OPERATORS for term in self.terms)

    def _true_results(
        self, values: Sequence[Collection[int]], rules: kd.Rules
    ) -> set[Fraction] | None:
        """Return what the player says that the cards make, or None if they only list the cards."""
        stated = None if self.stated is None else {Fraction(self.stated)}
        is_one_card_with_its_value = stated is not None and len(self.names) == 1
        if not (self._is_a_calculation(rules) or is_one_card_with_its_value):
            return stated
        results = _results(list(_with_plus_in_gaps(self.terms)), values)
        if stated and not stated <= results:
            problem = say("{made}, not {stated}", made=self._made(results), stated=self.stated)
            raise kd.NotationError(problem)
        return stated or results


def _with_times_at_brackets(terms: Sequence[Term]) -> Iterator[Term]:
    """Read "2(9 - 4)" as a product, and leave out the commas and the domino."""
    for term, after in pairwise([*terms, COMMA]):
        if term not in (COMMA, DOMINO):
            yield term
        ends_a_factor = isinstance(term, Name) or term == ")"
        if (ends_a_factor and after == "(") or (term == ")" and isinstance(after, Name)):
            yield "*"


def _split_at_equals(terms: Sequence[Term]) -> Iterator[Sequence[Term]]:
    places = [place for place, term in enumerate(terms) if term == "="]
    return (terms[before + 1 : after] for before, after in pairwise([-1, *places, len(terms)]))


def _with_plus_in_gaps(terms: Sequence[Term]) -> Iterator[Term]:
    """Read "2 + 3 and 5" as a sum of all three."""
    yield terms[0]
    for before, term in pairwise(terms):
        if before not in (*OPERATORS, "(") and term not in (*OPERATORS, ")"):
            yield "+"
        yield term


def _results(terms: Sequence[Term], values: Sequence[Collection[int]]) -> set[Fraction]:
    source = " ".join(["card" if isinstance(term, Name) else term for term in terms])
    try:
        return _work_out(ast.parse(source, mode="eval").body, iter(values))
    except SyntaxError:
        problem = say("cannot read {calculation} as a calculation", calculation=written(terms))
        raise kd.NotationError(problem) from None


def _work_out(node: ast.expr, values: Iterator[Collection[int]]) -> set[Fraction]:
    """Return every result of a calculation. Its cards take their values from left to right."""
    if isinstance(node, ast.Name):
        return set(map(Fraction, next(values)))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return {-value for value in _work_out(node.operand, values)}
    if not isinstance(node, ast.BinOp):
        raise SyntaxError
    left, right = _work_out(node.left, values), _work_out(node.right, values)
    if len(left) * len(right) > _MOST_PAIRS:
        raise kd.NotationError(say("that has too many possible results; name just the cards"))
    if isinstance(node.op, ast.Div):
        right.discard(Fraction(0))
    return {_OPERATIONS[type(node.op)](a, b) for a, b in product(left, right)}


def written(terms: Sequence[Term]) -> str:
    """Write out a calculation or a list of cards, in a form that can be typed."""
    if not any(term in OPERATORS for term in terms):
        return " ".join(map(_word_for, names_in(terms)))
    return "".join(map(_word_for, _with_plus_in_gaps(terms))).strip()


def _word_for(term: Term) -> str:
    if isinstance(term, str):
        return _SHOWN.get(term, term)
    return str(term.card or (term.rank.symbol if term.rank else term.number))


def _listed(results: set[Fraction]) -> str:
    if len(results) == 1:
        return str(min(results))
    whole = [int(result) for result in results if result.denominator == 1]
    if len(runs := runs_of(whole)) > _MOST_RUNS_SHOWN:
        return joined(", ", [*runs[:_MOST_RUNS_SHOWN], "..."])
    return alternatives(whole) if whole else say("no whole number")
