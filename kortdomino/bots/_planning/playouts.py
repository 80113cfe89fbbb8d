"""Judging actions by playing sampled games to their end, which needs no idea of how to win."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planning import costs

_MOST_SAMPLES = 100
_PRIOR_GAMES = 8  # an action that was seldom tried is taken to be ordinary


class _Playout(NamedTuple):
    action: kd.Action
    was_won: bool
    ended_at_once: bool


def greedy_positions(
    game: kd.Game, budget: costs.Budget, move_cost: float, rng: random.Random
) -> Iterator[kd.Game]:
    """Yield a position, and those that greedy bots reach from it while the budget lasts."""
    yield game
    while not (game.is_over or budget.is_spent):
        budget.spend(move_cost)
        game = game.after(greedy_bot(game.view(game.turn.player), rng))
        yield game


def chances_by_playouts(
    view: kd.View, legal: kd.LegalActions, rng: random.Random
) -> dict[kd.Action, float]:
    """Return the chance of each action."""
    tries, wins = Counter[kd.Action](), Counter[kd.Action]()
    decisive = set()
    for playout in _playouts(view, rng.sample(tuple(legal), len(legal)), rng):
        tries[playout.action] += 1
        wins[playout.action] += playout.was_won
        if playout.ended_at_once:
            decisive.add(playout.action)
    usual = (wins.total() + 1 / len(view.rules.teams)) / (tries.total() + 1)

    def chance(action: kd.Action) -> float:
        prior_games = 1 if action in decisive else _PRIOR_GAMES
        return (wins[action] + usual * prior_games) / (tries[action] + prior_games)

    return {action: chance(action) for action in legal}


def _playouts(
    view: kd.View, actions: Sequence[kd.Action], rng: random.Random
) -> Iterator[_Playout]:
    budget, move_cost = costs.Budget(costs.PLAYING_OUT), costs.of_a_move(view)
    for _ in range(_MOST_SAMPLES):
        # Every action meets the same cards, so that they compare fairly.
        sample = kd.sample_game(view, seed=rng.getrandbits(64))
        budget.spend(costs.of_a_sample(view))
        for action in actions:
            budget.spend(move_cost)
            *before, end = greedy_positions(sample.after(action), budget, move_cost, rng)
            if end.outcome is not None:
                yield _Playout(action, view.player in end.outcome.winners, not before)
            if budget.is_spent:
                return
