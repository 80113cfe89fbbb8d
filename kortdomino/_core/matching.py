"""The arithmetic of matching.

A set of small numbers is held as an int, with bit n set if n is in the set. The values that a
card may take are such a set, and so are the sums that some cards can make.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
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


@lru_cache(maxsize=2**12)
def _plus(sums: int, values: int) -> int:
    """Return every sum plus every value."""
    result = 0
    for value in _members(values):
        result |= sums << value
    return result & _EVERY_TOTAL


@lru_cache(maxsize=2**12)
def _members(bits: int) -> tuple[int, ...]:
    return tuple(number for number in range(bits.bit_length()) if bits >> number & 1)


@lru_cache(maxsize=2**14)
def sums_of_all(card_values: tuple[int, ...]) -> int:
    """Return the sums that these cards make when every one is played."""
    return reduce(_plus, card_values, _ONLY_ZERO)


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


def repeats_in(pieces: Iterable[object]) -> tuple[int, ...]:
    """Return the positions, among sorted pieces, that hold a copy of the piece before."""
    repeats: tuple[int, ...] = ()
    previous = None
    for place, piece in enumerate(pieces):
        if piece is previous:
            repeats += (place,)
        previous = piece
    return repeats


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


MatchTable = tuple[tuple[Picker, ...], ...]

# Tables depend on values alone, so all suits and games share them. They live here and not on
# Rules, where a view could reach them and learn which hands were looked up. A dict that is
# emptied when full is quicker to read than an lru_cache.
_tables: dict[tuple[int, ...], MatchTable] = {}
_MOST_TABLES = 2**16
_SMALL_HAND = 6


def match_table(card_values: list[int], repeats: tuple[int, ...], top: int) -> MatchTable:
    """Return, for each total up to `top`, the subsets of a hand that can make it."""
    key = (top, len(card_values), *card_values, *repeats)
    table = _tables.get(key)
    if table is None:
        if len(card_values) > _SMALL_HAND:
            return _large_table(tuple(card_values), repeats, top)
        if len(_tables) >= _MOST_TABLES:
            _tables.clear()
        table = _tables[key] = _table(tuple(card_values), repeats, top)
    return table


def _table(card_values: tuple[int, ...], repeats: tuple[int, ...], top: int) -> MatchTable:
    rows: list[list[Picker]] = [[] for _ in range(top + 1)]
    wanted = (2 << top) - 1
    for pick in subsets(len(card_values), repeats):
        for total in _members(sums_of_all(pick(card_values)) & wanted):
            rows[total].append(pick)
    return tuple([_shared(tuple(row)) for row in rows])


# A large hand has up to 1,023 subsets, so fewer of these are kept.
_large_table = lru_cache(maxsize=2**9)(_table)


@lru_cache(maxsize=2**12)
def _shared(row: tuple[Picker, ...]) -> tuple[Picker, ...]:
    """Return one object for all equal rows, which keeps the tables small."""
    return row
