"""A hand of cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import attrs

from kortdomino._core.pieces.pieces import Card, as_cards, in_order
from kortdomino._core.pieces.sequences import Pieces
from kortdomino._core.unchecked import unchecked


def sorted_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    """Check and sort some cards. A hand's cards have had both done already."""
    return cards._pieces if isinstance(cards, Hand) else in_order(as_cards(cards))


@attrs.frozen(eq=False, repr=False)
class Hand(Pieces[Card]):
    """A sorted multiset of cards, made from cards in any order.

    >>> hand = kd.Hand.parse("kd, as, 2♥")
    >>> hand, len(hand), kd.Card.parse("AS") in hand
    (<Hand AS 2H KD>, 3, True)
    """

    _pieces: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards, alias="cards")

    @classmethod
    def parse(cls, text: str) -> Hand:
        """Read cards such as ``AS 2H KD``, or raise `NotationError`."""
        return cls(text)

    def __repr__(self) -> str:
        return f"<Hand {self or 'empty'}>"


make_hand: Callable[[tuple[Card, ...]], Hand] = unchecked(Hand)
"""Makes a hand of cards that are already sorted."""
