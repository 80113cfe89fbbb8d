"""Random play that gets to the end of a game."""

import random
from collections.abc import Callable, Iterator

import kortdomino as kd

Move = kd.Action | kd.Resignation


def after_move(game: kd.Game, move: Move) -> kd.Game:
    return game.resign(move.seat) if isinstance(move, kd.Resignation) else game.after(move)


def seats_in_play(game: kd.Game) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if not seat.resigned]


def chooser(rng: random.Random) -> Callable[[kd.Game], kd.Action]:
    """Return a random player. Each seed has its own appetite for matching."""
    appetite = rng.choice([0.3, 0.7, 0.95])

    def choose(game: kd.Game) -> kd.Action:
        legal = game.legal_actions()
        matches = legal.matches
        return rng.choice(matches if matches and rng.random() < appetite else legal)

    return choose


def walk(
    game: kd.Game, rng: random.Random, *, is_curious: bool = False
) -> Iterator[tuple[kd.Action, kd.Game]]:
    """Yield each action of a whole game, and the game after it.

    A curious player often takes one of the last few actions, which are of the rarer kinds.
    """
    choose = chooser(rng)
    while not game.is_over:
        is_rare = is_curious and rng.random() < 0.6
        action = rng.choice(game.legal_actions()[-5:]) if is_rare else choose(game)
        game = game.after(action)
        yield action, game
