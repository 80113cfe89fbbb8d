"""Where a player with a perfect memory knows the face-down cards to be (U6)."""

from collections import Counter
from collections.abc import Iterable

from kortdomino._core.actions import Match, TradeCards
from kortdomino._core.dealing import draw
from kortdomino._core.pieces import Card
from kortdomino._core.view import View


class Lot:
    """Cards that were shuffled together, and have not been seen since."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = Counter(cards)


Slot = Card | Lot
"""A place that holds a card: the card if it is known, else the lot that it came from."""


class Memory:
    """Follows the cards through a view's history.

    Doing this on demand keeps the bookkeeping out of every move.
    """

    def __init__(self, view: View) -> None:
        opening = view._opening
        dealt = Lot(opening.cards_in_play)
        dealt.cards -= Counter(opening.discards)
        self._rules = view.rules
        self._discards: tuple[Slot, ...] = opening.discards
        self.hands: list[list[Slot]] = [[dealt] * size for size in opening.hand_sizes]
        self.foundation: tuple[Slot, ...] = (dealt,) * opening.foundation_size
        self._draw([], 0)
        self._follow(view)
        if view.player is not None:
            self._show(self.hands[view.player], view.hand)
            self.hands[view.player] = list(view.hand)

    def _follow(self, view: View) -> None:
        to_match = [len(seat.dominoes) + len(seat.matches) for seat in view.seats]
        for turn in (*view.history, view.turn):
            hand = self.hands[turn.player]
            for action in turn.actions:
                if isinstance(action, TradeCards):
                    self._show(hand, action.cards)
                    self._discards = action.cards[::-1] + self._discards
                elif isinstance(action, Match):
                    self._show(hand, action.cards)
                    to_match[turn.player] -= 1
                    if to_match[turn.player] and not hand:
                        self._draw(hand, self._rules.hand_size)
            if to_match[turn.player] and turn is not view.turn:
                self._draw(hand, self._rules.hand_size - len(hand))

    def _show(self, hand: list[Slot], cards: Iterable[Card]) -> None:
        """Take cards that have been seen out of a hand, and out of their lots."""
        for card in cards:
            if card in hand:
                hand.remove(card)
                continue
            lot, *others = dict.fromkeys(
                slot for slot in hand if isinstance(slot, Lot) and slot.cards[card]
            )
            for other in others:
                self._merge(other, lot)
            hand.remove(lot)
            lot.cards[card] -= 1

    def _merge(self, old: Lot, into: Lot) -> None:
        """Forget which of two lots is which, since a copy of a card could have come from either."""
        into.cards += old.cards
        for hand in self.hands:
            hand[:] = [into if slot is old else slot for slot in hand]
        self.foundation = tuple(into if slot is old else slot for slot in self.foundation)

    def _draw(self, hand: list[Slot], count: int) -> None:
        drawn, self.foundation, self._discards = draw(
            count, self.foundation, self._discards, self._turn_over
        )
        hand += drawn

    def _turn_over(self, discards: tuple[Slot, ...]) -> tuple[Slot, ...]:
        if self._rules.shuffle_on_turnover:
            return (Lot(card for card in discards if isinstance(card, Card)),) * len(discards)
        return discards[::-1]
