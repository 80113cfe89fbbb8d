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
from kortdomino.ui._tokens import OPERATORS, Name, Term

_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_OPERATIONS |= {ast.Div: operator.truediv}
_SHOWN = {"+": " + ", "-": " - ", "*": " \u00d7 ", "/": " \u00f7 "}
_MOST_PAIRS = 100_000  # of values in one step; only a run of wild cards comes near it
_MOST_RUNS_SHOWN = 6


@attrs.frozen
class TypedSum:
    """The cards of a match as they were typed, and the result, if one was stated."""

    terms: list[Term]
    stated: int | None

    @classmethod
    def read(cls, terms: Sequence[Term]) -> "TypedSum":
        sides = [side for side in map(_trimmed, _split_at_equals(terms)) if side]
        match sides:
            case [calculation]:
                return cls(calculation, None)
            case [calculation, [Name(number=int(stated))]] | [
                [Name(number=int(stated))],
                calculation,
            ]:
                return cls(calculation, stated)
        raise kd.NotationError(say("write one calculation, with its result after the ="))

    def check(self, values: Sequence[Collection[int]], domino: kd.Domino, rules: kd.Rules) -> None:
        """Raise `NotationError` if it is false. `values` has what each name may count as."""
        needed = rules.domino_values(domino)
        words = {"domino": domino, "needed": alternatives(needed), "stated": self.stated}
        if rules.operations is not None and any(term in OPERATORS for term in self.terms):
            terms = list(_with_plus_in_gaps(self.terms))
            results = _results(terms, values)
            words |= {"calculation": _shown(terms), "result": _listed(results)}
            if self.stated is not None and self.stated not in results:
                raise kd.NotationError(say("{calculation} is {result}, not {stated}", **words))
            if results.isdisjoint(needed):
                problem = say("{calculation} is {result}, but {domino} needs {needed}", **words)
                raise kd.NotationError(problem)
        if self.stated not in (None, *needed):
            raise kd.NotationError(say("{domino} needs {needed}, not {stated}", **words))


def _split_at_equals(terms: Sequence[Term]) -> Iterator[Sequence[Term]]:
    places = [place for place, term in enumerate(terms) if term == "="]
    return (terms[before + 1 : after] for before, after in pairwise([-1, *places, len(terms)]))


def _trimmed(terms: Sequence[Term]) -> list[Term]:
    """Drop the signs at either end, such as the colon of "3-4: 2 + 5", but not a first minus."""
    if not (kept := [place for place, term in enumerate(terms) if term not in OPERATORS]):
        return []
    inside = list(terms[kept[0] : kept[-1] + 1])
    is_negated = "-" in terms[: kept[0]][-1:] and len(inside) > len(kept)  # "3-4 -7" is no sum
    return ["-", *inside] if is_negated else inside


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
        problem = say("cannot read {calculation} as a calculation", calculation=_shown(terms))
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


def _shown(terms: Sequence[Term]) -> str:
    return "".join([t.text if isinstance(t, Name) else _SHOWN.get(t, t) for t in terms]).strip()


def _listed(results: set[Fraction]) -> str:
    if len(results) == 1:
        return str(min(results))
    whole = [int(result) for result in results if result.denominator == 1]
    runs = runs_of(whole)
    if len(runs) > _MOST_RUNS_SHOWN:
        return joined(", ", [*runs[:_MOST_RUNS_SHOWN], "..."])
    return alternatives(whole) if whole else say("no whole number")
