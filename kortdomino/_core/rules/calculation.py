"""Showing how some cards make a domino's value. Sets of numbers are bits, as in `sums.py`."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import attrs

from kortdomino._core.pieces.pieces import Card
from kortdomino._core.rules import sums
from kortdomino._core.rules.operations import MINUS, PLUS, TIMES, allowed_signs, operands


@attrs.frozen(repr=False)
class Calculation:
    """How some cards make a domino's value. `Rules.explain_match` returns one.

    ``str`` writes it out. A step that is none of the four usual operations is written with an
    arrow, so ``(9, 4 → 7)`` means that a variant lets 9 and 4 make 7. One card by itself is
    named, as in ``KS = 11``.

    >>> calculation = kd.make_rules().explain_match("4-6", "KS 7H")
    >>> calculation.values, calculation.total, str(calculation)
    ((7, 3), 10, '7 + 3 = 10')
    """

    values: tuple[int, ...]
    """What each card counted as, in the order of `Match.cards`."""
    total: int
    """The value that the cards make."""
    _expression: str

    def __str__(self) -> str:
        return f"{self._expression} = {self.total}"

    def __repr__(self) -> str:
        return f"<Calculation {self}>"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


CardValues = dict[int, int]
"""Some of a match's cards. Each one's place in the match is mapped to the values it may take."""


class _Part(NamedTuple):
    """The part of a calculation that uses some of the cards."""

    text: str
    last_sign: str | None
    """The operation that is done last, or None if the text needs no brackets."""
    values: dict[int, int]
    """What the card in each place counted as."""


def calculation_of(
    combining: bytes | None,
    played: Sequence[Card],
    card_values: Sequence[Sequence[int]],
    totals: Sequence[int],
) -> Calculation:
    """Show how the cards make one of these totals. They must be able to make each of them."""
    cards = dict(enumerate(map(sums.as_bits, card_values)))
    total = next((total for total in totals if _can_be_added(combining, cards, total)), totals[0])
    whole = _part(combining, cards, total)
    text = whole.text if len(played) > 1 else str(played[0])
    return Calculation(tuple(whole.values[place] for place in cards), total, text)


def _can_be_added(combining: bytes | None, cards: CardValues, total: int) -> bool:
    may_add = len(cards) == 1 or PLUS in allowed_signs(combining)
    return may_add and bool(sums.sums_of_all(tuple(cards.values())) >> total & 1)


def _part(combining: bytes | None, cards: CardValues, total: int) -> _Part:
    if combining is None or _can_be_added(combining, cards, total):
        return _sum(cards, total)
    left_cards, a, sign, right_cards, b = next(_last_steps(combining, cards, total))
    left, right = _part(combining, left_cards, a), _part(combining, right_cards, b)
    # A run of additions and subtractions, or of multiplications, reads from left to right.
    is_run = {left.last_sign, sign} <= {PLUS, MINUS} or left.last_sign == sign == TIMES
    first, second = left.text if is_run else _bracketed(left), _bracketed(right)
    text = f"{first} {sign} {second}" if sign else f"({first}, {second} → {total})"
    return _Part(text, sign, left.values | right.values)


def _bracketed(part: _Part) -> str:
    return f"({part.text})" if part.last_sign else part.text


def _sum(cards: CardValues, total: int) -> _Part:
    """Give each card the lowest value that lets the cards after it make up the rest."""
    values, later_cards = {}, tuple(cards.values())
    for place, options in cards.items():
        later_cards = later_cards[1:]
        values[place] = total - max(
            rest
            for rest in sums.members(sums.sums_of_all(later_cards))
            if rest <= total and options >> total - rest & 1
        )
        total -= values[place]
    return _Part(" + ".join(map(str, values.values())), PLUS if len(cards) > 1 else None, values)


def _last_steps(
    combining: bytes, cards: CardValues, total: int
) -> Iterator[tuple[CardValues, int, str | None, CardValues, int]]:
    """Yield ways to split the cards into two parts, whose values make the total in one step."""

    def results(some: CardValues) -> int:
        return sums.results_of_all(combining, tuple(sorted(some.values())))

    splits = [(left, results(left), right, results(right)) for left, right in _splits(cards)]
    for sign in allowed_signs(combining):
        pairs = [(a, b) for a, b in operands(sign, total) if sums.can_make(combining, a, b, total)]
        for left, left_results, right, right_results in splits:
            for a, b in pairs:
                if left_results >> a & 1 and right_results >> b & 1:
                    yield left, a, sign, right, b
    for left, left_results, right, right_results in splits:
        with_left = sums.results_with(combining, left_results)
        for b in sums.members(right_results):
            if with_left[b] >> total & 1:
                lefts = sums.members(left_results)
                a = next(a for a in lefts if sums.can_make(combining, a, b, total))
                yield (left, a, None, right, b) if a >= b else (right, b, None, left, a)


def _splits(cards: CardValues) -> Iterator[tuple[CardValues, CardValues]]:
    """Yield each way to divide the cards in two. Those that need the fewest brackets come first."""
    for size in range(len(cards) - 1, 0, -1):
        for places in combinations(cards, size):
            left = {place: cards[place] for place in places}
            yield left, {place: cards[place] for place in cards if place not in left}
