"""The ways to choose some cards from a sorted hand.

A `Choice` names places in a hand, and not cards, so the same ones serve for every hand.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any

Choice = Callable[[tuple[Any, ...]], tuple[Any, ...]]
"""A function that returns the items at some fixed places of a tuple."""
Choices = tuple[Choice, ...]


@lru_cache(maxsize=2048)
def choice_of(places: tuple[int, ...]) -> Choice:
    if len(places) > 1:
        return itemgetter(*places)
    # itemgetter would not wrap a lone item in a tuple.
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def repeats_in(pieces: Sequence[object]) -> tuple[int, ...]:
    """Return the places, among sorted pieces, that hold a copy of the piece before."""
    return tuple([place for place in range(1, len(pieces)) if pieces[place] is pieces[place - 1]])


@lru_cache(maxsize=1024)
def choices(hand_size: int, repeats: tuple[int, ...], fewest: int, most: int) -> Choices:
    """Return each choice of `fewest` to `most` cards: the smallest first, and then by place.

    Where a hand has copies of a card, only the first of them are taken. So no two choices give the
    same cards.
    """
    return tuple(
        choice_of(places)
        for count in range(fewest, most + 1)
        for places in combinations(range(hand_size), count)
        if all(place - 1 in places for place in repeats if place in places)
    )
