"""The one place where pieces move. Play uses it, and so does the replay of a history."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, assert_never

import attrs
from attrs import evolve

from kortdomino._common.limits import MAX_DOMINOES_EACH
from kortdomino._core.pieces.hand import make_hand
from kortdomino._core.pieces.pieces import Card, Domino, in_order, without
from kortdomino._core.pieces.pile import Pile, make_pile
from kortdomino._core.play.dealing import StartPosition
from kortdomino._core.play.events import Event, EventKind
from kortdomino._core.play.referee import dominoes_to_match
from kortdomino._core.play.state import (
    History,
    Outcome,
    Seat,
    Turn,
    changed_turn,
    empty_turn,
    make_seat,
    make_turn,
)
from kortdomino._core.rules import actions, effects
from kortdomino._core.rules.actions import PASS, AnyAction
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.rules import Rules

_NO_TURNS = History()
DOMINO_TRADE = "boneyard"
"""The `purpose` of a domino trade's random pick. Every seed's game depends on this word."""


class Source(Protocol):
    """Supplies whatever the visible pieces do not decide.

    In play, these come from the seed, the hidden hands and the variants' hooks. A replay has none
    of those, so it reads them from the history.

    `purpose` and `counter` are hashed with the seed, so that each random step gets its own numbers.
    """

    def shuffle(self, cards: tuple[Card, ...], purpose: str, counter: int) -> tuple[Card, ...]: ...
    def pick_domino(self, table: Table, purpose: str) -> Domino: ...
    def turn_goes_on(self, table: Table) -> bool: ...
    def effects(self, table: Table) -> Sequence[AnyEffect]: ...
    def outcome(self, table: Table, turn: Turn) -> Outcome | None: ...


@attrs.define(eq=False)
class Table:
    """A position that is being changed. It checks nothing, since that is the referee's job."""

    rules: Rules
    seats: list[Seat]
    foundation: Pile[Card]
    discard_pile: Pile[Card]
    boneyard: Pile[Domino]
    turn: Turn
    history: History
    direction: Literal[1, -1]
    source: Source
    outcome: Outcome | None = None
    watcher: Callable[[Event], None] | None = None
    """Is called with each event as it happens. For a move, that is before any piece has moved."""
    event_count: int = 0

    @classmethod
    def set_up(cls, rules: Rules, start: StartPosition, source: Source) -> Table:
        """Lay out the pieces for the first turn."""
        table = cls(
            rules=rules,
            seats=list(map(make_seat, start.hands, start.dominoes)),
            foundation=start.foundation,
            discard_pile=start.discard_pile,
            boneyard=start.boneyard,
            turn=empty_turn(1, start.player),
            history=_NO_TURNS,
            direction=1,
            source=source,
        )
        if table.discard_pile and not table.foundation:  # U6 holds before play too
            table._turn_over(turn_number=0)
        return table

    @property
    def mover(self) -> Seat:
        return self.seats[self.turn.player]

    def has_domino(self, seat: int) -> bool:
        """Say whether a seat has a domino to match, be it its own or one that is shared."""
        return bool(self.seats[seat].dominoes or dominoes_to_match(self, seat))

    # Actions

    def lay(self, action: AnyAction) -> None:
        """Add any kind of action to the turn, and move the pieces that it names."""
        turn, new_domino, owner = self.turn, None, None
        if isinstance(action, actions.TradeCards):
            self._tell_action(action)
            self._discard(action.cards)
        elif isinstance(action, actions.Match):
            owner = self._owner_of(action.domino)
            self._tell_action(action, owner=owner)
            seat = self.seats[owner]
            left, matches = without(seat.dominoes, [action.domino]), (*seat.matches, action)
            self.seats[owner] = make_seat(seat.hand, left, matches, seat.skips, seat.resigned)
        elif isinstance(action, actions.TradeDomino):
            # It is picked first, so that the old domino cannot come straight back (U8).
            new_domino = self.source.pick_domino(self, DOMINO_TRADE)
            self._tell_action(action, domino=new_domino)
            self.boneyard = make_pile(_exchanged(self.boneyard, new_domino, action.domino))
            own = _exchanged(self.mover.dominoes, action.domino, new_domino)
            self._set_dominoes(turn.player, own)
        elif isinstance(action, actions.ExtraAction | actions.Pass):
            self._tell_action(action)
        else:
            assert_never(action)
        self._set_hand(turn.player, without(self.seats[turn.player].hand._pieces, action.cards))
        self.turn = make_turn(
            turn.number,
            turn.player,
            actions=(*turn.actions, action),
            new_domino=new_domino,
            turned_over=turn.turned_over,
            resignations=turn.resignations,
            owners=turn.owners if owner is None else (*turn.owners, owner),
        )

    def _tell_action(self, action: AnyAction, **fields: Any) -> None:
        if self.watcher:
            self._tell(EventKind.ACTED, action=action, cards=action.cards, **fields)

    def _owner_of(self, domino: Domino) -> int:
        """Return whose domino a match clears: the mover's own if they have it, or a team-mate's."""
        if not self.rules.shared_dominoes:
            return self.turn.player
        *others, last = self.rules.owners_for(self.turn.player)
        for owner in others:
            if domino in self.seats[owner].dominoes:
                return owner
        return last

    def discard_extra_cards(self, cards: tuple[Card, ...]) -> None:
        """Put an extra action's cards, which have already left the hand, on the discard pile."""
        if cards:
            self._tell(EventKind.DISCARDED, cards=cards)
            self._discard(cards)

    def draw_up(self) -> None:
        """Fill the mover's hand, if they have a domino to match, as far as the piles allow (U7)."""
        mover = self.turn.player
        hand = self.seats[mover].hand._pieces
        missing = self.rules.hand_sizes[mover] - len(hand)
        if cards := self._draw(missing if missing > 0 and self.has_domino(mover) else 0):
            if self.watcher:
                self._tell(EventKind.DREW, count=len(cards))
            self._set_hand(mover, in_order(hand + cards))

    # Effects

    def apply(self, effect: AnyEffect) -> None:
        """Carry out an effect. One that cannot take place does nothing, and is not kept.

        Each case checks that its effect can take place, calls `_note_effect`, and moves the pieces.
        Hands, each seat's dominoes and the boneyard must all stay sorted.
        """
        seats, mover, named = self.seats, self.turn.player, effect._seats
        if len(set(named)) < len(named) or any(seats[number].resigned for number in named):
            return
        match effect:
            case effects.TakeDiscard():
                is_short = len(self.mover.hand) < self.rules.hand_sizes[mover]
                if self.discard_pile and is_short and self.has_domino(mover):
                    top, self.discard_pile = self.discard_pile.draw()
                    self._note_effect(effect, cards=top)
                    self._set_hand(mover, in_order([*self.mover.hand, *top]))
            case effects.SwapHands(seat, other):
                self._note_effect(effect)
                first, second = tuple(seats[seat].hand), tuple(seats[other].hand)
                self._set_hand(seat, second)
                self._set_hand(other, first)
            case effects.DrawDomino(seat):
                if self.boneyard and len(seats[seat].dominoes) < MAX_DOMINOES_EACH:
                    drawn = self.turn.drawn_dominoes
                    domino = self.source.pick_domino(self, f"draw-domino-{len(drawn)}")
                    self._note_effect(effect, domino=domino)
                    self.turn = changed_turn(self.turn, drawn_dominoes=(*drawn, domino))
                    self.boneyard = make_pile(without(self.boneyard, [domino]))
                    self._set_dominoes(seat, in_order([*seats[seat].dominoes, domino]))
            case effects.GiveDomino(domino, seat, to):
                if domino in seats[seat].dominoes and len(seats[to].dominoes) < MAX_DOMINOES_EACH:
                    self._note_effect(effect)
                    self._set_dominoes(seat, without(seats[seat].dominoes, [domino]))
                    self._set_dominoes(to, in_order([*seats[to].dominoes, domino]))
            case effects.Skip(seat):
                self._note_effect(effect)
                seats[seat] = evolve(seats[seat], skips=seats[seat].skips + 1)
            case effects.Reverse():
                self._note_effect(effect)
                self.direction = -1 if self.direction == 1 else 1
            case effects.DrawCards(seat, count):
                room = self.rules.hand_sizes[seat] + self.rules.extra_cards - len(seats[seat].hand)
                count = min(count, room, len(self.foundation) + len(self.discard_pile))
                if count > 0 and self.has_domino(seat):
                    cards = self._draw(count)
                    self._note_effect(effects.DrawCards(seat, count), count=count)
                    self._set_hand(seat, in_order([*seats[seat].hand, *cards]))
            case effects.PlayAgain():
                if self.has_domino(mover) and effect not in self.turn.effects:
                    self._note_effect(effect)
            case _:
                assert_never(effect)

    def _note_effect(self, effect: AnyEffect, **fields: Any) -> None:
        """Add an effect to the turn, and tell the watcher of it and of any piece it reveals."""
        self._tell(EventKind.EFFECT, effect=effect, **fields)
        self.turn = changed_turn(self.turn, effects=(*self.turn.effects, effect))

    # Turns

    def resign(self, seat: int) -> None:
        """Take a seat out of play. If it is the mover, its turn closes with a pass."""
        turn, is_mover = self.turn, seat == self.turn.player
        self._tell(EventKind.RESIGNED, seat=seat, action=PASS if is_mover else None)
        self.seats[seat] = evolve(self.seats[seat], resigned=True, skips=0)
        self.turn = changed_turn(
            turn,
            actions=(*turn.actions, PASS) if is_mover else turn.actions,
            resignations=(*turn.resignations, (seat, len(turn.actions))),
        )

    def skip(self) -> None:
        """Pass for a mover who must miss this turn, or who has resigned."""
        self._tell(EventKind.SKIPPED, action=PASS)
        self.seats[self.turn.player] = evolve(self.mover, skips=max(0, self.mover.skips - 1))
        self.turn = changed_turn(self.turn, actions=(PASS,), skipped=True)

    def end_turn(self) -> Turn:
        """Put the turn in the history and return it. Start the next turn."""
        if self.watcher:
            self._tell(EventKind.TURN_ENDED)
        turn = self.turn
        self.history = self.history.plus(turn)
        step = 0 if turn.effects and effects.PlayAgain() in turn.effects else self.direction
        self.turn = empty_turn(turn.number + 1, (turn.player + step) % len(self.seats))
        return turn

    # The small steps that the rest share

    def _discard(self, cards: tuple[Card, ...]) -> None:
        """Lay sorted cards on the discard pile one by one, so the highest ends on top (U5)."""
        self.discard_pile = make_pile(cards[::-1] + self.discard_pile._pieces)

    def _draw(self, count: int) -> tuple[Card, ...]:
        """Take cards from the foundation, or as many as the piles hold."""
        # The discards are turned as soon as the foundation is empty, even in mid-draw (U6).
        if count >= len(self.foundation._pieces) and self.discard_pile:
            self._turn_over(self.turn.number)
            self.turn = changed_turn(self.turn, turned_over=True)
        cards = self.foundation._pieces
        self.foundation = make_pile(cards[count:])
        return cards[:count]

    def _turn_over(self, turn_number: int) -> None:
        """Put the discard pile face down, under what is left of the foundation."""
        self._tell(EventKind.TURNED_OVER, count=len(self.discard_pile))
        cards = self.discard_pile._pieces
        is_shuffled = self.rules.shuffle_on_turnover
        purpose = "turnover-again" if self.turn.turned_over else "turnover"
        turned = self.source.shuffle(cards, purpose, turn_number) if is_shuffled else cards[::-1]
        self.foundation = make_pile(self.foundation._pieces + turned)
        self.discard_pile = make_pile(())

    def _set_hand(self, number: int, cards: tuple[Card, ...]) -> None:
        seat = self.seats[number]
        hand = make_hand(cards)
        self.seats[number] = make_seat(hand, seat.dominoes, seat.matches, seat.skips, seat.resigned)

    def _set_dominoes(self, number: int, dominoes: tuple[Domino, ...]) -> None:
        seat = self.seats[number]
        self.seats[number] = make_seat(seat.hand, dominoes, seat.matches, seat.skips, seat.resigned)

    def _tell(self, kind: EventKind, seat: int | None = None, **fields: Any) -> None:
        """Tell the watcher of an event. In ordinary play there is none, and no event is made."""
        if self.watcher is not None:
            seat = self.turn.player if seat is None else seat
            self.watcher(Event(self.event_count, self.turn.number, kind, seat, **fields))
            self.event_count += 1


def _exchanged(dominoes: Sequence[Domino], old: Domino, new: Domino) -> tuple[Domino, ...]:
    return in_order([*without(dominoes, [old]), new])
