"""What numbers some cards can make.

A set of small numbers is held as an int, with bit n set if n is in the set. The values that a
card may take are such a set, and so are the sums that some cards can make.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from itertools import accumulate, product
from operator import or_

from kortdomino._common.limits import MAX_COMBINED

_ONLY_ZERO = 1
_LARGEST_VALUE = 1_000  # far past any domino, but a refusal may still show it


def as_bits(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers if number <= _LARGEST_VALUE})


@lru_cache(maxsize=2**12)
def members(bits: int) -> tuple[int, ...]:
    return tuple(number for number in range(bits.bit_length()) if bits >> number & 1)


@lru_cache(maxsize=2**12)
def _plus(sums: int, values: int) -> int:
    """Return every sum plus every value."""
    result = 0
    for value in members(values):
        result |= sums << value
    return result


@lru_cache(maxsize=2**14)
def sums_of_all(card_values: tuple[int, ...]) -> int:
    """Return the sums that these cards make when every one is played."""
    return reduce(_plus, card_values, _ONLY_ZERO)


def most_cards_within(card_values: Iterable[int], wanted: int) -> int:
    """Return how many of these cards can be added before even the lowest pass every wanted sum."""
    lowest = sorted([members(values)[0] for values in card_values if values])
    return bisect_left(list(accumulate(lowest)), wanted.bit_length())


def every_sum(card_values: Iterable[Iterable[int]]) -> tuple[int, ...]:
    """Do as `sums_of_all` does, for values of any size. Its work follows the runs of sums."""
    runs = [(0, 0)]  # each is the lowest and the highest of some consecutive sums
    for values in card_values:
        moved = sorted([(low + value, high + value) for value in values for low, high in runs])
        runs = []
        for low, high in moved:
            if runs and low <= runs[-1][1] + 1:
                runs[-1] = runs[-1][0], max(high, runs[-1][1])
            else:
                runs.append((low, high))
    return tuple([number for low, high in runs for number in range(low, high + 1)])


def sums_of_some(card_values: Iterable[int], most: int) -> int:
    """Return the sums that between one and `most` of these cards can make."""
    by_size = [_ONLY_ZERO] + [0] * most
    for values, copies in Counter(card_values).items():
        for _ in range(min(copies, most)):
            for size in range(most, 0, -1):
                by_size[size] |= _plus(by_size[size - 1], values)
    return reduce(or_, by_size[1:])


# Under `combine_values`, `combining` holds a set for each pair of numbers: what the two can make.
# It is one bytes object, which hashes, compares and copies far faster than nested tuples.
_NUMBERS = MAX_COMBINED + 1
_CELL = (_NUMBERS + 7) // 8
_ANY_NUMBER = (1 << _NUMBERS) - 1


def pack_combining(made: Mapping[tuple[int, int], Iterable[int]]) -> bytes | None:
    """Pack what each `(a, b)` with `a >= b` can make. For plain addition, return None."""
    cells = {pair: as_bits(numbers) & _ANY_NUMBER for pair, numbers in made.items()}
    if all(bits == 1 << a + b & _ANY_NUMBER for (a, b), bits in cells.items()):
        return None
    pairs = product(range(_NUMBERS), repeat=2)
    return b"".join([cells[max(pair), min(pair)].to_bytes(_CELL, "little") for pair in pairs])


def results_of_two(combining: bytes | None, a: int, b: int) -> tuple[int, ...]:
    """Return the numbers that two numbers can make."""
    if combining is None:
        return (a + b,)
    start = (a * _NUMBERS + b) * _CELL
    return members(int.from_bytes(combining[start : start + _CELL], "little"))


def can_make(combining: bytes, a: int, b: int, result: int) -> bool:
    """Say whether the result is among `results_of_two`."""
    return bool(combining[(a * _NUMBERS + b) * _CELL + result // 8] >> result % 8 & 1)


@lru_cache(maxsize=2**16)
def results_of_all(combining: bytes, card_values: tuple[int, ...]) -> int:
    """Return what these cards, sorted, make when each is used once, in any order and grouping."""
    if len(card_values) == 1:
        return card_values[0] & _ANY_NUMBER
    first, *rest = card_values
    results = 0
    for chosen in range(2 ** len(rest) - 1):
        left = (first, *(value for place, value in enumerate(rest) if chosen >> place & 1))
        right = tuple(value for place, value in enumerate(rest) if not chosen >> place & 1)
        row = results_with(combining, results_of_all(combining, left))
        for number in members(results_of_all(combining, right)):
            results |= row[number]
    return results


@lru_cache(maxsize=2**11)
def results_with(combining: bytes, numbers: int) -> tuple[int, ...]:
    """Return, for each number, what it can make with any one of these."""
    size, merged = _NUMBERS * _CELL, 0
    for number in members(numbers):
        merged |= int.from_bytes(combining[number * size : (number + 1) * size], "little")
    cells = merged.to_bytes(size, "little")
    return tuple([int.from_bytes(cells[at : at + _CELL], "little") for at in range(0, size, _CELL)])
