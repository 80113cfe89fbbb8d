"""Cards and dominoes.

There is one object for each distinct piece, so equality is identity, which the move loop
relies on for speed. Each has an `_order`, its place among all the pieces when they are sorted.
Hashes are fixed numbers, so a set of pieces iterates alike in every process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, StrEnum
from functools import total_ordering, wraps
from operator import attrgetter
from typing import Any, TypeVar, cast

import attrs

from kortdomino._common.language import joined, say
from kortdomino._common.limits import MAX_PIPS, MAX_TEXT, whole_number
from kortdomino._common.phrases import any_one_of
from kortdomino._core.pieces.notation import rank_symbol, unreadable, words_of
from kortdomino._errors import RulesError, quoted


class Rank(IntEnum):
    """A card's rank, from ``ACE`` (1) to ``KING`` (13) and ``JOKER`` (14).

    >>> card = kd.Card.parse("QH")
    >>> card.rank is kd.Rank.QUEEN, card.rank + 1
    (True, 13)
    """

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14

    @property
    def symbol(self) -> str:
        """What a card's corner shows: ``A``, ``2`` to ``10``, ``J``, ``Q``, ``K`` or ``JOKER``."""
        if self is Rank.JOKER:
            return self.name
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a rank in any spelling that a card's text allows.

        >>> kd.Rank.parse("q"), kd.Rank.parse("Ten"), kd.Rank.parse("konge")
        (<Rank.QUEEN: 12>, <Rank.TEN: 10>, <Rank.KING: 13>)

        Raises:
            NotationError: The text is not one rank.
        """
        symbol = rank_symbol(text)
        for rank in cls:
            if rank.symbol == symbol:
                return rank
        raise unreadable(text, say("a rank"), any_one_of(["A", "7", "Q", "JOKER"]))


class Suit(StrEnum):
    """A card's suit. The value of each suit is its first letter, and they sort in this order.

    >>> kd.Card.parse("QH").suit
    <Suit.HEARTS: 'H'>
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        """One of ``♣♦♥♠``."""
        return "♣♦♥♠"["CDHS".index(self)]


Constructor = TypeVar("Constructor", bound=Callable[..., object])


def _points_text_to_parse(constructor: Constructor) -> Constructor:
    """Help a caller who writes ``Card("QH")`` or ``Domino("5-6")``."""

    @wraps(constructor)
    def checked(cls: type, *arguments: Any, **keywords: Any) -> object:
        if len(arguments) == 1 and isinstance(text := arguments[0], str):
            name = cls.__name__
            raise TypeError(f"{name}() does not read text; write {name}.parse({quoted(text)})")
        return constructor(cls, *arguments, **keywords)

    return cast(Constructor, checked)


@total_ordering
@attrs.frozen(init=False, eq=False, repr=False)
class Card:
    """A playing card.

    Cards sort by rank, and then by suit. Two copies of a card from different decks are equal.

    >>> kd.Card(kd.Rank.QUEEN, kd.Suit.HEARTS) == kd.Card.parse("q♥")
    True
    """

    rank: Rank
    """The card's rank."""
    suit: Suit | None
    """The card's suit, or ``None`` for a joker."""
    _order: int = attrs.field(init=False)

    @_points_text_to_parse
    def __new__(cls, rank: Rank, suit: Suit | None = None) -> Card:
        rank = Rank(whole_number(rank, "a rank", Rank.ACE.value, Rank.JOKER.value))
        card = CARD_NAMES.get(f"{rank.symbol}{'' if suit is None else suit}")
        if card is None:
            needs = "no suit" if rank is Rank.JOKER else "a kortdomino.Suit"
            raise RulesError(f"a card of rank {rank.name} takes {needs}, not {quoted(suit)}")
        return card

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card such as ``QH``, ``♥Q``, ``ten of spades``, ``spar es`` or ``joker``.

        Raises:
            NotationError: The text is not one card.
        """
        return _parse_one(text, CARD_NAMES, _A_CARD, _CARD_EXAMPLE)

    @property
    def symbol(self) -> str:
        """The card as it is printed, such as ``Q♥``. `parse` reads this too."""
        return self.rank.symbol + (self.suit.symbol if self.suit else "")

    def __str__(self) -> str:
        return _CARD_TEXTS[self._order]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __lt__(self, other: Card) -> bool:
        return self._order < other._order if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self._order

    def __reduce__(self) -> tuple[type[Card], tuple[int, str | None]]:
        return Card, (self.rank.value, self.suit and self.suit.value)


@total_ordering
@attrs.frozen(init=False, eq=False, repr=False)
class Domino:
    """A domino. You may give its two halves in either order.

    Dominoes sort by their low half, and then by their high half.

    >>> kd.Domino(6, 5)
    <Domino 5-6>
    """

    low: int
    """The pips on the smaller half."""
    high: int
    """The pips on the larger half."""
    total: int = attrs.field(init=False)
    """The pips on both halves together."""
    _order: int = attrs.field(init=False)

    @_points_text_to_parse
    def __new__(cls, low: int, high: int) -> Domino:
        low, high = (whole_number(half, "the pips on a half", 0, MAX_PIPS) for half in (low, high))
        return DOMINO_NAMES[f"{low}-{high}"]

    @classmethod
    def parse(cls, text: str) -> Domino:
        """Read a domino such as ``5-6``, ``[5|6]``, ``6:5`` or its Unicode tile.

        Raises:
            NotationError: The text is not one domino.
        """
        return _parse_one(text, DOMINO_NAMES, _A_DOMINO, _DOMINO_EXAMPLE)

    @property
    def is_double(self) -> bool:
        """Whether both halves are equal."""
        return self.low == self.high

    @property
    def is_blank(self) -> bool:
        """Whether a half has no pips. The 0-0 is also a double, but it is dealt as a blank."""
        return self.low == 0

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<Domino {self}>"

    def __lt__(self, other: Domino) -> bool:
        return self._order < other._order if isinstance(other, Domino) else NotImplemented

    def __hash__(self) -> int:
        return self._order

    def __reduce__(self) -> tuple[type[Domino], tuple[int, int]]:
        return Domino, (self.low, self.high)


Piece = TypeVar("Piece", Card, Domino)
Cards = tuple[Card, ...]
Dominoes = tuple[Domino, ...]

ORDER = attrgetter("_order")
"""A sort key that is much quicker than comparing pieces."""

_A_CARD, _A_DOMINO = say("a card"), say("a domino")
_CARD_EXAMPLE = any_one_of(["QH", "10S", "JOKER"])
_DOMINO_EXAMPLE = say("5-6, with at most {limit} pips a half", limit=MAX_PIPS)


def _create(kind: type[Piece], *fields: object) -> Piece:
    """Make the one object for a piece. The class's own constructor only looks these up."""
    piece = object.__new__(kind)
    for field, value in zip(attrs.fields(kind), fields, strict=True):
        object.__setattr__(piece, field.name, value)
    return piece


_FACES = [(rank, suit) for rank in Rank for suit in ([None] if rank is Rank.JOKER else Suit)]
ALL_CARDS = tuple(_create(Card, rank, suit, order) for order, (rank, suit) in enumerate(_FACES))
_CARD_TEXTS = [f"{rank.symbol}{suit or ''}" for rank, suit in _FACES]
CARD_NAMES = {str(card): card for card in ALL_CARDS}

_HALVES = [(low, high) for low in range(MAX_PIPS + 1) for high in range(low, MAX_PIPS + 1)]
ALL_DOMINOES = tuple(
    _create(Domino, low, high, low + high, order) for order, (low, high) in enumerate(_HALVES)
)
DOMINO_NAMES = {
    name: domino for domino in ALL_DOMINOES for name in (str(domino), f"{domino.high}-{domino.low}")
}


def _parse_one(text: str, names: Mapping[str, Piece], what: str, example: str) -> Piece:
    if type(text) is str and text in names:  # it is spelt as the library spells it
        return names[text]
    words = words_of(text)
    if len(words) != 1 or words[0].name not in names:
        raise unreadable(text, what, example)
    return names[words[0].name]


def _parse_many(text: str, names: Mapping[str, Piece], what: str, example: str) -> list[Piece]:
    words = words_of(text)
    for word in words:
        if word.name not in names:
            why = say("{word} is not one", word=quoted(word.as_typed()))
            raise unreadable(text, what, example, why)
    return [names[word.name] for word in words]


def piece_in(value: object) -> object:
    """Return the piece that some text names. Any other value comes back as it is."""
    if isinstance(value, str) and len(value) <= MAX_TEXT and len(words := words_of(value)) == 1:
        return CARD_NAMES.get(words[0].name) or DOMINO_NAMES.get(words[0].name, value)
    return value


def _as_one(kind: type[Piece], piece: object) -> Piece:
    if isinstance(piece, kind):
        return piece
    if isinstance(piece, str):
        return kind.parse(piece)
    raise TypeError(f"expected a {kind.__name__} or its text, not {quoted(piece)}")


def _as_many(kind: type[Piece], pieces: object) -> list[Piece]:
    if not isinstance(pieces, Iterable):
        raise TypeError(f"expected a list of {kind.__name__} or text, not {quoted(pieces)}")
    return [piece if type(piece) is kind else _as_one(kind, piece) for piece in pieces]


def as_card(card: Card | str) -> Card:
    return card if type(card) is Card else _as_one(Card, card)


def as_domino(domino: Domino | str) -> Domino:
    return domino if type(domino) is Domino else _as_one(Domino, domino)


def as_cards(cards: Iterable[Card | str]) -> list[Card]:
    if isinstance(cards, str):
        return _parse_many(cards, CARD_NAMES, say("cards"), "AS 10H KD")
    return _as_many(Card, cards)


def as_dominoes(dominoes: Iterable[Domino | str]) -> list[Domino]:
    if isinstance(dominoes, str):
        example = joined(" ", ["0-1", _DOMINO_EXAMPLE])
        return _parse_many(dominoes, DOMINO_NAMES, say("dominoes"), example)
    return _as_many(Domino, dominoes)


def as_pieces(pieces: object, kind: type | None = None) -> tuple[Any, ...]:
    """Return cards or dominoes, from objects or text. Without a `kind`, the first one decides."""
    if not isinstance(pieces, Iterable):
        raise TypeError(f"expected cards or dominoes, or their text, not {quoted(pieces)}")
    given: Any = pieces if isinstance(pieces, str) else list(pieces)
    if kind is None:
        first = [word.name for word in words_of(given)[:1]] if isinstance(given, str) else given[:1]
        kind = Domino if first and isinstance(piece_in(first[0]), Domino) else Card
    return tuple(as_dominoes(given) if kind is Domino else as_cards(given))


def in_order(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(pieces, key=ORDER))


def without(pieces: Iterable[Piece], gone: Iterable[Piece]) -> tuple[Piece, ...]:
    """Take sorted pieces out of sorted pieces. Raise `LookupError` with any that is missing."""
    # This compares by identity, which is several times quicker than `list.remove`.
    kept, rest = [], iter(pieces)
    for piece in gone:
        for held in rest:
            if held is piece:
                break
            kept.append(held)
        else:
            raise LookupError(piece)
    kept += rest
    return tuple(kept)
