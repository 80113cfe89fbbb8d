"""Groups of pieces: a hand, which is sorted, and a pile, which keeps its order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar, overload

import attrs

from kortdomino._common.limits import whole_number
from kortdomino._common.words import spaced
from kortdomino._core.pieces.items import Items
from kortdomino._core.pieces.pieces import Card, piece_in, sorted_cards
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import quoted

T = TypeVar("T")


@attrs.frozen(eq=False, repr=False)
class Hand(Items, Sequence[Card]):
    """A sorted multiset of cards, made from cards in any order.

    >>> hand = kd.Hand.parse("kd, as, 2♥")
    >>> hand, len(hand), kd.Card.parse("AS") in hand
    (<Hand AS 2H KD>, 3, True)
    """

    _cards: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards)

    @classmethod
    def parse(cls, text: str) -> Hand:
        """Read cards such as ``AS 2H KD``, or raise `NotationError`."""
        return cls(text)

    def _item(self, value: object) -> object:
        return piece_in(value)

    def count(self, value: object) -> int:
        """Return how many copies of a card there are. Like ``in``, it takes a card or its text."""
        return self._cards.count(piece_in(value))

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Card, ...]: ...
    def __getitem__(self, index: int | slice) -> Card | tuple[Card, ...]:
        return self._cards[index]

    def __str__(self) -> str:
        return spaced(self._cards)

    def __repr__(self) -> str:
        return f"<Hand {self or 'empty'}>"


def _stacked(pieces: Iterable[T]) -> tuple[T, ...]:
    if isinstance(pieces, str):
        raise TypeError(f"a Pile is made of pieces, not of the text {quoted(pieces)}")
    return tuple(pieces)


@attrs.frozen(init=False, eq=False, repr=False)
class Pile(Items, Sequence[T]):
    """An ordered stack of cards or dominoes. It is made, indexed and iterated top first.

    >>> drawn, rest = kd.Pile(kd.Hand.parse("AS 2H 3D")).draw(2)
    >>> drawn, rest, rest.put(drawn)
    ((<Card AS>, <Card 2H>), <Pile 3D>, <Pile 2H AS 3D>)
    """

    _pieces: tuple[T, ...]

    def __init__(self, pieces: Iterable[T] = ()) -> None:
        object.__setattr__(self, "_pieces", _stacked(pieces))

    @property
    def top(self) -> T | None:
        """The top piece, or ``None`` if the pile is empty."""
        return self._pieces[0] if self._pieces else None

    def draw(self, count: int = 1) -> tuple[tuple[T, ...], Pile[T]]:
        """Return the top ``count`` pieces, or as many as there are, and the pile that is left."""
        count = whole_number(count, "the number of pieces to draw")
        return self._pieces[:count], Pile(self._pieces[count:])

    def put(self, pieces: Iterable[T]) -> Pile[T]:
        """Return the pile with ``pieces`` laid on it one by one, so the last is on top."""
        return Pile(_stacked(pieces)[::-1] + self._pieces)

    def _item(self, value: object) -> object:
        return value if value in self._pieces else piece_in(value)

    def __len__(self) -> int:
        return len(self._pieces)

    def __iter__(self) -> Iterator[T]:
        return iter(self._pieces)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        return self._pieces[index]

    def __str__(self) -> str:
        return spaced(self._pieces)

    def __repr__(self) -> str:
        more = f" and {len(self) - 8} more" if len(self) > 8 else ""
        return f"<Pile {spaced(self._pieces[:8]) or 'empty'}{more}>"


hand_of = unchecked(Hand)
pile_of: Callable[..., Pile[Any]] = unchecked(Pile)


def cards_of(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    """Check and sort some cards, unless they are a hand's, which have had both done."""
    return cards._cards if type(cards) is Hand else sorted_cards(cards)
