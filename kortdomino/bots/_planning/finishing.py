"""Finding out what it is worth to finish, where a variant's `winners` hook decides the game."""

import random
from collections.abc import Iterator
from statistics import fmean, median_low
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.playouts import greedy_positions

_MOST_TRIAL_GAMES = 120
_LEAST_AGREEMENT = 0.75  # of the trial games, to call the game a race


class FinishingRule(NamedTuple):
    """How a game ends. The defaults are the standard rule: the first to finish wins at once."""

    is_race: bool = True
    """Whether the way to win is to be rid of dominoes sooner than the others."""
    delays: tuple[int, ...] = (0,)
    """For each place in a round, the turns that are still played if somebody finishes there."""
    chance_in_a_tie: float = 0
    """A team's chance of winning, if it is one of several that finish before the game ends."""

    def turns_that_tie_with(self, turn: int) -> tuple[int, int]:
        """Return the first and the last turn on which a finish ties with one on this turn."""
        first = turn
        while self._last_turn_after(first - 1) >= turn:
            first -= 1
        return first, self._last_turn_after(turn)

    def _last_turn_after(self, finish: int) -> int:
        return finish + self.delays[(finish - 1) % len(self.delays)]


class _Trial(NamedTuple):
    end: kd.Game
    first_finish: int | None
    """The number of the turn in which a seat first had no domino left."""


def finishing_rule_of(rules: kd.Rules) -> FinishingRule:
    """Let greedy bots play some games, and see who wins them and when."""
    if "winners" not in rules.changed_by:
        return FinishingRule()
    fewest_won: list[bool] = []
    tie_results: list[bool] = []
    delays: list[list[int]] = [[] for _ in range(rules.players)]
    for end, first_finish in _trials(rules):
        assert end.outcome is not None
        winners = end.outcome.winners
        left = [len(end.dominoes_to_match(seat)) for seat in range(rules.players)]
        if winners:
            fewest_won.append(any(left[seat] == min(left) for seat in winners))
        if first_finish is not None:
            delays[(first_finish - 1) % rules.players].append(len(end.history) - first_finish)
        finishers = [team for team in rules.teams if any(not left[seat] for seat in team)]
        if len(finishers) > 1:
            tie_results += [team[0] in winners for team in finishers]
    return FinishingRule(
        is_race=fmean(fewest_won or [True]) >= _LEAST_AGREEMENT,
        delays=tuple(median_low(seen or [0]) for seen in delays),
        chance_in_a_tie=fmean(tie_results or [0.5]),
    )


def _trials(rules: kd.Rules) -> Iterator[_Trial]:
    rng, budget = random.Random(0), costs.Budget(costs.STUDYING_WINNERS)
    for seed in range(_MOST_TRIAL_GAMES):
        start, first_finish = kd.Game.deal(rules, seed=seed, first_player=0), None
        move_cost = costs.of_a_move(start.view(0))
        for game in greedy_positions(start, budget, move_cost, rng):
            has_finisher = not all(map(game.dominoes_to_match, range(rules.players)))
            if has_finisher and first_finish is None:
                first_finish = len(game.history)
        if not game.is_over:
            return
        yield _Trial(game, first_finish)
