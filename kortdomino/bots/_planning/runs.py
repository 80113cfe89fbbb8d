"""The ways in which the rest of a turn's matching could go."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._situation import movers_dominoes

_KEPT = 4  # runs, from each point on
_MOST_MATCHES = 200
_MOST_STEPS = 60_000  # after which each run is finished in the first way that comes
_FIELD = 11  # bits for the copies of one piece, the top one being a guard


class Run(NamedTuple):
    """Some matches, and the pieces that they leave."""

    promise: float
    matches: tuple[kd.Match, ...]
    cards: tuple[kd.Card, ...]
    dominoes: tuple[kd.Domino, ...]


class RunFinder:
    """Every later match of a turn is among those open now, until the hand is used up.

    A set of pieces is one int, with a field for each piece. Taking away a piece that is not there
    borrows from its guard bit.
    """

    def __init__(
        self,
        view: kd.View,
        matches: Sequence[kd.Match],
        promise: Callable[[tuple[kd.Card, ...], tuple[kd.Domino, ...]], float],
    ) -> None:
        dominoes = movers_dominoes(view)
        self._cards, self._dominoes = dict.fromkeys(view.hand), dict.fromkeys(dominoes)
        pieces: list[object] = [*self._cards, *self._dominoes]
        self._shifts = {piece: place * _FIELD for place, piece in enumerate(pieces)}
        self._guards = self._packed(pieces) << _FIELD - 1
        self._start = self._guards + self._packed([*view.hand, *dominoes])
        self._promise, self._may_stop = promise, not view.rules.must_continue
        self._known: dict[int, list[tuple[int, Run]]] = {}
        self._steps = 0
        self._needs = [(self._packed([m.domino, *m.cards]), m) for m in _a_fair_share(matches)]

    def best_runs(self) -> Iterator[Run]:
        """Yield the most promising runs that begin with each match, unless there are hundreds."""
        for need, match in self._needs:
            for _, run in self._best_from(self._start - need, self._needs):
                yield run._replace(matches=(match, *run.matches))

    def _best_from(self, pieces: int, needs: list[tuple[int, kd.Match]]) -> list[tuple[int, Run]]:
        if pieces not in self._known:
            guards = self._guards
            self._steps += len(needs) + 50
            needs = [pair for pair in needs if pieces - pair[0] & guards == guards]
            ends = {pieces: self._stopping_at(pieces)} if self._may_stop or not needs else {}
            firsts = {}
            for need, match in needs:
                for end, run in self._best_from(pieces - need, needs):
                    if end not in ends:
                        ends[end], firsts[end] = run, match
                self._steps += 5
                if self._steps > _MOST_STEPS:
                    break
            self._known[pieces] = [
                (end, run._replace(matches=(firsts[end], *run.matches)) if end in firsts else run)
                for end, run in sorted(ends.items(), key=lambda pair: -pair[1].promise)[:_KEPT]
            ]
        return self._known[pieces]

    def _stopping_at(self, pieces: int) -> Run:
        counts, shifts, field = pieces - self._guards, self._shifts, (1 << _FIELD) - 1
        cards = tuple([c for c in self._cards for _ in range(counts >> shifts[c] & field)])
        dominoes = tuple([d for d in self._dominoes for _ in range(counts >> shifts[d] & field)])
        return Run(self._promise(cards, dominoes), (), cards, dominoes)

    def _packed(self, pieces: Iterable[object]) -> int:
        return sum([1 << self._shifts[piece] for piece in pieces])


def _a_fair_share(matches: Sequence[kd.Match]) -> list[kd.Match]:
    """Return each domino's match with the fewest cards, then each one's next, and so on."""
    places: dict[kd.Domino, int] = {}

    def place_for_its_domino(match: kd.Match) -> int:
        places[match.domino] = places.get(match.domino, 0) + 1
        return places[match.domino]

    return sorted(matches, key=place_for_its_domino)[:_MOST_MATCHES]
