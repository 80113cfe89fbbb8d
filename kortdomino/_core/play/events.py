"""The things that the whole table sees happen. `Table` announces all but the game's end."""

from enum import StrEnum
from typing import cast

import attrs

from kortdomino._core.json_forms import EventDict, as_json
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.play.state import Outcome
from kortdomino._core.rules.actions import AnyAction
from kortdomino._core.rules.effects import AnyEffect


class EventKind(StrEnum):
    """The kinds of `Event`. Each kind fills in the fields that are named here.

    >>> kd.EventKind.TURN_ENDED == "turn-ended"
    True
    """

    ACTED = "acted"
    """The mover played ``action``, and its ``cards`` left the hand.

    Traded cards are now on the discard pile. After a domino trade, ``domino`` is the new domino.
    After a match, ``owner`` is the seat that had the domino.
    """
    EFFECT = "effect"
    """An ``effect`` took place.

    If it took a discard, that card is in ``cards``. If it drew a domino, that is ``domino``. If it
    drew cards, ``count`` says how many.
    """
    DISCARDED = "discarded"
    """The ``cards`` of an extra action went on the discard pile, lowest first."""
    TURNED_OVER = "turned-over"
    """The discard pile, with its ``count`` cards, was turned over and put under the foundation.

    This event comes before the draw that needed those cards.
    """
    DREW = "drew"
    """The mover drew ``count`` cards to fill their hand. The count is never 0."""
    SKIPPED = "skipped"
    """The library passed for a seat that was skipped or had resigned. ``action`` is that pass."""
    RESIGNED = "resigned"
    """``seat`` left the game. If it was the mover, ``action`` is the pass that closed its turn."""
    TURN_ENDED = "turn-ended"
    """The turn is over, and the next seat in the direction of play is to move.

    After `effects.PlayAgain`, the same seat moves again.
    """
    ENDED = "ended"
    """The game is over, with ``outcome``."""


@attrs.frozen(repr=False)
class Event:
    """One thing that all the players saw happen. `Game.events` and `View.events` list them.

    >>> kd.new_game(seed=7).after("trade 5D 5S").events()
    (<Event 0: acted, seat 0>, <Event 1: drew, seat 0>, <Event 2: turn-ended, seat 0>)
    """

    index: int
    """Its place among the game's events, from 0."""
    turn_number: int
    """The turn in which it happened."""
    kind: EventKind
    """What happened. It says which of the fields below are filled."""
    seat: int | None
    """The mover, or the seat that resigned. It is ``None`` for an ``ended`` event."""
    action: AnyAction | None = None
    """The action that was played."""
    effect: AnyEffect | None = None
    """The effect that took place."""
    cards: tuple[Card, ...] = ()
    """The cards that everyone saw move."""
    domino: Domino | None = None
    """The domino that came out of the boneyard."""
    count: int | None = None
    """How many cards moved face down."""
    outcome: Outcome | None = None
    """How the game ended."""
    owner: int | None = None
    """For a match, the seat whose domino it cleared."""

    def to_dict(self) -> EventDict:
        """Return the event as JSON data, ready for ``json.dumps``."""
        return cast(EventDict, as_json(self))

    def __repr__(self) -> str:
        seat = "" if self.seat is None else f", seat {self.seat}"
        return f"<Event {self.index}: {self.kind}{seat}>"
