"""Recognising the four school operations in what `combine_values` returned.

That hook gives only numbers, and does not say how it worked them out.
"""

from collections.abc import Iterator
from functools import lru_cache

from kortdomino._common.limits import MAX_COMBINED
from kortdomino._core.rules.sums import can_make, results_of_two

PLUS, MINUS, TIMES, DIVIDED_BY = SIGNS = ("+", "-", "\u00d7", "\u00f7")

_NUMBERS = range(MAX_COMBINED + 1)


def operands(sign: str, result: int) -> Iterator[tuple[int, int]]:
    """Yield each `(a, b)` within the limits for which `a sign b` equals the result."""
    for b in _NUMBERS:
        if sign == PLUS:
            a = result - b
        elif sign == MINUS:
            a = result + b
        elif sign == DIVIDED_BY and b:
            a = result * b
        elif sign == TIMES and b and result % b == 0:
            a = result // b
        elif sign == TIMES and result == b == 0:
            a = 0
        else:
            continue
        if a in _NUMBERS:
            yield a, b


def _steps(sign: str) -> Iterator[tuple[int, int, int]]:
    return ((a, b, result) for result in _NUMBERS for a, b in operands(sign, result))


@lru_cache(maxsize=64)
def allowed_signs(combining: bytes | None) -> tuple[str, ...]:
    """Return the operations that the rules allow for every pair of numbers."""
    if combining is None:
        return (PLUS,)
    return tuple(
        sign
        for sign in SIGNS
        # A variant need not divide 0 by something in order to count as allowing division.
        if all(can_make(combining, a, b, c) for a, b, c in _steps(sign) if a or sign != DIVIDED_BY)
    )


@lru_cache(maxsize=64)
def signs_in(combining: bytes | None) -> tuple[str, ...] | None:
    """Return the allowed operations, or None if two numbers can make something in another way."""
    signs = allowed_signs(combining)
    if combining is None:
        return signs
    named = {(max(a, b), min(a, b), c) for sign in signs for a, b, c in _steps(sign)}
    pairs = [(a, b) for a in _NUMBERS for b in range(a + 1)]
    steps = {(a, b, result) for a, b in pairs for result in results_of_two(combining, a, b)}
    return signs if steps <= named else None
