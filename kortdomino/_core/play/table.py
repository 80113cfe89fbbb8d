"""The one place where pieces move. Play uses it, and so does the retelling of a history."""

from typing import TYPE_CHECKING, Any, Literal, assert_never

from kortdomino._common.limits import MAX_DOMINOES_EACH
from kortdomino._core.chance import below, shuffled
from kortdomino._core.pieces.pieces import (
    ORDER,
    Card,
    Domino,
    in_order,
    with_domino,
    without_domino,
)
from kortdomino._core.pieces.piles import Pile, hand_of, pile_of
from kortdomino._core.play.origin import Origin
from kortdomino._core.play.turns import NEW_TURNS, History, Outcome, Seat, Turn, seat_of, turn_of
from kortdomino._core.rules import effects
from kortdomino._core.rules.actions import (
    PASS,
    AnyAction,
    ExtraAction,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
)
from kortdomino._core.rules.rules import Rules
from kortdomino._core.unchecked import changer

_changed_turn, _changed_seat = changer(Turn), changer(Seat)


class Table:
    """A position that is being changed. It checks nothing: that is for the referee.

    Its fields are those of a `Game`, and a subclass holds and fills them.
    """

    if not TYPE_CHECKING:  # mypy would look for the fields here
        __slots__ = ()

    rules: Rules
    seats: list[Seat]
    foundation: Pile[Card]
    discard_pile: Pile[Card]
    boneyard: Pile[Domino]
    turn: Turn
    _history: History
    outcome: Outcome | None
    _origin: Origin
    direction: Literal[1, -1]

    @property
    def history(self) -> History:
        return self._history

    def open(self) -> None:
        """Make ready for the first turn: U6 holds before play too."""
        if not self.foundation._pieces and self.discard_pile._pieces:
            self.turn_over(0)

    def act(self, action: AnyAction, cards: list[Card], draw_up: bool = False) -> None:
        """Carry out an action that leaves the mover `cards`, and R13's draw if it leaves none.

        With `draw_up`, it takes that step too, which saves making the seat twice.
        """
        turn = self.turn
        seat = self.seats[turn.player]
        dominoes, matches, new_domino = seat.dominoes, seat.matches, None
        if type(action) is TradeCards:
            self.discard(action.cards)
        elif type(action) is Match:
            dominoes, matches = without_domino(dominoes, action.domino), matches + (action,)  # noqa: RUF005
            draw_up = not cards
        elif type(action) is TradeDomino:
            # The draw comes first, so that the old domino cannot come straight back (U8).
            new_domino = self.take_domino("boneyard")
            self.boneyard = pile_of(with_domino(self.boneyard._pieces, action.domino))
            dominoes = with_domino(without_domino(dominoes, action.domino), new_domino)
        elif type(action) is not ExtraAction and type(action) is not Pass:
            assert_never(action)
        self.turn = turn_of(
            turn.number,
            turn.player,
            turn.actions + (action,),  # noqa: RUF005 (quicker)
            new_domino,
            turn.turned_over,
            (),
            (),
            False,
            turn.resignations,
        )
        if draw_up:
            self.draw(cards, dominoes)
        self.seats[turn.player] = seat_of(
            hand_of(tuple(cards)), dominoes, matches, seat.skips, False
        )

    def apply(self, effect: effects.AnyEffect) -> bool:
        """Carry out an effect if it can take place, and say whether it did."""
        seats, turn, named = self.seats, self.turn, effects.seats_in(effect)
        if len(set(named)) < len(named) or any(seats[number].resigned for number in named):
            return False
        drawn = turn.drawn_dominoes
        match effect:
            case effects.TakeDiscard():
                mover, pile = seats[turn.player], self.discard_pile._pieces
                is_short = len(mover.hand) < self.rules.hand_sizes[turn.player]
                if not (pile and is_short and mover.dominoes):
                    return False
                self.discard_pile = pile_of(pile[1:])
                self.change(turn.player, hand=hand_of(in_order((*mover.hand, pile[0]))))
            case effects.SwapHands(seat, other):
                hand = seats[seat].hand
                self.change(seat, hand=seats[other].hand)
                self.change(other, hand=hand)
            case effects.DrawDomino(seat):
                if not self.boneyard or len(seats[seat].dominoes) >= MAX_DOMINOES_EACH:
                    return False
                drawn += (self.take_domino(f"draw-domino-{len(drawn)}"),)
                self.change(seat, dominoes=with_domino(seats[seat].dominoes, drawn[-1]))
            case effects.GiveDomino(domino, seat, to):
                if (
                    domino not in seats[seat].dominoes
                    or len(seats[to].dominoes) >= MAX_DOMINOES_EACH
                ):
                    return False
                self.change(seat, dominoes=without_domino(seats[seat].dominoes, domino))
                self.change(to, dominoes=with_domino(seats[to].dominoes, domino))
            case effects.Skip(seat):
                self.change(seat, skips=seats[seat].skips + 1)
            case effects.Reverse():
                self.direction = -1 if self.direction == 1 else 1
            case _:
                assert_never(effect)
        self.turn = _changed_turn(turn, effects=(*turn.effects, effect), drawn_dominoes=drawn)
        return True

    def discard_laid(self) -> tuple[Card, ...]:
        """Put an extra action's cards, which have left the hand, on the discard pile."""
        action = self.turn.actions[-1]
        if type(action) is not ExtraAction:
            return ()
        self.discard(action.cards)
        return action.cards

    def discard(self, cards: tuple[Card, ...]) -> None:
        self.discard_pile = pile_of(cards[::-1] + self.discard_pile._pieces)

    def draw_up(self) -> None:
        player = self.turn.player
        seat = self.seats[player]
        cards = [*seat.hand._cards]
        self.draw(cards, seat.dominoes)
        hand = hand_of(tuple(cards))
        self.seats[player] = seat_of(hand, seat.dominoes, seat.matches, seat.skips, False)

    def draw(self, cards: list[Card], dominoes: tuple[Domino, ...]) -> None:
        """Fill the mover's hand, if they have a domino, as far as the piles allow (U7)."""
        count = self.rules.hand_sizes[self.turn.player] - len(cards)
        if count < 0 or not dominoes:
            count = 0
        # The discards are turned as soon as the foundation is empty, even in mid-draw (U6).
        if count >= len(self.foundation._pieces) and self.discard_pile._pieces:
            self.turn_over(self.turn.number)
            self.turn = _changed_turn(self.turn, turned_over=True)
        if count:
            foundation = self.foundation._pieces
            self.foundation = pile_of(foundation[count:])
            cards += foundation[:count]
            cards.sort(key=ORDER)

    def turn_over(self, counter: int) -> None:
        discards = self.discard_pile._pieces
        turned = self.shuffle(discards, counter) if self.rules.shuffle_on_turnover else None
        self.foundation = pile_of(self.foundation._pieces + (turned or discards[::-1]))
        self.discard_pile = pile_of(())

    def take_domino(self, purpose: str) -> Domino:
        """Draw blind. Chance picks at each draw, so the boneyard's order holds no secret."""
        domino = self.pick_domino(purpose)
        self.boneyard = pile_of(without_domino(self.boneyard._pieces, domino))
        return domino

    def resign(self, seat: int) -> None:
        """Take a seat out of play. If it is the mover, its turn closes with a pass."""
        turn = self.turn
        self.change(seat, resigned=True, skips=0)
        self.turn = _changed_turn(
            turn,
            actions=(*turn.actions, PASS) if seat == turn.player else turn.actions,
            resignations=(*turn.resignations, (seat, len(turn.actions))),
        )

    def skip(self) -> None:
        """Pass for a mover who is skipped or has resigned."""
        turn = self.turn
        if skips := self.seats[turn.player].skips:
            self.change(turn.player, skips=skips - 1)
        self.turn = turn_of(turn.number, turn.player, (PASS,), None, False, (), (), True, ())

    def end_turn(self) -> Turn:
        """Put the turn in the history, give the next seat its turn, and return the old one."""
        turn = self.turn
        self._history = self._history.plus(turn)
        self.turn = NEW_TURNS[(turn.player + self.direction) % self.rules.players][turn.number + 1]
        return turn

    def change(self, seat: int, **fields: Any) -> None:
        self.seats[seat] = _changed_seat(self.seats[seat], **fields)

    # Chance enters by these two alone, which a retelling replaces with what the table saw.

    def shuffle(self, cards: tuple[Card, ...], counter: int) -> tuple[Card, ...]:
        return shuffled(cards, self._origin.seed, "turnover", counter)

    def pick_domino(self, purpose: str) -> Domino:
        spare = self.boneyard._pieces
        return spare[below(len(spare), self._origin.seed, purpose, self.turn.number)]
