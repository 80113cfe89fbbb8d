"""Finding where in a typed move its domino could be."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import kortdomino as kd
from kortdomino.ui._tokens import DOMINO, OPERATORS, number_of, sign_of

_BETWEEN_HALVES = ("-", "|", ":", "/")
_ONLY_SEPARATE = ("-", ":", "+")  # beside a domino, as in "3-4: 2 + 5"


class Placement(NamedTuple):
    domino: kd.Domino
    rest: list[str]
    """The other tokens, with `DOMINO` in its place."""
    touches_a_sign: bool
    stands_apart: bool
    """Whether it has no sign at all beside it, so that it cannot be part of a sum."""
    is_a_sum: bool
    """Whether it is written as one side of an equation, as in "4+6=3+7"."""


def placements_in(tokens: Sequence[str]) -> list[Placement]:
    """Return each run of tokens that may be the domino. "4-3" in "4-6 9+4-3" is part of a sum."""
    found = list(_placements(tokens))
    return [each for each in found if not each.touches_a_sign] or found


def _placements(tokens: Sequence[str]) -> Iterator[Placement]:
    for start in range(len(tokens) - 2):
        first, middle, second = tokens[start : start + 3]
        before, after = list(tokens[:start]), list(tokens[start + 3 :])
        neighbours = [*before[-1:], *after[:1]]
        is_a_side = sign_of(middle) == "+" and set(map(sign_of, neighbours)) == {"="}
        domino = domino_of(first, second)
        if domino is None or not (middle in _BETWEEN_HALVES or is_a_side):
            continue
        if list(map(sign_of, neighbours)) == ["(", ")"]:
            before, after = before[:-1], after[1:]
            neighbours = [*before[-1:], *after[:1]]
        touches_a_sign = any(sign_of(token) in OPERATORS and token != ":" for token in neighbours)
        stands_apart = not any(sign_of(token) in (*OPERATORS, "=") for token in neighbours)
        if before and before[-1] in _ONLY_SEPARATE:
            before.pop()
        if after and after[0] in _ONLY_SEPARATE:
            after.pop(0)
        yield Placement(domino, [*before, DOMINO, *after], touches_a_sign, stands_apart, is_a_side)


def domino_of(first: str, second: str) -> kd.Domino | None:
    """Return the domino whose halves are two numbers, in digits or in words."""
    low, high = number_of(first), number_of(second)
    with suppress(kd.RulesError):
        return None if low is None or high is None else kd.Domino(low, high)
    return None
