"""A hand of cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

import attrs

from kortdomino._core.pieces.pieces import Card, as_cards, in_order, without
from kortdomino._core.pieces.sequences import Pieces
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import RulesError


def sorted_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    """Check and sort some cards. A hand's cards have had both done already."""
    return cards._pieces if isinstance(cards, Hand) else in_order(as_cards(cards))


@attrs.frozen(eq=False, repr=False)
class Hand(Pieces[Card]):
    """Some cards whose order does not matter. A hand keeps them sorted, and may hold copies.

    Like a tuple, a hand has ``len``, ``in``, indexing and iteration, from its lowest card up.

    ``+`` and ``-`` return a new hand. Each takes a card, several cards, or their text. Taking away
    a card that is not there raises `RulesError`, which is a ``ValueError``.

    >>> hand = kd.Hand.parse("kd, as, 2♥")
    >>> hand, hand + "5C", hand - "AS KD"
    (<Hand AS 2H KD>, <Hand AS 2H 5C KD>, <Hand 2H>)

    ``<=``, ``<``, ``>=`` and ``>`` say whether one hand holds all of the other's cards, with their
    counts.

    >>> kd.Hand("AS 2H") <= hand, kd.Hand("AS AS") <= hand
    (True, False)
    """

    _pieces: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards, alias="cards")

    @classmethod
    def parse(cls, text: str) -> Hand:
        """Read cards such as ``AS 2H KD``, or raise `NotationError`."""
        return cls(text)

    def __add__(self, cards: Card | Iterable[Card | str]) -> Hand:
        return make_hand(in_order(self._pieces + _one_or_more(cards)))

    def __sub__(self, cards: Card | Iterable[Card | str]) -> Hand:
        try:
            return make_hand(without(self._pieces, _one_or_more(cards)))
        except LookupError as error:
            [card] = error.args
            held = f"only {self.count(card)} of" if card in self else "no"
            raise RulesError(f"cannot take away {card}: the hand holds {held} {card}") from None

    def __le__(self, other: Iterable[Card | str]) -> bool:
        return Counter(self) <= Counter(sorted_cards(other))

    def __lt__(self, other: Iterable[Card | str]) -> bool:
        return Counter(self) < Counter(sorted_cards(other))

    def __ge__(self, other: Iterable[Card | str]) -> bool:
        return Counter(self) >= Counter(sorted_cards(other))

    def __gt__(self, other: Iterable[Card | str]) -> bool:
        return Counter(self) > Counter(sorted_cards(other))

    def __repr__(self) -> str:
        return f"<Hand {self or 'empty'}>"


def _one_or_more(cards: Card | Iterable[Card | str]) -> tuple[Card, ...]:
    return (cards,) if isinstance(cards, Card) else sorted_cards(cards)


make_hand: Callable[[tuple[Card, ...]], Hand] = unchecked(Hand)
"""Makes a hand of cards that are already sorted."""
