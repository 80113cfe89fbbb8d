"""Letting bots play a game out."""

import functools
import hashlib
import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

import kortdomino as kd

Bot: TypeAlias = Callable[[kd.View, random.Random], kd.Action | str]


class BotError(kd.KortdominoError):
    """A bot raised an exception or chose an illegal move. The message says how to see it again."""

    game: kd.Game
    """The position in which the bot was asked to move."""

    def __init__(self, message: str, game: kd.Game) -> None:
        super().__init__(message, game)
        self.game = game

    def __str__(self) -> str:
        return str(self.args[0])


def bot_name(bot: Bot) -> str:
    """Return what reports and errors call a bot: its ``__name__``, or else its class's name."""
    if isinstance(bot, functools.partial) and not hasattr(bot, "__name__"):
        return bot_name(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__))


def play_out(game: kd.Game, bots: Bot | Sequence[Bot], *, seed: int | None = None) -> kd.Game:
    """Play a game to its end, from wherever it stands, and return the finished game.

    >>> bots.play_out(kd.new_game(seed=7), bots.greedy_bot).is_over
    True

    Args:
        game: The game so far.
        bots: One bot for each seat, or one for all of them.
        seed: Decides the bots' chance. By default it follows from the game's own seed.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
    """
    seated = line_up(bots, game.rules)
    # Hashed, so that a bot cannot work back from its generator to the deal.
    key = f"kortdomino:{game.seed if seed is None else seed}:bot"
    rngs = [
        random.Random(int.from_bytes(hashlib.shake_128(f"{key}:{seat}".encode()).digest(16)))
        for seat in range(len(seated))
    ]
    while not game.is_over:
        seat = game.turn.player
        try:
            deed = "raised"
            action = seated[seat](game.view(seat), rngs[seat])
            deed = "moved illegally:"
            game = game.after(action)
        except kd.VariantError:
            raise
        except Exception as error:
            order = ", ".join(map(bot_name, seated))
            message = (
                f"{bot_name(seated[seat])} in seat {seat} {deed} {type(error).__name__}: {error} "
                f"(turn {game.turn.number} of the game with seed {game.seed}, for {game.rules}, "
                f"seated {order})"
            )
            raise BotError(message, game) from error
    return game


def line_up(bots: Bot | Sequence[Bot], rules: kd.Rules) -> tuple[Bot, ...]:
    seated = (bots,) * rules.players if callable(bots) else tuple(bots)
    if not all(map(callable, seated)):
        raise TypeError("a bot must be a callable that takes (view, rng)")
    if len(seated) != rules.players:
        raise kd.RulesError(f"give one bot, or {rules.players} (one a seat), not {len(seated)}")
    return seated
