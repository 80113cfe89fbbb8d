"""The ways in which the rest of a turn's matching could go."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._situation import movers_dominoes, without

_RUNS_KEPT = 4  # from each point on, besides those that finish
_MOST_MATCHES = 200


class Pieces(NamedTuple):
    """The mover's cards, and the dominoes that it may match."""

    cards: tuple[kd.Card, ...]
    dominoes: tuple[kd.Domino, ...]

    def after(self, match: kd.Match) -> "Pieces | None":
        """Return what a match leaves, or None if one of its pieces is not here."""
        if match.domino not in self.dominoes:
            return None
        cards = without(self.cards, match.cards)
        if len(cards) + len(match.cards) > len(self.cards):
            return None
        return Pieces(tuple(cards), tuple(without(self.dominoes, [match.domino])))


class Run(NamedTuple):
    """Some matches, and then a pass if the mover chooses to stop early."""

    actions: tuple[kd.AnyAction, ...]
    left: Pieces
    promise: float
    """A quick rating of what is left."""


class RunFinder:
    """Every later match of a turn is among those open now, until the hand is used up."""

    def __init__(self, view: kd.View, promise_of: Callable[[Pieces], float]) -> None:
        self._start = Pieces(tuple(view.hand), movers_dominoes(view))
        self._promise_of, self._may_stop = promise_of, not view.rules.must_continue
        self._known: dict[Pieces, list[Run]] = {}
        self._budget = costs.Budget(costs.LISTING_RUNS)

    def best_runs(self, matches: Sequence[kd.Match]) -> Iterator[Run]:
        """Yield the most promising runs that begin with each match, unless there are hundreds."""
        steps = self._steps_from(self._start, _a_fair_share(matches))
        for match, left in steps.items():
            for actions, end, promise in self._best_from(left, list(steps)):
                yield Run((match, *actions), end, promise)

    def _best_from(self, pieces: Pieces, matches: Sequence[kd.Match]) -> list[Run]:
        if pieces not in self._known:
            runs = sorted(self._runs_from(pieces, matches), key=lambda run: -run.promise)
            # A variant may tell one way to finish from another, so none of those is dropped.
            finishing = [run for run in runs[_RUNS_KEPT:] if not run.left.dominoes]
            self._known[pieces] = runs[:_RUNS_KEPT] + finishing
        return self._known[pieces]

    def _runs_from(self, pieces: Pieces, matches: Sequence[kd.Match]) -> list[Run]:
        """Return one run for each set of pieces that could be left in the end."""
        steps = self._steps_from(pieces, matches)
        runs: dict[Pieces, Run] = {}
        if not steps or self._may_stop:
            runs[pieces] = Run((kd.Pass(),) if steps else (), pieces, self._promise_of(pieces))
        for match, left in steps.items():
            for actions, end, promise in self._best_from(left, list(steps)):
                if end not in runs:
                    runs[end] = Run((match, *actions), end, promise)
            if self._budget.is_spent:  # from now on, a run ends in the first way that comes
                break
        return list(runs.values())

    def _steps_from(self, pieces: Pieces, matches: Sequence[kd.Match]) -> dict[kd.Match, Pieces]:
        self._budget.spend(costs.of_a_step_in_a_run(matches))
        return {match: left for match in matches if (left := pieces.after(match))}


def _a_fair_share(matches: Sequence[kd.Match]) -> list[kd.Match]:
    """Return each domino's match with the fewest cards, then each one's next, and so on."""
    seen = Counter[kd.Domino]()

    def place_for_its_domino(match: kd.Match) -> int:
        seen[match.domino] += 1
        return seen[match.domino]

    return sorted(matches, key=place_for_its_domino)[:_MOST_MATCHES]
