"""Inventing a whole game that fits a view."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from kortdomino._common.seeds import as_seed
from kortdomino._core.chance import shuffled
from kortdomino._core.game import Game
from kortdomino._core.knowledge.memory import Lot, Memory
from kortdomino._core.knowledge.view import View
from kortdomino._core.pieces.pieces import Card, in_order
from kortdomino._core.pieces.piles import Pile, hand_of
from kortdomino._core.play.origin import Origin
from kortdomino._core.play.referee import list_actions
from kortdomino._core.play.turns import Seat
from kortdomino._errors import VariantError, quoted

_FAIR_TRIES = 100


def sample_game(view: View, *, seed: int | None = None) -> Game:
    """Return a full game that fits a view, with the hidden cards dealt afresh, for search.

    What the table has seen stays where it is: a pile turned over unshuffled keeps its order, and
    cards drawn from it stay with whoever drew them. The cards of a shuffled pile go only to the
    foundation and to seats that drew from it, though copies from several decks can blur that. A
    player in the middle of a turn has a match to play. Nothing else is inferred, such as what a
    player's choices hint at.

    The game cannot be saved, since no deal leads to it.

    Args:
        view: From `Game.view`.
        seed: Decides the hidden cards and the new game's chance.
    """
    if not isinstance(view, View):
        raise TypeError(f"expected a View, from game.view(seat), not {quoted(view)}")
    seed = as_seed(seed)
    hands, foundation = _Dealer(view, seed).place()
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
_Planted = tuple[tuple[Lot, Card], ...]


class _Dealer:
    """Fills the places that a viewer cannot see, each from its own lot."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self.seed, self.memory = view, seed, Memory(view.rules, view._opening)
        self.memory.follow(view.history, view.turn)
        if view.player is not None:
            self.memory.show(view.player, view.hand)
        self.mover = view.turn.player
        self.mover_slots = self.memory.seats[self.mover].hand

    def place(self) -> _Layout:
        for attempt in range(_FAIR_TRIES):
            hands, foundation = self._deal(attempt, ())
            if not self.view.turn.actions or self._mover_can_match(hands[self.mover]):
                return hands, foundation
        return self._deal(0, self._rare_match())

    def _deal(self, attempt: int, planted: _Planted) -> _Layout:
        """Deal at random, after giving the mover the planted cards."""
        hands, foundation = [list(seat.hand) for seat in self.memory.seats], self.memory.foundation
        for lot, card in planted:
            hands[self.mover][hands[self.mover].index(lot)] = card
        stocks = {}
        for number, lot in enumerate(_lots_in(chain(*hands, foundation))):
            cards = lot.cards - Counter(card for source, card in planted if source is lot)
            stock = shuffled(in_order(cards.elements()), self.seed, f"sample-{number}", attempt)
            stocks[lot] = iter(stock)

        def filled(slots: Iterable[Card]) -> list[Card]:
            return [next(stocks[slot]) if isinstance(slot, Lot) else slot for slot in slots]

        return [in_order(filled(hand)) for hand in hands], filled(foundation)

    def _mover_can_match(self, cards: Iterable[Card]) -> bool:
        dominoes = self.view.seats[self.mover].dominoes
        return bool(
            list_actions(self.view.rules, in_order(cards), dominoes, self.view.turn, 0).matches
        )

    def _rare_match(self) -> _Planted:
        """Search for cards that give the mover a match, when chance has not."""
        known = [slot for slot in self.mover_slots if not isinstance(slot, Lot)]
        options = [(lot, card) for lot in _lots_in(self.mover_slots) for card in lot.cards]
        in_any_order = shuffled(options, self.seed, "sample-match")
        top = max(domino.total for domino in self.view.seats[self.mover].dominoes)
        # All sizes at once: a veto may rule out every small choice, or every large one.
        sizes = range(1, len(self.mover_slots) - len(known) + 1)
        searches = [self._choices(in_any_order, size, top, ()) for size in sizes]
        for planted in filter(None, chain.from_iterable(zip_longest(*searches))):
            if self._mover_can_match([*known, *(card for _, card in planted)]):
                return planted
        names = " + ".join(hook.variant for hook in self.view.rules._hooks.veto_match)
        raise VariantError(f"no hand fits this view: a veto of {names} has changed its answer")

    def _choices(
        self, options: _Planted, size: int, pips: int, chosen: _Planted
    ) -> Iterator[_Planted]:
        """Yield each choice of `size` cards that the mover could hold, worth `pips` or less."""
        if len(chosen) == size:
            yield chosen
            return
        for place, (lot, card) in enumerate(options):
            values = self.view.rules.card_values(card)
            if not values or values[0] > pips or chosen.count((lot, card)) >= lot.cards[card]:
                continue
            if sum(source is lot for source, _ in chosen) < self.mover_slots.count(lot):
                more = (*chosen, (lot, card))
                yield from self._choices(options[place:], size, pips - values[0], more)


def _lots_in(slots: Iterable[Card]) -> list[Lot]:
    return list(dict.fromkeys(slot for slot in slots if isinstance(slot, Lot)))
