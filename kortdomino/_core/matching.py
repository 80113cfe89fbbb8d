"""The arithmetic of matching.

A set of small numbers is held as an int, with bit n set if n is in the set. The values that a
card may take are such a set, and so are the sums that some cards can make.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any

from kortdomino._core.limits import MAX_TOTAL

Picker = Callable[[tuple[Any, ...]], tuple[Any, ...]]
"""Takes some fixed positions out of a tuple, such as one subset of a sorted hand."""

_ONLY_ZERO = 1
_EVERY_TOTAL = (2 << MAX_TOTAL) - 1


def as_bits(numbers: Iterable[int]) -> int:
    """Return the set of those numbers that a domino could total."""
    return sum({1 << number for number in numbers if number <= MAX_TOTAL})


def _plus(sums: int, values: int) -> int:
    """Return every sum plus every value."""
    result = 0
    while values:
        lowest = values & -values
        result |= sums * lowest
        values ^= lowest
    return result & _EVERY_TOTAL


def sums_of_all(card_values: Iterable[int]) -> int:
    """Return the sums that these cards make when every one is played."""
    sums = _ONLY_ZERO
    for values in card_values:
        sums = _plus(sums, values)
    return sums


def sums_of_some(card_values: Iterable[int], most: int) -> int:
    """Return the sums that between one and `most` of these cards can make."""
    by_size = [_ONLY_ZERO] + [0] * most
    for values, copies in Counter(card_values).items():
        for _ in range(min(copies, most)):
            for size in range(most, 0, -1):
                by_size[size] |= _plus(by_size[size - 1], values)
    sums = 0
    for made in by_size[1:]:
        sums |= made
    return sums


@lru_cache(maxsize=2048)
def picker(positions: tuple[int, ...]) -> Picker:
    if len(positions) > 1:
        return itemgetter(*positions)
    # itemgetter would not wrap a lone item in a tuple.
    return itemgetter(slice(positions[0], positions[0] + 1) if positions else slice(0))


def repeats_in(cards: Sequence[object]) -> tuple[int, ...]:
    """Return the positions in a sorted hand that hold a copy of the card before."""
    return tuple([place for place in range(1, len(cards)) if cards[place] is cards[place - 1]])


@lru_cache(maxsize=256)
def subsets(size: int, repeats: tuple[int, ...]) -> tuple[Picker, ...]:
    """Return each distinct, non-empty subset of a hand: smallest first, then by position.

    Of equal cards a subset takes the first ones, so no choice of cards is listed twice.
    """
    return tuple(
        picker(positions)
        for count in range(1, size + 1)
        for positions in combinations(range(size), count)
        if all(place - 1 in positions for place in repeats if place in positions)
    )


def _match_table(
    card_values: tuple[int, ...], repeats: tuple[int, ...], top: int
) -> tuple[tuple[Picker, ...], ...]:
    """Return, for each total up to `top`, the subsets of a hand that can make it."""
    table: list[list[Picker]] = [[] for _ in range(top + 1)]
    known: dict[tuple[int, ...], int] = {(): _ONLY_ZERO}
    for pick in subsets(len(card_values), repeats):
        chosen = pick(card_values)
        sums = known[chosen] = _plus(known[chosen[:-1]], chosen[-1]) & ((2 << top) - 1)
        while sums:
            total = sums.bit_length() - 1
            table[total].append(pick)
            sums ^= 1 << total
    return tuple(map(tuple, table))


# Tables depend on values alone, so all suits and games share them. They live here and not on
# Rules, where a view could reach them and learn which hands were looked up.
SMALL_HAND = 6
small_match_table = lru_cache(maxsize=2**15)(_match_table)
large_match_table = lru_cache(maxsize=2**9)(_match_table)
