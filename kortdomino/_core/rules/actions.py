"""What a player can do. An action's text and its dict both follow from the pieces that it names."""

from collections.abc import Callable
from typing import ClassVar, cast, final

import attrs

from kortdomino._common.limits import any_whole_number
from kortdomino._core.json_forms import ActionDict, ActionKind, as_json
from kortdomino._core.pieces.hand import sorted_cards
from kortdomino._core.pieces.pieces import Card, Cards, Domino, as_domino
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import quoted


class Action:
    """The base of `Match`, `TradeCards`, `TradeDomino`, `Pass` and `ExtraAction`.

    ``str`` gives the text that `parse_action` reads. You can give the pieces as objects or as text,
    and the cards in any order. An action is not checked until you pass it to `Game.after`.

    >>> action = kd.new_game(seed=7).legal_actions()[0]
    >>> isinstance(action, kd.Action), str(action)
    (True, 'match 1-4 5D')
    """

    __slots__ = ()
    _kind: ClassVar[ActionKind]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the action names, lowest first. It is empty if the action names none."""
        return ()

    @property
    def domino(self) -> Domino | None:
        """The domino that the action names, or ``None``."""
        return None

    def to_dict(self) -> ActionDict:
        """Return the action as JSON data, ready for ``json.dumps``.

        >>> kd.TradeDomino("5-6").to_dict()["kind"]
        'trade-domino'
        """
        return cast(ActionDict, as_json(self))

    def _verb_and_seat(self) -> tuple[str, int | None]:
        return self._kind.partition("-")[0], None

    def _json_fields(self) -> dict[str, object]:
        if not isinstance(self, AnyAction):
            raise TypeError(f"expected an action, not a bare {type(self).__name__}")
        verb, seat = self._verb_and_seat()
        named = {"domino": self.domino, "cards": self.cards, "verb": verb, "seat": seat}
        return {"kind": self._kind, "text": str(self), **named}

    def __str__(self) -> str:
        if not isinstance(self, AnyAction):
            return type(self).__name__
        verb, seat = self._verb_and_seat()
        words = [verb, self.domino, *self.cards, None if seat is None else f"to {seat}"]
        return " ".join([str(word) for word in words if word is not None])

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<{self}>"


@final
@attrs.frozen(repr=False)
class Match(Action):
    """Lay down cards that add up to one of your dominoes.

    >>> kd.Match("6-6", "6S 6H")
    <match 6-6 6H 6S>
    """

    domino: Domino = attrs.field(converter=as_domino)
    """The domino to clear."""
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    """The cards, lowest first."""

    _kind = "match"


@final
@attrs.frozen(repr=False)
class TradeCards(Action):
    """Discard cards and draw new ones.

    >>> kd.TradeCards("9C AS")
    <trade AS 9C>
    """

    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    """The cards, lowest first."""

    _kind = "trade-cards"


@final
@attrs.frozen(repr=False)
class TradeDomino(Action):
    """Swap one of your dominoes for a random one from the boneyard.

    >>> kd.TradeDomino("6-5")
    <trade 5-6>
    """

    domino: Domino = attrs.field(converter=as_domino)
    """The domino to give up."""

    _kind = "trade-domino"


@final
@attrs.frozen(repr=False)
class Pass(Action):
    """Do nothing, or stop matching where a variant allows it.

    >>> kd.Pass()
    <pass>
    """

    _kind = "pass"


def _verb(verb: str) -> str:
    if not isinstance(verb, str):
        raise TypeError(f"a verb must be text, not {quoted(verb)}")
    return verb.lower()


def optional_domino(domino: Domino | str | None) -> Domino | None:
    return None if domino is None else as_domino(domino)


def _optional_seat(seat: int | None) -> int | None:
    return None if seat is None else any_whole_number(seat, "a seat")


@final
@attrs.frozen(repr=False)
class ExtraAction(Action):
    """A move that a variant adds with an `ActionForm`. It ends the turn.

    Its cards go on the discard pile. The variant's effects decide what else happens.

    >>> kd.ExtraAction("take", "9C"), kd.ExtraAction("give", domino="5-6", seat=2)
    (<take 9C>, <give 5-6 to 2>)
    """

    verb: str = attrs.field(converter=_verb)
    """The verb of its form."""
    cards: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards)
    """The mover's cards that it names, lowest first."""
    domino: Domino | None = attrs.field(default=None, converter=optional_domino)
    """The mover's domino that it names, if any."""
    seat: int | None = attrs.field(default=None, converter=_optional_seat)
    """The other seat that it names, if any."""

    _kind = "extra"

    def _verb_and_seat(self) -> tuple[str, int | None]:
        return self.verb, self.seat


@attrs.frozen
class Resignation:
    """A seat leaving the game, as `Turn.moves` lists it. To resign, call `Game.resign`.

    >>> kd.new_game(seed=7).resign(2).turn.moves
    (Resignation(seat=2),)
    """

    seat: int
    """The seat that resigned."""

    def __str__(self) -> str:
        return f"resign {self.seat}"


@attrs.frozen
class ActionForm:
    """The shape of an extra action: ``verb [domino] [cards] [to seat]``.

    A variant returns its forms from the ``kortdomino_extra_actions`` hook.

    >>> print(kd.ActionForm("give", domino=True, seat=True, help="hand a domino over"))
    give DOMINO to SEAT
    """

    verb: str
    """The word that starts the move. It has 2 to 20 letters, from a to z.

    These words are reserved: match, trade, pass, resign, undo, with, and, to, all, joker, help,
    hint, table, quit, exit.
    """
    cards: int = attrs.field(default=0, kw_only=True)
    """How many of the mover's cards it names. With `max_cards`, this is the fewest."""
    domino: bool = attrs.field(default=False, kw_only=True)
    """Whether it names one of the mover's unmatched dominoes."""
    seat: bool = attrs.field(default=False, kw_only=True)
    """Whether it names another seat, which must not have resigned."""
    help: str = attrs.field(default="", kw_only=True)
    """A short text that tells players what the move does."""
    max_cards: int | None = attrs.field(default=None, kw_only=True)
    """If it is given, the move names any number of cards from `cards` up to this."""

    @property
    def _most_cards(self) -> int:
        return self.cards if self.max_cards is None else self.max_cards

    def __str__(self) -> str:
        cards = " CARD" * self.cards + " [CARD...]" * (self._most_cards > self.cards)
        return self.verb + " DOMINO" * self.domino + cards + " to SEAT" * self.seat


AnyAction = Match | TradeCards | TradeDomino | Pass | ExtraAction
"""Every kind of action, so that a type checker finds a missing case in a ``match`` statement."""

PASS = Pass()

# These take pieces, and never text. The cards must already be sorted.
make_match: Callable[[Domino, Cards], Match] = unchecked(Match)
make_card_trade: Callable[[Cards], TradeCards] = unchecked(TradeCards)
make_domino_trade: Callable[[Domino], TradeDomino] = unchecked(TradeDomino)
make_extra: Callable[[str, Cards, Domino | None, int | None], ExtraAction] = unchecked(ExtraAction)
