"""Random play that gets to the end of a game."""

import random
from collections.abc import Callable, Iterator

import kortdomino as kd


def chooser(rng: random.Random) -> Callable[[kd.Game], kd.Action]:
    """Return a random player. Each seed has its own appetite for matching."""
    appetite = rng.choice([0.3, 0.7, 0.95])

    def choose(game: kd.Game) -> kd.Action:
        legal = game.legal_actions()
        matches = legal.matches
        return rng.choice(matches if matches and rng.random() < appetite else legal)

    return choose


def walk(game: kd.Game, rng: random.Random) -> Iterator[tuple[kd.Action, kd.Game]]:
    """Yield each action of a whole game, and the game after it."""
    choose = chooser(rng)
    while not game.is_over:
        action = choose(game)
        game = game.after(action)
        yield action, game
