"""The planner's estimate of a seat's chance of winning.

It looks one turn ahead over sampled draws, by sums alone, so a veto makes it optimistic. A card
is held as its values. The constants are rough guesses; judge a change by simulation.
"""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod

import kortdomino as kd

Values = tuple[int, ...]

# Each of these multiplies the chance of winning.
_PER_DOMINO = 0.85  # and again by the chance that a fresh hand matches it
_PER_IDLE_CARD = 0.88  # kept, though it matches nothing, in the place of a draw
_WILD_IN_HAND = 1.9
_LATER_ROUND = 0.35  # nobody else finishing in the round after next
_RIVAL_PACE = 0.55  # to the power of a rival's dominoes: the chance that it finishes next turn
_BEST_WAIT = 0.6  # a turn lost always costs something
_SAMPLES = 40
_WAYS_KEPT = 6


class Outlook:
    """Estimates for one decision. They share their sampled draws, so they compare fairly."""

    def __init__(self, view: kd.View, rng: random.Random) -> None:
        rules = view.rules
        self._hand_size = size = rules.hand_size
        self._values, self._top, self._ease = _survey(rules)
        hidden = [self._values[card] for card in view.hidden_cards]
        # Each card past five doubles the work of judging a hand.
        samples = max(2, _SAMPLES >> max(0, size - 5))
        self._draws = _even_draws(hidden, size, samples, rng)
        rivals = [seat for number, seat in enumerate(view.seats) if number != view.player]
        unbeaten = prod(1 - _RIVAL_PACE ** len(seat.dominoes) for seat in rivals)
        self.next_turn = min(_BEST_WAIT, max(0.1, unbeaten))
        """The chance that nobody else finishes before this seat's next turn."""

    def at_a_glance(self, cards: Sequence[kd.Card], dominoes: Sequence[kd.Domino]) -> float:
        """Judge the pieces that some matches leave, without looking ahead."""
        wilds = sum(_is_wild(self._values[card]) for card in cards)
        ease = prod(self._ease[domino.total] for domino in dominoes)
        return ease * _hand_factor(len(cards), wilds, self.next_turn)

    def after_drawing(
        self, cards: Iterable[kd.Card], dominoes: Sequence[kd.Domino], samples: int | None = None
    ) -> float:
        """Judge filling the hand and then playing it as well as possible."""
        kept = [self._values[card] for card in cards]
        totals = [domino.total for domino in dominoes]
        wanted = self._hand_size - len(kept)
        draws = self._draws[:samples] if wanted else [[]]
        hands = (tuple(sorted(kept + draw[:wanted])) for draw in draws)
        return sum(self._after_best_turn(hand, totals) for hand in hands) / len(draws)

    def _after_best_turn(self, hand: tuple[Values, ...], totals: list[int]) -> float:
        ways, wilds = _ways(hand, self._top)
        # For each set of cards used, as bits: the best ease of the dominoes that it clears.
        cleared = {0: 1.0}
        whole = 1.0
        for total in totals:
            ease = self._ease[total]
            whole *= ease
            for used, so_far in list(cleared.items()):
                for way in ways[total]:
                    if not used & way and cleared.get(used | way, 1) > so_far * ease:
                        cleared[used | way] = so_far * ease
        if whole in cleared.values():
            return 1
        del cleared[0]
        best = whole * _LATER_ROUND * (_WILD_IN_HAND if wilds else 1)  # by trading
        for used, ease in cleared.items():
            left, wild = len(hand) - used.bit_count(), (wilds & ~used).bit_count()
            best = max(best, whole / ease * _hand_factor(left, wild, _LATER_ROUND))
        return min(best, 0.9)


def _is_wild(values: Values) -> bool:
    return len(values) > 2


def _hand_factor(cards: int, wilds: int, waiting: float) -> float:
    if not cards:
        return 1  # an emptied hand is refilled within the turn
    return waiting * _PER_IDLE_CARD ** (cards - wilds) * (_WILD_IN_HAND if wilds else 1)


def _even_draws(
    cards: list[Values], size: int, count: int, rng: random.Random
) -> list[list[Values]]:
    """Sample draws in which every card comes up about equally often in every place."""
    if not cards:
        return [[]]
    draws: list[list[Values]] = []
    while len(draws) < count:
        ring = rng.sample(cards, len(cards))
        steps = rng.sample(range(len(ring)), min(size, len(ring)))
        for first in range(min(len(ring), count - len(draws))):
            draws.append([ring[(first + step) % len(ring)] for step in steps])
    return draws


@lru_cache(maxsize=2**14)
def _ways(hand: tuple[Values, ...], top: int) -> tuple[list[list[int]], int]:
    """Return some subsets of the hand, as bits, for each total; and the wild cards, as bits."""
    sums: list[tuple[int, set[int]]] = [(0, {0})]
    for place, values in enumerate(hand):
        for used, made in sums[:]:
            if more := {a + b for a in made for b in values if a + b <= top}:
                sums.append((used | 1 << place, more))
    wilds = sum(1 << place for place, values in enumerate(hand) if _is_wild(values))
    ways: list[list[int]] = [[] for _ in range(top + 1)]
    for used, made in sorted(sums[1:], key=lambda entry: entry[0].bit_count()):
        for total in made:
            if len(hand) <= 5 or len(ways[total]) < _WAYS_KEPT:
                ways[total].append(used)
    return ways, wilds


@lru_cache(maxsize=64)
def _survey(rules: kd.Rules) -> tuple[dict[kd.Card, Values], int, list[float]]:
    """Return each card's values, the top total, and how easily each total is matched."""
    values = {card: rules.card_values(card) for card in rules.cards}
    top = max(domino.total for domino in rules.dominoes)
    deck = [values[card] for card in rules.cards]
    rng, tries = random.Random(0), 1000 >> max(0, rules.hand_size - 5)
    hits = [0] * (top + 1)
    for _ in range(tries):
        ways, _ = _ways(tuple(sorted(rng.sample(deck, rules.hand_size))), top)
        for total, found in enumerate(ways):
            hits[total] += bool(found)
    return values, top, [_PER_DOMINO * max(0.1, count / tries) for count in hits]
