"""Random play that gets to the end of a game."""

import random
from collections.abc import Iterator

import kortdomino as kd


def walk(game: kd.Game, rng: random.Random) -> Iterator[kd.Action]:
    """Yield a game's worth of legal actions. Each seed has its own appetite for matching."""
    appetite = rng.choice([0.3, 0.7, 0.95])
    while not game.is_over:
        legal = game.legal_actions()
        matches = legal.matches
        action = rng.choice(matches if matches and rng.random() < appetite else legal)
        yield action
        game = game.after(action)
