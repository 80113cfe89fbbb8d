"""Positions from games under bundled and generated variants."""

import random
from functools import cache
from itertools import islice

import kortdomino as kd
from tests.generated.random_variants import positions, rules_and_variants
from tests.helpers import PLAY_RULE_SETS, RULE_SETS

BUNDLED_RULES = RULE_SETS + PLAY_RULE_SETS
BUNDLED_RULES += [kd.make_rules(2, variants=["up-to-ten", "no-singles"])]


def is_bundled(salt):
    return salt % 2 == 0


@cache
def games(salt):
    """Return the first positions of a game."""
    rules = BUNDLED_RULES[salt // 2 % len(BUNDLED_RULES)]
    rules = rules if is_bundled(salt) else rules_and_variants(salt // 2)[0]
    played = positions(kd.Game.deal(rules, seed=salt), random.Random(salt))
    return [game for game in islice(played, 30) if not game.is_over]


@cache
def views(salt):
    return [game.view(game.turn.player) for game in games(salt)]


def without_suits(action):
    data = action.to_dict()
    return data["kind"], data["verb"], data["seat"], action.domino, [c.rank for c in action.cards]
