"""Where a player with a perfect memory knows the face-down cards to be (U6)."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import cast

from kortdomino._core.knowledge.unseen_cards import UnseenCards
from kortdomino._core.pieces.pieces import Card, Domino, without_all
from kortdomino._core.pieces.piles import hand_of, pile_of
from kortdomino._core.play.origin import Opening, Origin
from kortdomino._core.play.table import Table
from kortdomino._core.play.turns import NEW_TURNS, History, Seat, Turn, moves_in
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.reading import as_action
from kortdomino._core.rules.rules import Rules


class Memory(Table):
    """A table on which a history is played again, with stand-ins for the cards that nobody saw.

    Doing this on demand keeps the bookkeeping out of every move.
    """

    def __init__(self, rules: Rules, opening: Opening, seed: int | None = None) -> None:
        self.unseen = UnseenCards(opening.cards_in_play, seed)
        face_down = Counter(opening.cards_in_play) - Counter(opening.discards)
        dealt = iter(self.unseen.shuffle(face_down.elements()))
        pieces = zip(opening.hand_sizes, opening.dominoes, strict=True)
        self.rules, self._origin = rules, Origin(0, opening, None, is_sampled=True)
        self.seats = [
            Seat(hand_of(tuple(islice(dealt, size))), dominoes, ()) for size, dominoes in pieces
        ]
        self.foundation = pile_of(tuple(dealt))
        self.discard_pile, self.boneyard = pile_of(opening.discards), pile_of(opening.boneyard)
        self.turn, self._history = NEW_TURNS[opening.player][1], History()
        self.direction, self.outcome = 1, None
        self.blind_draws: list[Domino] = []
        self.open()

    def follow(self, history: Iterable[Turn], current: Turn) -> None:
        for turn in history:
            self.follow_moves(turn)
            if not (turn.skipped or self.seats[turn.player].resigned):
                for effect in turn.effects:
                    self.apply(cast(AnyEffect, effect))
                self.discard_laid()
                self.draw_up()
            self.end_turn()
        self.follow_moves(current)

    def follow_moves(self, turn: Turn) -> None:
        self.blind_draws = [turn.new_domino] if turn.new_domino else []
        self.blind_draws += turn.drawn_dominoes
        if turn.skipped:
            self.skip()
        for move in moves_in(turn):
            if isinstance(move, int):
                self.resign(move)
            else:
                cards = move._parts()[3]
                self.show(turn.player, cards)
                self.act(
                    as_action(move, self.rules), without_all(self.seats[turn.player].hand, cards)
                )

    def show(self, seat: int, cards: Iterable[Card]) -> None:
        """Learn that a seat holds these cards."""
        self.change(seat, hand=hand_of(self.unseen.show(self.seats[seat].hand, cards)))

    def shuffle(self, cards: tuple[Card, ...], counter: int) -> tuple[Card, ...]:
        return self.unseen.shuffle(cards)

    def pick_domino(self, purpose: str) -> Domino:
        return self.blind_draws.pop(0)
