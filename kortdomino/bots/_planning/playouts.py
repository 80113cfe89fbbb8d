"""Judging actions by playing sampled games to their end, which needs no idea of how to win."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

import kortdomino as kd
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.samples import Samples

_MOST_SAMPLES = 100
_PRIOR_GAMES = 8  # an action that was seldom tried is taken to be ordinary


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
    samples: Samples, actions: Sequence[kd.AnyAction], rng: random.Random
) -> dict[kd.AnyAction, float]:
    """Return the chance of each action that there was time to play out."""
    tries, wins = Counter[kd.AnyAction](), Counter[kd.AnyAction]()
    for action, outcome in _playouts(samples, rng.sample(actions, len(actions)), rng):
        tries[action] += 1
        wins[action] += samples.view.player in outcome.winners
    usual = (wins.total() + 1 / len(samples.view.rules.teams)) / (tries.total() + 1)
    return {
        action: (wins[action] + usual * _PRIOR_GAMES) / (tries[action] + _PRIOR_GAMES)
        for action in actions
        if tries[action]
    }


def _playouts(
    samples: Samples, actions: Sequence[kd.AnyAction], rng: random.Random
) -> Iterator[tuple[kd.AnyAction, kd.Outcome]]:
    budget, move_cost = costs.Budget(costs.PLAYING_OUT), costs.of_a_move(samples.view)
    for sample in range(_MOST_SAMPLES):
        for action in actions:
            budget.spend(samples.cost_of(sample) + move_cost)
            *_, end = greedy_positions(samples.after(sample, (action,)), budget, move_cost, rng)
            if end.outcome is not None:
                yield action, end.outcome
            if budget.is_spent:
                return
