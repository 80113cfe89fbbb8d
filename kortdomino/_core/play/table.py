"""The one place where pieces move. Play uses it, and so does the retelling of a history."""

from typing import assert_never

import attrs

from kortdomino._core.chance import below, shuffled
from kortdomino._core.pieces.pieces import (
    ORDER,
    Card,
    Domino,
    in_order,
    without_cards,
    without_domino,
)
from kortdomino._core.pieces.piles import Pile, hand_of, pile_of
from kortdomino._core.play.turns import History, Outcome, Seat, Turn, new_turn, seat_of, turn_of
from kortdomino._core.rules.actions import AnyAction, Match, Pass, TradeCards, TradeDomino
from kortdomino._core.rules.rules import Rules


class Table:
    """A position that is being changed. It checks nothing: that is for the referee."""

    __slots__ = (
        "boneyard",
        "discard_pile",
        "foundation",
        "history",
        "outcome",
        "rules",
        "seats",
        "seed",
        "turn",
    )

    def __init__(
        self,
        rules: Rules,
        seats: tuple[Seat, ...],
        foundation: Pile[Card],
        discard_pile: Pile[Card],
        boneyard: Pile[Domino],
        turn: Turn,
        history: History,
        seed: int,
    ) -> None:
        self.rules, self.seats, self.seed = rules, [*seats], seed
        self.foundation, self.discard_pile, self.boneyard = foundation, discard_pile, boneyard
        self.turn, self.history = turn, history
        self.outcome: Outcome | None = None

    def open(self) -> None:
        """Make ready for the first turn: U6 holds before play too."""
        if not self.foundation and self.discard_pile:
            self.turn_over(0)

    def act(self, action: AnyAction, draw_up: bool = False) -> None:
        """Carry out an action of the mover's, and the draw that R13 gives a used-up hand.

        With `draw_up`, it does that step too, which saves making the seat twice.
        """
        turn = self.turn
        seat = self.seats[turn.player]
        dominoes, matches, new_domino = seat.dominoes, seat.matches, None
        if type(action) is TradeCards:
            cards = without_cards(seat.hand._cards, action.cards)
            self.discard(action.cards)
        elif type(action) is Match:
            cards = without_cards(seat.hand._cards, action.cards)
            dominoes, matches = without_domino(dominoes, action.domino), (*matches, action)
            draw_up = not cards
        elif type(action) is TradeDomino:
            # The draw comes first, so that the old domino cannot come straight back (U8).
            cards, new_domino = [*seat.hand._cards], self.take_domino("boneyard")
            self.boneyard = pile_of(in_order((*self.boneyard._pieces, action.domino)))
            dominoes = in_order((*without_domino(dominoes, action.domino), new_domino))
        elif type(action) is Pass:
            cards = [*seat.hand._cards]
        else:
            assert_never(action)
        actions = (*turn.actions, action) if turn.actions else (action,)
        self.turn = turn_of(turn.number, turn.player, actions, new_domino, turn.turned_over)
        if draw_up:
            self._draw(cards, dominoes)
        self.seats[turn.player] = seat_of(hand_of(tuple(cards)), dominoes, matches)

    def discard(self, cards: tuple[Card, ...]) -> None:
        self.discard_pile = pile_of(cards[::-1] + self.discard_pile._pieces)

    def draw_up(self) -> None:
        player = self.turn.player
        seat = self.seats[player]
        cards = [*seat.hand._cards]
        self._draw(cards, seat.dominoes)
        self.seats[player] = seat_of(hand_of(tuple(cards)), seat.dominoes, seat.matches)

    def _draw(self, cards: list[Card], dominoes: tuple[Domino, ...]) -> None:
        """Fill the mover's hand, if they have a domino, as far as the piles allow (U7)."""
        count = self.rules.hand_size - len(cards) if dominoes else 0
        # The discards are turned as soon as the foundation is empty, even in mid-draw (U6).
        if count >= len(self.foundation._pieces) and self.discard_pile._pieces:
            self.turn_over(self.turn.number)
            self.turn = attrs.evolve(self.turn, turned_over=True)
        if count > 0:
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

    def end_turn(self) -> Turn:
        """Put the turn in the history, give the next seat its turn, and return the old one."""
        turn = self.turn
        self.history = self.history.plus(turn)
        self.turn = new_turn(turn.number + 1, (turn.player + 1) % self.rules.players)
        return turn

    # Chance enters by these two alone, which a retelling replaces with what the table saw.

    def shuffle(self, cards: tuple[Card, ...], counter: int) -> tuple[Card, ...]:
        return shuffled(cards, self.seed, "turnover", counter)

    def pick_domino(self, purpose: str) -> Domino:
        spare = self.boneyard._pieces
        return spare[below(len(spare), self.seed, purpose, self.turn.number)]
