"""Where a player with a perfect memory knows the face-down cards to be (U6)."""

from collections import Counter
from collections.abc import Iterable
from typing import cast

from kortdomino._core.pieces.pieces import ALL_CARDS, Card, Domino, in_order, without_all
from kortdomino._core.pieces.piles import hand_of, pile_of
from kortdomino._core.play.origin import Opening, Origin
from kortdomino._core.play.table import Table
from kortdomino._core.play.turns import NEW_TURNS, History, Seat, Turn, moves_in
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.reading import as_action
from kortdomino._core.rules.rules import Rules


class Lot(Card):
    """Stands in for any of some cards that were shuffled together, and not seen since."""

    __slots__ = ("cards",)
    cards: Counter[Card]

    def __new__(cls, cards: Iterable[Card]) -> "Lot":
        lot = object.__new__(cls)
        object.__setattr__(lot, "cards", Counter(cards))
        object.__setattr__(lot, "_order", len(ALL_CARDS))
        return lot


class Memory(Table):
    """A table on which a history is played again, with a `Lot` for each card that nobody saw.

    Doing this on demand keeps the bookkeeping out of every move.
    """

    def __init__(self, rules: Rules, opening: Opening) -> None:
        dealt = Lot((Counter(opening.cards_in_play) - Counter(opening.discards)).elements())
        pieces = zip(opening.hand_sizes, opening.dominoes, strict=True)
        self.rules, self._origin = rules, Origin(0, opening, None, is_sampled=True)
        self.seats = [Seat(hand_of((dealt,) * size), dominoes, ()) for size, dominoes in pieces]
        self.foundation = pile_of((dealt,) * opening.foundation_size)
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
        """Learn that a seat holds these cards: each takes the place of the lot that it was in."""
        unshown, shown = list(self.seats[seat].hand), []
        for card in cards:
            source = card
            if card not in unshown:
                lots = dict.fromkeys(s for s in unshown if isinstance(s, Lot) and s.cards[card])
                source, *others = lots
                for other in others:
                    self._merge(other, source)
                    unshown = list(_replaced(unshown, other, source))
                source.cards[card] -= 1
            unshown.remove(source)
            shown.append(card)
        self.change(seat, hand=hand_of(in_order(shown + unshown)))

    def _merge(self, old: Lot, into: Lot) -> None:
        """Forget which of two lots is which, since a copy of a card could have come from either."""
        into.cards.update(old.cards)
        for number, seat in enumerate(self.seats):
            self.change(number, hand=hand_of(_replaced(seat.hand, old, into)))
        self.foundation = pile_of(_replaced(self.foundation, old, into))

    def shuffle(self, cards: tuple[Card, ...], counter: int) -> tuple[Card, ...]:
        return (Lot(cards),) * len(cards)

    def pick_domino(self, purpose: str) -> Domino:
        return self.blind_draws.pop(0)


def _replaced(cards: Iterable[Card], old: Card, new: Card) -> tuple[Card, ...]:
    return tuple([new if card is old else card for card in cards])
