"""A history as the things that the whole table saw happen, one by one."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Any

import attrs

from kortdomino._core.knowledge.memory import Memory
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.play.origin import Opening
from kortdomino._core.play.turns import Outcome, Turn, outcome_dict
from kortdomino._core.rules.actions import PASS, Action, AnyAction, TradeDomino
from kortdomino._core.rules.effects import AnyEffect, DrawDomino, Effect, TakeDiscard, effect_dict
from kortdomino._core.rules.rules import Rules

if TYPE_CHECKING:
    from kortdomino._core.dicts import EventDict


class EventKind(StrEnum):
    """What an `Event` tells, and which of its fields it fills.

    >>> kd.EventKind.TURN_ENDED == "turn-ended"
    True
    """

    ACTED = "acted"
    """The mover played ``action``, and its ``cards`` left the hand; traded ones are on the discard
    pile. For a domino trade, ``domino`` is the new one."""
    EFFECT = "effect"
    """``effect`` took place. ``cards`` holds a taken discard, and ``domino`` is a drawn one."""
    DISCARDED = "discarded"
    """The ``cards`` of an extra action went on the discard pile, lowest first."""
    TURNED_OVER = "turned-over"
    """The ``count`` discards went under the foundation, ahead of the draw that needed them."""
    DREW = "drew"
    """The mover drew ``count`` cards, which is never 0."""
    SKIPPED = "skipped"
    """The library passed for a seat that was skipped or had resigned. ``action`` is that pass."""
    RESIGNED = "resigned"
    """``seat`` left the game. If it was the mover, ``action`` is the pass that closed its turn."""
    TURN_ENDED = "turn-ended"
    """The turn entered the history, and the next seat in the direction of play is the mover."""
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

    def to_dict(self) -> EventDict:
        """Return the event as plain data, ready for ``json.dumps``."""
        return {
            "index": self.index,
            "turn_number": self.turn_number,
            "kind": self.kind.value,
            "seat": self.seat,
            "action": None if self.action is None else self.action.to_dict(),
            "effect": None if self.effect is None else effect_dict(self.effect),
            "cards": list(map(str, self.cards)),
            "domino": None if self.domino is None else str(self.domino),
            "count": self.count,
            "outcome": None if self.outcome is None else outcome_dict(self.outcome),
        }

    def __repr__(self) -> str:
        seat = "" if self.seat is None else f", seat {self.seat}"
        return f"<Event {self.index}: {self.kind}{seat}>"


def events_in(
    rules: Rules, opening: Opening, history: Iterable[Turn], turn: Turn, outcome: Outcome | None
) -> list[Event]:
    chronicle = _Chronicle(rules, opening)
    chronicle.follow(history, turn)
    events = chronicle.events
    if outcome is not None:
        last_turn = events[-1].turn_number
        events.append(Event(len(events), last_turn, EventKind.ENDED, None, outcome=outcome))
    return events


class _Chronicle(Memory):
    """Notes each step that the table takes."""

    def __init__(self, rules: Rules, opening: Opening) -> None:
        self.events: list[Event] = []
        super().__init__(rules, opening)
        self.events.clear()  # a pile that is turned before play is part of the deal

    def _note(self, kind: EventKind, **fields: Any) -> None:
        fields.setdefault("seat", self.turn.player)
        self.events.append(Event(len(self.events), self.turn.number, kind, **fields))

    def act(self, action: AnyAction, cards: list[Card], draw_up: bool = False) -> None:
        domino = self.blind_draws[0] if type(action) is TradeDomino else None
        self._note(EventKind.ACTED, action=action, cards=action._parts()[3], domino=domino)
        super().act(action, cards, draw_up)

    def apply(self, effect: AnyEffect) -> bool:
        cards = self.discard_pile[:1] if type(effect) is TakeDiscard else ()
        domino = self.blind_draws[0] if type(effect) is DrawDomino else None
        self._note(EventKind.EFFECT, effect=effect, cards=cards, domino=domino)
        return super().apply(effect)

    def discard_laid(self) -> tuple[Card, ...]:
        if cards := super().discard_laid():
            self._note(EventKind.DISCARDED, cards=cards)
        return cards

    def turn_over(self, counter: int) -> None:
        self._note(EventKind.TURNED_OVER, count=len(self.discard_pile))
        super().turn_over(counter)

    def draw(self, cards: list[Card], dominoes: tuple[Domino, ...]) -> None:
        held = len(cards)
        super().draw(cards, dominoes)
        if len(cards) > held:
            self._note(EventKind.DREW, count=len(cards) - held)

    def resign(self, seat: int) -> None:
        self._note(EventKind.RESIGNED, seat=seat, action=PASS if seat == self.turn.player else None)
        super().resign(seat)

    def skip(self) -> None:
        self._note(EventKind.SKIPPED, action=PASS)
        super().skip()

    def end_turn(self) -> Turn:
        self._note(EventKind.TURN_ENDED)
        return super().end_turn()
