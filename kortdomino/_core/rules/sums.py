"""What numbers some cards can make.

A set of small numbers is held as an int, with bit n set if n is in the set. The values that a
card may take are such a set, and so are the sums that some cards can make.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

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


def sums_of_some(card_values: Iterable[int], most: int) -> int:
    """Return the sums that between one and `most` of these cards can make."""
    by_size = [_ONLY_ZERO] + [0] * most
    for values, copies in Counter(card_values).items():
        for _ in range(min(copies, most)):
            for size in range(most, 0, -1):
                by_size[size] |= _plus(by_size[size - 1], values)
    return reduce(or_, by_size[1:])
