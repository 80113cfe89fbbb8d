"""How far a seat is from finishing: its *load*, in which an average domino counts as 1."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from math import hypot, log
from typing import NamedTuple

from kortdomino.bots._planning.matching import BitSet, Kinds, Matching

_LARGE_LOAD = 3.0  # above this a seat goes faster, since each of its hands can try many dominoes
_LEAST_WEIGHT_OF_EXCESS = 0.25

# These three are estimates. Judge a change with `tests/benchmarks/planner.py greedy`.
_WAIT_EXPONENT = 0.6  # keeping useful cards cuts a wait of t turns to t to this power
_LONGEST_WAIT = 15
_TURNS_LOST_TO_A_USELESS_HAND = 1.5
_PRIOR_HANDS = 10  # a card seen in few hands is taken to be ordinary
_MOST_RUNS = 32


class Hits(NamedTuple):
    """What some sampled hands could match."""

    hands: int
    by_domino: list[int]
    """For each kind of domino, how many of those hands could match it."""


class Tally(NamedTuple):
    overall: Hits
    by_card: dict[int, Hits]
    """The same, among the hands that held each kind of card."""


class LoadsAfterTurn(NamedTuple):
    """What a hand can make of one turn."""

    with_cards_left: float
    """The load after its best turn that keeps some cards. It is 0 if it can finish."""
    with_new_hand: float | None = None
    """The load after using up every card, if it can. It then gets a new hand at once (R13)."""


def random_hands(cards: Kinds, size: int) -> Iterator[Kinds]:
    """Deal for ever, always alike, and with every card about equally often."""
    rng, deck, size = random.Random(0), list(cards), min(size, len(cards))
    while True:
        rng.shuffle(deck)
        for first in range(0, len(deck) - size + 1, size or 1):
            yield tuple(sorted(deck[first : first + size]))


def tally(matching: Matching, hands: Iterable[Kinds]) -> Tally:
    rows: list[list[int]] = []  # for each hand, a 1 for each kind of domino that it can match
    rows_by_card = defaultdict(list)
    for hand in hands:
        matchable = matching.options(hand).dominoes
        rows.append(row := [matchable >> domino & 1 for domino in matching.kinds_of_domino])
        for card in hand:
            rows_by_card[card].append(row)

    def hits_in(rows: list[list[int]]) -> Hits:
        return Hits(len(rows), [sum(column) for column in zip(*rows, strict=True)])

    return Tally(hits_in(rows), {card: hits_in(own) for card, own in rows_by_card.items()})


def turns_to_match(hits: float, hands: float, hand_size: int) -> float:
    """Estimate the turns that a domino takes, from how many fresh hands could match it."""
    wait = -1 / log(1 - (hits + 0.5) / (hands + 1))
    one_card = 1 / hand_size  # even the easiest domino takes this much of a hand
    return min(_LONGEST_WAIT, hypot(min(wait, wait**_WAIT_EXPONENT), one_card))


class Loads:
    """The load of any cards and dominoes, while the cards are dealt as in one tally."""

    def __init__(
        self, matching: Matching, seen: Tally, hand_size: int, pace: float, weight_of_excess: float
    ) -> None:
        """`weight_of_excess` is what each unit of load above `_LARGE_LOAD` counts as."""

        def load_for(hits: float, hands: int) -> float:
            return pace * turns_to_match(hits, hands, hand_size)

        overall = seen.overall
        self._matching, self._weight_of_excess = matching, weight_of_excess
        self._of_domino = [load_for(hits, overall.hands) for hits in overall.by_domino]
        self.of_useless_card = pace * _TURNS_LOST_TO_A_USELESS_HAND / hand_size
        """What a useless card adds, by taking the place of a draw."""
        # For each kind of card and of domino: what holding the one takes off the other's load.
        self._relief = [[0.0] * len(self._of_domino) for _ in matching.kinds_of_card]
        for card, with_card in seen.by_card.items():
            for domino, load in enumerate(self._of_domino):
                prior_hits = _PRIOR_HANDS * overall.by_domino[domino] / overall.hands
                hits = with_card.by_domino[domino] + prior_hits
                self._relief[card][domino] = load - load_for(hits, with_card.hands + _PRIOR_HANDS)

    def of(self, kept: Kinds, dominoes: Kinds, *, may_trade: bool = False) -> float:
        """Return the load of some dominoes, with some cards kept and the rest yet to be drawn.

        Each card serves one domino. One that serves none adds to the load, unless it may be traded.
        """
        load = sum([self._of_domino[domino] for domino in dominoes])
        unserved, least_gain = list(dominoes), 0 if may_trade else -self.of_useless_card
        for card in reversed(kept):
            relief = self._relief[card]
            best = max(unserved, key=relief.__getitem__) if unserved else 0
            gain = relief[best] if unserved and relief[best] > least_gain else least_gain
            if gain > self.of_useless_card / 2:
                unserved.remove(best)
            load -= gain
        if load > _LARGE_LOAD:
            return _LARGE_LOAD + (load - _LARGE_LOAD) * self._weight_of_excess
        return max(load, self.of_useless_card / 2)

    def after_turn(self, hand: Kinds, dominoes: Kinds) -> LoadsAfterTurn:
        """Play one turn well with a full hand."""
        runs = self._runs(hand, dominoes)
        whole_hand = (1 << len(hand)) - 1
        best_cards, best_gain = 0, 0.0
        for cards, (relief, cleared) in runs.items():
            if cleared.bit_count() == len(dominoes):
                return LoadsAfterTurn(0)
            gain = relief + self.of_useless_card * cards.bit_count()
            if gain > best_gain and cards != whole_hand:
                best_cards, best_gain = cards, gain

        def load_after(cards: BitSet) -> float:
            _, cleared = runs[cards]
            return self.of(_without(hand, cards), _without(dominoes, cleared))

        load = self.of(hand, dominoes, may_trade=True)
        if best_cards:
            load = min(load, load_after(best_cards))
        return LoadsAfterTurn(load, load_after(whole_hand) if hand and whole_hand in runs else None)

    def _runs(self, hand: Kinds, dominoes: Kinds) -> dict[BitSet, tuple[float, BitSet]]:
        """Map the places of some cards to the most load that they clear, and to its places."""
        options = self._matching.options(hand)
        runs = {0: (0.0, 0)}
        for place, domino in enumerate(dominoes):
            if not options.dominoes >> domino & 1:
                continue
            ways = [cards for cards, matched in options.choices if matched >> domino & 1]
            del ways[_MOST_RUNS:]
            for used, (relief, cleared) in list(runs.items()):
                longer = relief + self._of_domino[domino], cleared | 1 << place
                for way in ways:
                    if not used & way and (used | way not in runs or runs[used | way] < longer):
                        runs[used | way] = longer
            if len(runs) > _MOST_RUNS:
                runs = {0: runs[0], **dict(nlargest(_MOST_RUNS, runs.items(), _relief_per_card))}
        return runs


def fit_weight_of_excess(
    unweighted: Loads, turns: Sequence[tuple[Kinds, Kinds]], pace: float
) -> float:
    """Find the weight at which these turns, each a hand and many dominoes, clear the usual pace.

    The more a choice of dominoes helps a hand, the less it is. Without it, the mover, whose next
    turn is played out, would seem slower or faster than the seats whose turns are not.
    """
    excess_cleared = others_cleared = 0.0
    for hand, dominoes in turns:
        before = unweighted.of((), dominoes)
        after, with_new_hand = unweighted.after_turn(hand, dominoes)
        if with_new_hand is not None:
            after = min(after, max(0, with_new_hand - pace))
        excess_cleared += max(before, _LARGE_LOAD) - max(after, _LARGE_LOAD)
        others_cleared += min(before, _LARGE_LOAD) - min(after, _LARGE_LOAD)
    if excess_cleared <= 0:
        return 1
    weight = (len(turns) * pace - others_cleared) / excess_cleared
    return min(1, max(_LEAST_WEIGHT_OF_EXCESS, weight))


def _relief_per_card(run: tuple[BitSet, tuple[float, BitSet]]) -> float:
    cards, (relief, _) = run
    return relief / (cards.bit_count() + 1)


def _without(kinds: Kinds, places: BitSet) -> Kinds:
    return tuple([kind for place, kind in enumerate(kinds) if not places >> place & 1])
