"""The choices of cards that a sorted hand offers."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any

Picker = Callable[[tuple[Any, ...]], tuple[Any, ...]]
"""Takes some fixed positions out of a tuple, such as one subset of a sorted hand."""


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
    """Return each distinct, non-empty subset of a hand: smallest first, then by position."""
    return tuple(
        pick for count in range(1, size + 1) for pick in subsets_of_size(count, size, repeats)
    )


@lru_cache(maxsize=1024)
def subsets_of_size(count: int, size: int, repeats: tuple[int, ...]) -> tuple[Picker, ...]:
    """Of equal cards a subset takes the first ones, so no choice of cards is listed twice."""
    return tuple(
        picker(positions)
        for positions in combinations(range(size), count)
        if all(place - 1 in positions for place in repeats if place in positions)
    )
