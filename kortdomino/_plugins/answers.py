"""The checked, normal form of each hook's answer, so that equal answers compare equal."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from kortdomino._common.limits import (
    MAX_HAND_SIZE,
    MAX_PIECES,
    MAX_PLAYERS,
    MAX_ROUNDS,
    whole_number,
)
from kortdomino._core.pieces.pieces import Card, Domino, in_order
from kortdomino._core.rules.values import Draft
from kortdomino._errors import RulesError, quoted

T = TypeVar("T")


def _one(kind: type[T], answer: object) -> T:
    if not isinstance(answer, kind):
        raise TypeError(f"expected a {kind.__name__}, not {quoted(answer)}")
    return answer


def _items(answer: object, what: str, fewest: int = 1) -> list[object]:
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        raise TypeError(f"expected a list of {what}, not {quoted(answer)}")
    items = list(islice(answer, MAX_PIECES + 1))  # it may be endless
    if not fewest <= len(items) <= MAX_PIECES:
        raise RulesError(f"expected {fewest} to {MAX_PIECES:,} {what}")
    return items


def player_counts(answer: object) -> tuple[int, ...]:
    counts = _items(answer, "player counts")
    return tuple(sorted({whole_number(n, "a player count", 1, MAX_PLAYERS) for n in counts}))


def deck(answer: object) -> tuple[Card, ...]:
    return in_order(_one(Card, card) for card in _items(answer, "cards"))


def domino_set(answer: object) -> tuple[Domino, ...]:
    return in_order(_one(Domino, domino) for domino in _items(answer, "dominoes"))


def card_values(answer: object) -> tuple[int, ...]:
    return tuple(sorted({whole_number(n, "a card's value") for n in _items(answer, "values", 0)}))


def draft(answer: object) -> Draft:
    return _one(Draft, answer)


def yes_or_no(answer: object) -> bool:
    return _one(bool, answer)


def _count(what: str, most: int) -> Callable[[object], int]:
    return lambda answer: whole_number(answer, what, 1, most)


deck_count = _count("the number of decks", MAX_PIECES)
set_count = _count("the number of sets", MAX_PIECES)
hand_size = _count("the hand size", MAX_HAND_SIZE)
round_limit = _count("the round limit", MAX_ROUNDS)
