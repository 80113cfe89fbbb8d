"""Letting bots play a game out."""

import operator
import random
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

import kortdomino as kd
from kortdomino._common.seating import bot_name, line_up
from kortdomino._common.seeds import derived_seed

Bot: TypeAlias = Callable[[kd.View, random.Random], kd.Action | str]


class BotError(kd.KortdominoError):
    """A bot raised an exception or chose an illegal move.

    The message shows neither a hand nor the seed, so an app can log it or show it. What the bot
    raised, or why its move was refused, is in ``__cause__``.

    >>> try:
    ...     bots.play_out(kd.new_game(seed=7), lambda view, rng: "pass")
    ... except bots.BotError as error:
    ...     error.game
    <Game for 3 players: turn 1, seat 0 to move>

    Args:
        message: What went wrong.
        game: The position in which the bot was called.
    """

    game: kd.Game
    """The position in which the bot was called."""

    def __init__(self, message: str, game: kd.Game) -> None:
        super().__init__(message, game)
        self.game = game

    def __str__(self) -> str:
        return str(self.args[0])


def play_out(game: kd.Game, bots: Bot | Sequence[Bot], *, seed: int | None = None) -> kd.Game:
    """Play a game to its end, from wherever it stands, and return the finished game.

    >>> bots.play_out(kd.new_game(seed=7), bots.greedy_bot).is_over
    True

    Args:
        game: The game so far.
        bots: One bot for each seat, or one for all of them.
        seed: Decides the bots' random choices. By default it is derived from the game's seed.

    Returns:
        The finished game, with its `Game.outcome` and its whole history.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        RulesError: The number of bots is wrong.
        VariantError: A variant's hook failed.
    """
    if not isinstance(game, kd.Game):
        raise TypeError(f"expected a Game, not a {type(game).__name__}")
    seated = line_up(bots, game.rules.players)
    source = game.seed if seed is None else operator.index(seed)
    rngs = [random.Random(derived_seed(source, "bot", seat)) for seat in range(len(seated))]
    while game.outcome is None:
        seat = game.turn.player
        try:
            action = seated[seat](game.view(seat), rngs[seat])
        except (Exception, SystemExit) as error:
            if isinstance(error, kd.VariantError) and any(
                variant.name == error._variant for variant in game.rules.variants
            ):
                raise  # one of this game's hooks failed, which is no fault of the bot's
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(place.filename).name}, line {place.lineno}"
            raise _blame(game, seated, f"raised {type(error).__name__} in {where}") from error
        try:
            game = game.after(action)
        except (kd.IllegalActionError, kd.NotationError, TypeError) as error:
            why = error.code if isinstance(error, kd.IllegalActionError) else "no such move"
            raise _blame(game, seated, f"moved illegally: {why}") from error
    return game


def _blame(game: kd.Game, seated: Sequence[Bot], deed: str) -> BotError:
    seat = game.turn.player
    message = (
        f"{bot_name(seated[seat])} in seat {seat} {deed} (turn {game.turn.number} of a game "
        f"for {game.rules}, started by seat {game.first_player}, "
        f"seated {', '.join(map(bot_name, seated))})"
    )
    return BotError(message, game)
