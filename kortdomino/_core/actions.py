"""What a player can do, and its text form."""

from __future__ import annotations

import attrs

from kortdomino._core.notation import unreadable, words_of
from kortdomino._core.pieces import CARD_NAMES, DOMINO_NAMES, Card, Domino, as_domino, sorted_cards
from kortdomino._core.words import spaced
from kortdomino._errors import quoted


class Action:
    """The base of `Match`, `TradeCards`, `TradeDomino` and `Pass`.

    ``str`` gives the text that `parse_action` reads. Pieces may be given as objects or as text,
    and cards in any order. Making an action does not check it: `Game.after` does.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return type(self).__name__

    def __repr__(self) -> str:
        return f"<{self}>"


@attrs.frozen(repr=False)
class Match(Action):
    """Lay down cards that add up to one of your dominoes: ``match 6-6 6H 6S``."""

    domino: Domino = attrs.field(converter=as_domino)
    """The domino to clear."""
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    """The cards, lowest first."""

    def __str__(self) -> str:
        return spaced(("match", self.domino, *self.cards))


@attrs.frozen(repr=False)
class TradeCards(Action):
    """Discard cards and draw new ones: ``trade AS 9C``."""

    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    """The cards, lowest first."""

    def __str__(self) -> str:
        return spaced(("trade", *self.cards))


@attrs.frozen(repr=False)
class TradeDomino(Action):
    """Swap one of your dominoes for a blind draw from the boneyard: ``trade 5-6``."""

    domino: Domino = attrs.field(converter=as_domino)
    """The domino to give up."""

    def __str__(self) -> str:
        return f"trade {self.domino}"


@attrs.frozen(repr=False)
class Pass(Action):
    """Do nothing, or stop matching where a variant allows it: ``pass``."""

    def __str__(self) -> str:
        return "pass"


# Listed actions are made from checked, sorted cards, so they skip the constructors.
_new = object.__new__
_set_domino = vars(Match)["domino"].__set__
_set_matched = vars(Match)["cards"].__set__
_set_traded = vars(TradeCards)["cards"].__set__


def match_of(domino: Domino, cards: tuple[Card, ...]) -> Match:
    match = _new(Match)
    _set_domino(match, domino)
    _set_matched(match, cards)
    return match


def trade_of(cards: tuple[Card, ...]) -> TradeCards:
    trade = _new(TradeCards)
    _set_traded(trade, cards)
    return trade


def parse_action(text: str) -> Action:
    """Read an action as ``str`` writes it, or as people type it.

    >>> kd.parse_action("Match [6|6] with 6♠, 6h")
    <match 6-6 6H 6S>

    Raises:
        NotationError: The text is not an action.
    """
    verb, *words = words_of(text) or [""]
    cards = [CARD_NAMES[word] for word in words if word in CARD_NAMES]
    dominoes = [DOMINO_NAMES[word] for word in words if word in DOMINO_NAMES]
    strays = [
        word
        for word in words
        if word not in CARD_NAMES and word not in DOMINO_NAMES and word not in ("WITH", "AND")
    ]
    if verb not in ("MATCH", "TRADE", "PASS"):
        why = ""
    elif strays:
        why = f"{quoted(strays[0])} is not a card or a domino"
    elif verb == "MATCH":
        if cards and len(dominoes) == 1:
            return Match(dominoes[0], cards)
        why = "a match names one domino and its cards"
    elif verb == "TRADE":
        if cards and not dominoes:
            return TradeCards(cards)
        if len(dominoes) == 1 and not cards:
            return TradeDomino(dominoes[0])
        why = "a trade names either cards or one domino"
    elif not words:
        return Pass()
    else:
        why = "a pass names no pieces"
    examples = "'match 6-6 6H 6S', 'trade AS 9C', 'trade 5-6' or 'pass'"
    raise unreadable(text, "an action", examples, why)
