"""Random play that gets to the end of a game."""

import random
from collections.abc import Callable, Iterator

import kortdomino as kd

Move = kd.Action | int
"""An action, or the number of a seat that resigns."""


def played(game: kd.Game, move: Move) -> kd.Game:
    return game.resign(move) if isinstance(move, int) else game.after(move)


def move_between(before: kd.Game, after: kd.Game) -> Move:
    number = before.turn.number
    turn = after.turn if after.turn.number == number else after.history[number - 1]
    if len(turn.resignations) > len(before.turn.resignations):
        return turn.resignations[-1][0]
    return turn.actions[-1]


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
