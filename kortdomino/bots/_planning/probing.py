"""Finding out which matches `veto_action` forbids. Unlike `is_match`, it needs a position."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

import kortdomino as kd
from kortdomino._common.limits import MAX_DOMINOES_EACH
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.playouts import greedy_positions
from kortdomino.bots._situation import without

_TRIAL_GAMES = 8
_MOVES_IN_A_TRIAL = 12


def allowed_at_a_bare_table(
    rules: kd.Rules, dominoes: Sequence[kd.Domino], cards: Sequence[kd.Card]
) -> Iterator[kd.Domino]:
    """Yield the dominoes that these cards may match, with as little else in play as can be."""
    seat, others = rules.hand_sizes.index(rules.hand_size), rules.players - 1
    most = min(MAX_DOMINOES_EACH, len(rules.dominoes) - others)
    for first in range(0, len(dominoes), most):
        own = dominoes[first : first + most]
        spares = iter(without(rules.dominoes[: others + most], own))
        legal = kd.Game.from_position(
            rules,
            hands=[cards if each == seat else () for each in range(rules.players)],
            dominoes=[own if each == seat else [next(spares)] for each in range(rules.players)],
            foundation=(),
            boneyard=(),
            player=seat,
            seed=0,
        ).legal_actions()
        yield from (match.domino for match in legal.matches if len(match.cards) == len(cards))


def matches_in_play(rules: kd.Rules) -> Iterator[tuple[kd.Match, bool]]:
    """Yield matches that come up in the first moves of a few games, and whether each is legal."""
    rng, budget = random.Random(0), costs.Budget(costs.STUDYING_VETOES)
    for seed in range(_TRIAL_GAMES):
        start = kd.Game.deal(rules, seed=seed)
        # Each position's moves are listed twice: with the veto, and without it.
        move_cost = 2 * costs.of_a_move(start.view(start.turn.player))
        for game in islice(greedy_positions(start, budget, move_cost, rng), _MOVES_IN_A_TRIAL):
            if game.is_over or budget.is_spent:
                break
            mover, legal = game.seats[game.turn.player], set(game.legal_actions().matches)
            for domino in mover.dominoes:
                for match in rules.find_matches(domino, mover.hand):
                    yield match, match in legal
