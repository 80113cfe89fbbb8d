"""Where a player with a perfect memory knows the face-down cards to be (U6)."""

from kortdomino._core.actions import Match, TradeCards
from kortdomino._core.dealing import draw
from kortdomino._core.pieces import Card
from kortdomino._core.view import View

Slot = Card | None
"""A place that holds a card: the card if the whole table knows it, else None."""


class Memory:
    """Follows the cards through a view's history.

    Doing this on demand keeps the bookkeeping out of every move.
    """

    def __init__(self, view: View) -> None:
        opening = view._opening
        self._rules = view.rules
        self._discards: tuple[Slot, ...] = opening.discards
        self.hands: list[list[Slot]] = [[None] * size for size in opening.hand_sizes]
        self.foundation: tuple[Slot, ...] = (None,) * opening.foundation_size
        self.last_shuffled: tuple[Slot, ...] = ()
        self._draw([], 0)

        to_match = [len(seat.dominoes) + len(seat.matches) for seat in view.seats]
        for turn in (*view.history, view.turn):
            hand = self.hands[turn.player]
            for action in turn.actions:
                if isinstance(action, Match | TradeCards):
                    for card in action.cards:
                        hand.remove(card if card in hand else None)
                if isinstance(action, TradeCards):
                    self._discards = action.cards[::-1] + self._discards
                elif isinstance(action, Match):
                    to_match[turn.player] -= 1
                    if to_match[turn.player] and not hand:
                        self._draw(hand, self._rules.hand_size)
            if to_match[turn.player] and turn is not view.turn:
                self._draw(hand, self._rules.hand_size - len(hand))

    def _draw(self, hand: list[Slot], count: int) -> None:
        drawn, self.foundation, self._discards = draw(
            count, self.foundation, self._discards, self._turn_over
        )
        hand += drawn

    def _turn_over(self, discards: tuple[Slot, ...]) -> tuple[Slot, ...]:
        # Shuffling hides nothing if the cards are all alike.
        if self._rules.shuffle_on_turnover and len(set(discards)) > 1:
            self.last_shuffled = discards
            return (None,) * len(discards)
        return discards[::-1]
