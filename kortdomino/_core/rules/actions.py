"""What a player can do. Each kind says here what it is called and which pieces it names."""

from __future__ import annotations

from typing import Literal, TypedDict, final, get_args

import attrs

from kortdomino._common.words import spaced
from kortdomino._core.pieces.pieces import Card, Domino, as_domino, sorted_cards
from kortdomino._core.unchecked import unchecked

Kind = Literal["match", "trade-cards", "trade-domino", "pass"]
Parts = tuple[Kind, str, Domino | None, tuple[Card, ...]]
"""An action's kind, verb, domino and cards."""


class ActionDict(TypedDict):
    """An action as plain data."""

    kind: Kind
    """Which class of action it is."""
    text: str
    """The text that `parse_action` reads."""
    domino: str | None
    """The domino matched or given up."""
    cards: list[str]
    """The cards laid down or traded."""


class Action:
    """The base of `Match`, `TradeCards`, `TradeDomino` and `Pass`.

    ``str`` gives the text that `parse_action` reads. Pieces may be given as objects or as text,
    and cards in any order. Making an action does not check it: `Game.after` does.
    """

    __slots__ = ()

    def _parts(self) -> Parts:
        raise TypeError(f"expected an action or its text, not a bare {type(self).__name__}")

    def __str__(self) -> str:
        if type(self) not in KINDS:
            return type(self).__name__
        _, verb, domino, cards = self._parts()
        return spaced((verb, *cards) if domino is None else (verb, domino, *cards))

    def __repr__(self) -> str:
        return f"<{self}>"


@final
@attrs.frozen(repr=False)
class Match(Action):
    """Lay down cards that add up to one of your dominoes: ``match 6-6 6H 6S``."""

    domino: Domino = attrs.field(converter=as_domino)
    """The domino to clear."""
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    """The cards, lowest first."""

    def _parts(self) -> Parts:
        return "match", "match", self.domino, self.cards


@final
@attrs.frozen(repr=False)
class TradeCards(Action):
    """Discard cards and draw new ones: ``trade AS 9C``."""

    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    """The cards, lowest first."""

    def _parts(self) -> Parts:
        return "trade-cards", "trade", None, self.cards


@final
@attrs.frozen(repr=False)
class TradeDomino(Action):
    """Swap one of your dominoes for a blind draw from the boneyard: ``trade 5-6``."""

    domino: Domino = attrs.field(converter=as_domino)
    """The domino to give up."""

    def _parts(self) -> Parts:
        return "trade-domino", "trade", self.domino, ()


@final
@attrs.frozen(repr=False)
class Pass(Action):
    """Do nothing, or stop matching where a variant allows it: ``pass``."""

    def _parts(self) -> Parts:
        return "pass", "pass", None, ()


AnyAction = Match | TradeCards | TradeDomino | Pass
"""Every kind. Code that switches on it ends in `assert_never`, so mypy finds a missing case."""

KINDS = frozenset(get_args(AnyAction))
PASS = Pass()
match_of = unchecked(Match)
trade_of = unchecked(TradeCards)
domino_trade_of = unchecked(TradeDomino)


def action_dict(action: Action) -> ActionDict:
    kind, _, domino, cards = action._parts()
    return {
        "kind": kind,
        "text": str(action),
        "domino": None if domino is None else str(domino),
        "cards": list(map(str, cards)),
    }
