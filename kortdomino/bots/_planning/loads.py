"""How far a seat is from finishing: its *load*, in which an average domino counts as 1."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nlargest
from math import hypot, log
from typing import NamedTuple

from kortdomino.bots._planning.matching import Kinds, Matching

# These are estimates; judge a change by simulation.
_KEEPING = 0.6  # keeping cards cuts a wait of t turns for a lucky hand to t to this power
_LONGEST_WAIT = 15
_CLUTTER = 1.5  # the turns that a whole hand of useless cards costs
_PRIOR_HANDS = 10  # a card seen in few hands is taken to be ordinary
_MOST_RUNS = 32


class Tally(NamedTuple):
    """What some sampled hands could match."""

    hands: int
    hits: list[int]
    """For each kind of domino, the hands that matched it."""
    by_card: dict[int, tuple[int, list[int]]]
    """The same two figures, among the hands that held each kind of card."""


def random_hands(cards: Kinds, size: int) -> Iterator[Kinds]:
    """Deal for ever, always alike, and with every card about equally often."""
    rng, deck, size = random.Random(0), list(cards), min(size, len(cards))
    while True:
        rng.shuffle(deck)
        for first in range(0, len(deck) - size + 1, size or 1):
            yield tuple(sorted(deck[first : first + size]))


def tally(matching: Matching, hands: Iterable[Kinds]) -> Tally:
    # One wide int holds a counter for each kind of domino, and a last one for the hands.
    kinds, width = matching.kinds_of_domino, 20
    spread: dict[int, int] = {}
    total, by_card = 0, Counter[int]()
    for hand in hands:
        made = matching.options(hand)[0] | 1 << len(kinds)
        if (ones := spread.get(made)) is None:
            ones = spread[made] = sum([(made >> k & 1) << k * width for k in range(len(kinds) + 1)])
        total += ones
        for card in hand:
            by_card[card] += ones

    def counts(wide: int) -> tuple[int, list[int]]:
        return wide >> len(kinds) * width, [wide >> k * width & (1 << width) - 1 for k in kinds]

    return Tally(*counts(total), {card: counts(wide) for card, wide in by_card.items()})


def turns_to_match(hits: float, hands: float, hand_size: int) -> float:
    """Estimate the turns that a domino takes, from how many fresh hands matched it."""
    wait = -1 / log(1 - (hits + 0.5) / (hands + 1))
    one_card = 1 / hand_size  # even the easiest domino takes this much of a hand
    return min(_LONGEST_WAIT, hypot(min(wait, wait**_KEEPING), one_card))


class Loads:
    """The load of any cards and dominoes, while the cards are dealt as in one tally."""

    def __init__(self, matching: Matching, seen: Tally, hand_size: int, pace: float) -> None:
        self._matching = matching
        self.of_domino = [pace * turns_to_match(hits, seen.hands, hand_size) for hits in seen.hits]
        self.clutter = pace * _CLUTTER / hand_size
        """What a useless card adds, by taking the place of a draw."""
        # For each kind of card and of domino: what holding the one takes off the other's load.
        self._relief = [[0.0] * len(seen.hits) for _ in matching.kinds_of_card]
        for card, (hands, hits) in seen.by_card.items():
            for domino, load in enumerate(self.of_domino):
                usual = _PRIOR_HANDS * seen.hits[domino] / seen.hands
                turns = turns_to_match(hits[domino] + usual, hands + _PRIOR_HANDS, hand_size)
                self._relief[card][domino] = load - pace * turns

    def of(self, kept: Kinds, dominoes: Kinds, *, may_trade: bool = False) -> float:
        """Return the load of some dominoes, with some cards kept and the rest yet to be drawn.

        Each card serves one domino. One that serves none is clutter, unless it may yet be traded.
        """
        load = sum([self.of_domino[domino] for domino in dominoes])
        unserved, least = list(dominoes), 0 if may_trade else -self.clutter
        for card in reversed(kept):
            relief = self._relief[card]
            best = max(unserved, key=relief.__getitem__) if unserved else 0
            gain = relief[best] if unserved and relief[best] > least else least
            if gain > self.clutter / 2:
                unserved.remove(best)
            load -= gain
        return max(load, self.clutter / 2)

    def after_turn(self, hand: Kinds, dominoes: Kinds) -> tuple[float, float | None]:
        """Return the load that a well-played turn leaves a full hand with, which is 0 if it wins.

        The second figure is the load after using up the whole hand, if it can: R13 then gives it
        a new one within the turn.
        """
        runs = self._runs(hand, dominoes)
        if len(runs) == 1:
            return self.of(hand, dominoes, may_trade=True), None
        clutter, everything = self.clutter, (1 << len(hand)) - 1
        best, most = 0, 0.0
        for used, (relief, cleared) in runs.items():
            if cleared.bit_count() == len(dominoes):
                return 0, None
            if (relief := relief + clutter * used.bit_count()) > most and used != everything:
                best, most = used, relief
        load = self.of(hand, dominoes, may_trade=True)
        if best:
            load = min(load, self.of(_without(hand, best), _without(dominoes, runs[best][1])))
        if everything in runs:
            return load, self.of((), _without(dominoes, runs[everything][1]))
        return load, None

    def _runs(self, hand: Kinds, dominoes: Kinds) -> dict[int, tuple[float, int]]:
        """Map the places of the cards used to the most load that they clear, and its places."""
        in_all, options = self._matching.options(hand)
        runs = {0: (0.0, 0)}
        for place, domino in enumerate(dominoes):
            if in_all >> domino & 1:
                load, bit = self.of_domino[domino], 1 << place
                ways = [way for way, made in options if made >> domino & 1][:_MOST_RUNS]
                for used, (relief, cleared) in list(runs.items()):
                    relief += load
                    for way in ways:
                        if not used & way and (
                            used | way not in runs or runs[used | way][0] < relief
                        ):
                            runs[used | way] = relief, cleared | bit
                if len(runs) > _MOST_RUNS:
                    runs = {0: runs[0], **dict(nlargest(_MOST_RUNS, runs.items(), _promise))}
        return runs


def _promise(run: tuple[int, tuple[float, int]]) -> float:
    used, (relief, _) = run
    return relief / (used.bit_count() + 1)


def _without(kinds: Kinds, places: int) -> Kinds:
    return tuple([kind for place, kind in enumerate(kinds) if not places >> place & 1])
