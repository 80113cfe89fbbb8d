"""Keeping track of face-down cards while a history is replayed.

Nobody knows the order of shuffled cards, but everyone knows which cards were shuffled together.
So each face-down card is an `UnseenCard` that belongs to a `Batch`: the deal, or a discard pile
that was shuffled. When a player shows a card, it takes the place of an unseen one in their hand.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import inf
from typing import TypeVar

from kortdomino._core.pieces.pieces import ALL_CARDS, Card, in_order
from kortdomino._core.randomness import picked
from kortdomino._errors import RulesError

T = TypeVar("T")

_SEARCH_STEPS = 10_000  # for mending one wrong guess
_RANDOM_STEP_EVERY = 10


class Batch:
    """Some cards that were shuffled together."""

    def __init__(self) -> None:
        self.unshown = Counter[Card]()


class UnseenCard(Card):
    """Stands in for one card of a batch. It sorts after every real card."""

    __setattr__ = object.__setattr__
    _order = len(ALL_CARDS)

    batch: Batch
    shown_as: Card | None = None
    # The rest is for `_correct_guesses`. Time is counted in calls of `UnseenCards.show`.
    same_hand: list["UnseenCard"] | None = None
    held_from = 0
    held_until = inf

    def __new__(cls, batch: Batch) -> "UnseenCard":
        unseen = object.__new__(cls)
        unseen.batch = batch
        return unseen


class UnseenCards:
    """Makes the stand-ins for one replay, and works out which of them each shown card was.

    If the game has several copies of a card, a shown one may have come from either of two batches.
    With a seed, one possibility is picked that fits the whole history. Without a seed the batches
    of such a game are treated as one, which is enough to count the cards.
    """

    def __init__(self, cards_in_play: Sequence[Card], seed: int | None = None) -> None:
        has_copies = len(set(cards_in_play)) < len(cards_in_play)
        self._only_batch = Batch() if has_copies and seed is None else None
        self._seed, self._picks, self._clock = seed, 0, 0
        self._shown: defaultdict[Card, list[UnseenCard]] = defaultdict(list)

    def shuffle(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Return a stand-in for each of some cards that go face down in an unknown order."""
        batch, hidden = self._only_batch or Batch(), list(cards)
        batch.unshown.update(hidden)
        return tuple([UnseenCard(batch) for _ in hidden])

    def show(self, hand: Iterable[Card], cards: Iterable[Card]) -> tuple[Card, ...]:
        """Return a hand with these cards in place of stand-ins, or raise `RulesError`."""
        rest, shown = list(hand), list(cards)
        unseen = [card for card in rest if isinstance(card, UnseenCard)]
        self._note_held_together(unseen)
        for card in shown:
            rest.remove(card if card in rest else self._identify(card, unseen))
        return in_order(shown + rest)

    def _identify(self, card: Card, unseen: list[UnseenCard]) -> UnseenCard:
        """Decide which of a hand's stand-ins a card was, and take that one off the list."""
        if not unseen:
            raise RulesError(f"the hand is said to hold {card}, but all its cards are known")
        chosen = self._pick([each for each in unseen if each.batch.unshown[card] > 0] or unseen)
        unseen.remove(chosen)
        chosen.shown_as, chosen.held_until = card, self._clock
        chosen.batch.unshown[card] -= 1
        self._shown[card].append(chosen)
        if chosen.batch.unshown[card] < 0:
            self._correct_guesses(card)
        return chosen

    def _note_held_together(self, unseen: list[UnseenCard]) -> None:
        self._clock += 1
        same_hand = next((each.same_hand for each in unseen if each.same_hand), [])
        for each in unseen:
            if each.same_hand is None:
                each.same_hand, each.held_from = same_hand, self._clock
                same_hand.append(each)

    def _correct_guesses(self, card: Card) -> None:
        """Mend a wrong guess: a batch has given more copies of a card than it had.

        Two stand-ins that were in one hand at the same time can change places. This is a local
        search (min-conflicts), and its steps are counted so that a seed repeats it.
        """
        suspects, steps_left = [card], 0 if self._seed is None else _SEARCH_STEPS
        while misfits := [
            each
            for suspect in suspects
            for each in self._shown[suspect]
            if each.batch.unshown[suspect] < 0
        ]:
            if not steps_left:
                raise RulesError(f"the hand is said to hold {card}, but that card is elsewhere")
            steps_left -= 1
            misfit = self._pick(misfits)
            others = [
                other
                for other in misfit.same_hand or ()
                if other.held_from <= misfit.held_until and misfit.held_from <= other.held_until
            ]
            if steps_left % _RANDOM_STEP_EVERY:
                costs = [_cost_of_swapping(misfit, other) for other in others]
                others = [o for o, cost in zip(others, costs, strict=True) if cost == min(costs)]
            _swap(misfit, other := self._pick(others))
            involved = dict.fromkeys(each.shown_as for each in [*misfits, other])
            suspects = [each for each in involved if each is not None]

    def _pick(self, choices: Sequence[T]) -> T:
        if self._seed is None or len(choices) == 1:
            return choices[0]
        self._picks += 1
        return picked(choices, self._seed, "sample-trace", self._picks)


def _cost_of_swapping(one: UnseenCard, other: UnseenCard) -> float:
    """Count the two cards that the other's batch could not give. A swap in vain costs most."""
    if one.batch is other.batch or one.shown_as is other.shown_as:
        return inf
    pairs = (one.shown_as, other.batch), (other.shown_as, one.batch)
    return sum(card is not None and batch.unshown[card] <= 0 for card, batch in pairs)


def _swap(one: UnseenCard, other: UnseenCard) -> None:
    for each, new_batch in (one, other.batch), (other, one.batch):
        if each.shown_as is not None:
            each.batch.unshown[each.shown_as] += 1
            new_batch.unshown[each.shown_as] -= 1
        each.batch = new_batch
    one.held_from, other.held_from = other.held_from, one.held_from
