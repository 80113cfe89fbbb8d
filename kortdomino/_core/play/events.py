"""The things that the whole table sees happen. `Table` announces all but the game's end."""

from enum import StrEnum
from typing import cast

import attrs

from kortdomino._core.json_forms import EventDict, as_json
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.play.state import Outcome
from kortdomino._core.rules.actions import Action
from kortdomino._core.rules.effects import Effect


class EventKind(StrEnum):
    """What an `Event` tells, and which of its fields it fills.

    >>> kd.EventKind.TURN_ENDED == "turn-ended"
    True
    """

    ACTED = "acted"
    """The mover played ``action``, and its ``cards`` left the hand; traded ones are on the discard
    pile. For a domino trade, ``domino`` is the new one. For a match, ``owner`` had the domino."""
    EFFECT = "effect"
    """``effect`` took place. ``cards`` holds a taken discard, ``domino`` is a drawn domino, and
    ``count`` is the number of cards drawn."""
    DISCARDED = "discarded"
    """The ``cards`` of an extra action went on the discard pile, lowest first."""
    TURNED_OVER = "turned-over"
    """The ``count`` discards went under the foundation, ahead of the draw that needed them."""
    DREW = "drew"
    """The mover drew ``count`` cards to fill their hand. The count is never 0."""
    SKIPPED = "skipped"
    """The library passed for a seat that was skipped or had resigned. ``action`` is that pass."""
    RESIGNED = "resigned"
    """``seat`` left the game. If it was the mover, ``action`` is the pass that closed its turn."""
    TURN_ENDED = "turn-ended"
    """The turn entered the history, and the next seat in the direction of play is the mover.
    After `effects.PlayAgain`, the same seat is."""
    ENDED = "ended"
    """The game is over, with ``outcome``."""


@attrs.frozen(repr=False)
class Event:
    """One thing that the whole table saw. `Game.events` and `View.events` list them.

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
    """The seat that resigned, or else the mover; ``None`` for ``ended``."""
    action: Action | None = None
    """The action that entered the turn."""
    effect: Effect | None = None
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
        """Return the event as plain data, ready for ``json.dumps``."""
        return cast(EventDict, as_json(self))

    def __repr__(self) -> str:
        seat = "" if self.seat is None else f", seat {self.seat}"
        return f"<Event {self.index}: {self.kind}{seat}>"
