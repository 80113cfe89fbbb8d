"""Inventing a whole game that fits a view."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, zip_longest

import attrs

from kortdomino._common.limits import expect
from kortdomino._common.seeds import as_seed, derived_seed
from kortdomino._core.game import Game, game_on
from kortdomino._core.live_play import LivePlay
from kortdomino._core.pieces.hand import make_hand
from kortdomino._core.pieces.pieces import Card, in_order
from kortdomino._core.pieces.pile import make_pile
from kortdomino._core.randomness import shuffled
from kortdomino._core.replay.replay import Replay
from kortdomino._core.replay.unseen_cards import Batch, UnseenCard
from kortdomino._core.rules.settings import highest_value
from kortdomino._core.view import View
from kortdomino._errors import RulesError, VariantError

# The searches are bounded by counts and not by the clock, so that a seed repeats them.
_TRACING_TRIES = 2
_RANDOM_TRIES = 100
_RANDOM_WORK = 30_000  # choices of cards and domino, over all the random deals
_SEARCH_WORK = 40_000  # the same, in the search that follows them
_SEARCH_STEPS = 400_000  # cards that the search considers adding to a choice


def sample_game(view: View, *, seed: int | None = None) -> Game:
    """Invent a whole game that fits a view, so that a bot can try moves without cheating.

    The cards that the viewer cannot see are dealt again at random, in a way that fits the history.

    Cards that everyone could follow stay where they are. These are open hands, cards taken from the
    discard pile, and the cards of a pile that was turned over without a shuffle. If the pile was
    shuffled, its cards go only to the foundation and to seats that drew from it. A player in the
    middle of a turn is given a match to play.

    Nothing is guessed from the players' choices. A view does not remember its own earlier hands, so
    a hand that the viewer swapped away is dealt again too.

    >>> view = kd.new_game(seed=7).view(0)
    >>> kd.sample_game(view, seed=1).view(0) == view
    True

    Args:
        view: From `Game.view` or `load_view`.
        seed: Decides the hidden cards, and all later randomness in the new game.

    Returns:
        A game that you can play on. It cannot be saved, since no deal leads to it.

    Raises:
        VariantError: Another seat is in the middle of a turn, and a variant allows so few matches
            that no hand could be found for it.
    """
    expect(view, View)
    seed = as_seed(seed)
    if view.rules.shuffle_on_turnover and view.rules._has_copies:
        # Tracing each card to one shuffle is a bounded search, which may find nothing.
        for attempt in range(_TRACING_TRIES):
            with suppress(RulesError, VariantError):
                return _Dealer(view, seed, derived_seed(seed, "sample-trace", attempt)).game()
    return _Dealer(view, seed, None).game()


_Place = Batch | Card
"""What is known of one card in a hand or a pile: the card itself, or the batch that it is from."""
_Planted = tuple[tuple[_Place, Card], ...]
"""Cards that the mover must be dealt, each with the place in the hand that it fills."""


class _Dealer:
    """Replays a view's history, and then deals a card from the right batch to each unseen place."""

    def __init__(self, view: View, seed: int, tracing_seed: int | None) -> None:
        self.view, self.seed, self.steps = view, seed, 0
        replay = Replay(view._public_record(), tracing_seed)
        replay.play_all()
        for number, seat in enumerate(view.seats):
            replay.show(number, view.hand if number == view.player else seat.hand or ())
        self.table = replay.table
        self.places = _places(self.table.mover.hand)
        self.dominoes = tuple(dict.fromkeys(view.dominoes_to_match(view.turn.player)))

    def game(self) -> Game:
        """Deal until a mover who is in the middle of a turn has a match to go on with."""
        view, turn = self.view, self.view.turn
        if view.is_over or not turn.actions or not _batches_in(self.places):
            return self._deal(0, ())
        # A resignation since the last match may have changed what `veto_action` allows.
        is_unsure = bool(turn.resignations) and turn.resignations[-1][1] == len(turn.actions)
        if is_unsure and view.rules._hooks.veto_action:
            return self._deal(0, ())
        cost = 2 ** len(self.places) * len(self.dominoes)
        for attempt in range(min(_RANDOM_TRIES, 1 + _RANDOM_WORK // cost)):
            if (game := self._deal(attempt, ())).legal_actions().matches:
                return game
        for planted in islice(self._search_for_matches(), 1 + _SEARCH_WORK // max(cost, 40)):
            if (game := self._deal(0, planted)).legal_actions().matches:
                return game
        hooks = view.rules._hooks
        names = " + ".join(dict.fromkeys(h.variant for h in hooks.veto_match + hooks.veto_action))
        cause = f"a veto of {names} has changed its mind, or allows" if names else "the rules allow"
        raise VariantError(f"no hand was found to fit this view: {cause} very few matches")

    def _deal(self, attempt: int, planted: _Planted) -> Game:
        """Deal at random, after giving the mover the planted cards."""
        table = self.table
        hands, foundation = [_places(seat.hand) for seat in table.seats], _places(table.foundation)
        for place, card in planted:
            hands[table.turn.player].remove(place)
            hands[table.turn.player].append(card)
        stocks: dict[Batch, Iterator[Card]] = {}
        for number, batch in enumerate(_batches_in(chain(*hands, foundation))):
            taken = Counter(card for place, card in planted if place is batch)
            cards = in_order((batch.unshown - taken).elements())
            stocks[batch] = iter(shuffled(cards, self.seed, f"sample-{number}", attempt))

        def filled(places: Iterable[_Place]) -> list[Card]:
            return [next(stocks[place]) if isinstance(place, Batch) else place for place in places]

        seats = [
            attrs.evolve(seat, hand=make_hand(in_order(filled(hand))))
            for seat, hand in zip(table.seats, hands, strict=True)
        ]
        dealt = attrs.evolve(table, seats=seats, foundation=make_pile(tuple(filled(foundation))))
        return game_on(dealt, LivePlay(self.seed, self.view._opening, is_sampled=True))

    def _search_for_matches(self) -> Iterator[_Planted]:
        """Search for cards that make a match for the mover, when random deals have found none."""
        rules = self.view.rules
        options = [
            (place, card)
            for place in dict.fromkeys(self.places)
            for card in (+place.unshown if isinstance(place, Batch) else [place])
            if rules.card_values(card)
        ]
        in_any_order = shuffled(options, self.seed, "sample-match")
        top = highest_value(map(rules.domino_values, self.dominoes))
        # All sizes at once: a veto may rule out every small choice, or every large one.
        sizes = range(1, len(self.places) + 1)
        searches = [self._choices(in_any_order, size, top, ()) for size in sizes]
        work = 0
        for planted in filter(None, chain.from_iterable(zip_longest(*searches))):
            cards = [card for _, card in planted]
            if any(rules.is_match(domino, cards) for domino in self.dominoes):
                yield planted
            work += len(self.dominoes)
            if work > _SEARCH_WORK:
                return

    def _choices(
        self, options: _Planted, size: int, room: int, chosen: _Planted
    ) -> Iterator[_Planted]:
        """Yield each choice of `size` cards that the mover could hold, and whose sum has room."""
        if len(chosen) == size:
            yield chosen
            return
        rules = self.view.rules
        for start, (place, card) in enumerate(options):
            self.steps += 1
            if self.steps > _SEARCH_STEPS:
                return
            least = rules.card_values(card)[0] if rules._matcher.only_adds else 0
            copies = place.unshown[card] if isinstance(place, Batch) else len(self.places)
            if least > room or chosen.count((place, card)) >= copies:
                continue
            if sum(other is place for other, _ in chosen) < self.places.count(place):
                more = (*chosen, (place, card))
                yield from self._choices(options[start:], size, room - least, more)


def _places(cards: Iterable[Card]) -> list[_Place]:
    return [card.batch if isinstance(card, UnseenCard) else card for card in cards]


def _batches_in(places: Iterable[_Place]) -> list[Batch]:
    return [place for place in dict.fromkeys(places) if isinstance(place, Batch)]
