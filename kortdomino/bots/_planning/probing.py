"""Finding out which matches `veto_action` forbids. Unlike `is_match`, it needs a position."""

import random
from collections.abc import Iterator, Sequence

import kortdomino as kd
from kortdomino._common.limits import MAX_DOMINOES_EACH
from kortdomino.bots._planning.playouts import move_work, play_on
from kortdomino.bots._situation import without

_GAMES, _MOVES, _WORK = 8, 12, 50_000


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
    rng, work = random.Random(0), 0.0
    for seed in range(_GAMES):
        game = kd.Game.deal(rules, seed=seed)
        for _ in range(_MOVES):
            if game.is_over or work > _WORK:
                break
            view, legal = game.view(game.turn.player), set(game.legal_actions().matches)
            for domino in view.seats[game.turn.player].dominoes:
                yield from ((each, each in legal) for each in rules.find_matches(domino, view.hand))
            game, work = play_on(game, 1, rng)[0], work + 2 * move_work(view)
