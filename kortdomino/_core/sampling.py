"""Inventing a whole game that fits a view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from kortdomino._core.chance import as_seed, shuffled
from kortdomino._core.game import Game
from kortdomino._core.memory import Memory
from kortdomino._core.origin import Origin
from kortdomino._core.pieces import Card, in_order
from kortdomino._core.piles import Pile, hand_of
from kortdomino._core.turns import Seat
from kortdomino._core.view import View
from kortdomino._errors import VariantError, quoted

_FAIR_TRIES = 100


def sample_game(view: View, *, seed: int | None = None) -> Game:
    """Return a full game that fits a view, with the hidden cards dealt afresh, for search.

    What the table has seen stays where it is: a pile turned over unshuffled keeps its order, and
    cards drawn from it stay with whoever drew them. After a shuffled turnover, the foundation
    holds only cards of that pile. A player in the middle of a turn has a match to play. Nothing
    else is inferred, such as what a player's choices hint at.

    The game cannot be saved, since no deal leads to it.

    Args:
        view: From `Game.view`.
        seed: Decides the hidden cards and the new game's chance.
    """
    if not isinstance(view, View):
        raise TypeError(f"expected a View, from game.view(seat), not {quoted(view)}")
    seed = as_seed(seed)
    hands, foundation = _Unknowns(view, seed).place()
    return Game(
        rules=view.rules,
        seats=tuple(
            Seat(hand_of(hand), seat.dominoes, seat.matches)
            for hand, seat in zip(hands, view.seats, strict=True)
        ),
        foundation=Pile(foundation),
        discard_pile=view.discard_pile,
        boneyard=Pile(view.hidden_dominoes),
        turn=view.turn,
        history=view._history,
        outcome=view.outcome,
        origin=Origin(seed, view._opening, None, is_sampled=True),
    )


_Layout = tuple[list[tuple[Card, ...]], list[Card]]


class _Unknowns:
    """The cards whose place a viewer does not know, and the places that they could fill."""

    def __init__(self, view: View, seed: int) -> None:
        memory = Memory(view)
        self.view, self.seed, self.mover = view, seed, view.turn.player
        self.hands = [[card for card in hand if card] for hand in memory.hands]
        self.foundation = [card for card in memory.foundation if card]
        self.cards = Counter([*view.hidden_cards, *view.hand])
        if view.player is not None:
            self.hands[view.player] = list(view.hand)
        for known in (*self.hands, self.foundation):
            self.cards -= Counter(known)
        shuffled_in = Counter(card for card in memory.last_shuffled if card)
        self.foundation_cards = shuffled_in or self.cards

    def place(self) -> _Layout:
        for attempt in range(_FAIR_TRIES):
            if layout := self._try(attempt, ()):
                return layout
        # The mover's match is a rare one, so plant it.
        cards = shuffled(list(self.cards), self.seed, "sample-match")
        top = max(domino.total for domino in self.view.seats[self.mover].dominoes)
        for size in range(
            1, self.view.seats[self.mover].hand_size + 1 - len(self.hands[self.mover])
        ):
            for planted in self._choices(cards, size, top, ()):
                if self._mover_can_match(planted) and (layout := self._try(0, planted)):
                    return layout
        names = " + ".join(hook.variant for hook in self.view.rules._vetoes)
        raise VariantError(f"no hand fits this view: a veto of {names} has changed its answer")

    def _try(self, attempt: int, planted: tuple[Card, ...]) -> _Layout | None:
        """Deal at random, after giving the mover `planted`. Return None if it does not fit."""
        view, cards = self.view, self.cards - Counter(planted)
        candidates = list((cards & self.foundation_cards).elements())
        gaps = view.foundation_size - len(self.foundation)
        if gaps > len(candidates):
            return None
        face_down = shuffled(candidates, self.seed, "sample-foundation", attempt)[:gaps]
        rest = list((cards - Counter(face_down)).elements())
        stock = iter(shuffled(rest, self.seed, "sample-hands", attempt))
        hands = []
        for number, seat in enumerate(view.seats):
            hand = self.hands[number] + list(planted if number == self.mover else ())
            hands.append(in_order([*hand, *islice(stock, seat.hand_size - len(hand))]))
        dominoes = view.seats[self.mover].dominoes
        if view.turn.actions and not view.rules._can_match(dominoes, hands[self.mover]):
            return None
        return hands, [*self.foundation, *face_down]

    def _mover_can_match(self, planted: tuple[Card, ...]) -> bool:
        hand = in_order([*self.hands[self.mover], *planted])
        return self.view.rules._can_match(self.view.seats[self.mover].dominoes, hand)

    def _choices(
        self, cards: Sequence[Card], size: int, pips: int, chosen: tuple[Card, ...]
    ) -> Iterator[tuple[Card, ...]]:
        """Yield each choice of `size` unknown cards whose lowest sum is at most `pips`."""
        if len(chosen) == size:
            yield chosen
            return
        for place, card in enumerate(cards):
            values = self.view.rules.card_values(card)
            if values and values[0] <= pips and chosen.count(card) < self.cards[card]:
                yield from self._choices(cards[place:], size, pips - values[0], (*chosen, card))
