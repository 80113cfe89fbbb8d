"""Letting bots play, to the end of a game or until a person's turn."""

import operator
import random
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias, TypeVar, cast, overload

import kortdomino as kd
from kortdomino._common.bot_line_up import bot_name, line_up
from kortdomino._common.limits import expect, whole_number
from kortdomino._common.seeds import decision_seed, derived_seed
from kortdomino.series import Series

Bot: TypeAlias = Callable[[kd.View, random.Random], kd.Action | str]
Played = TypeVar("Played", bound=kd.Game | Series)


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
    expect(game, kd.Game)
    seated = line_up(bots, game.rules.players)
    source = game.seed if seed is None else operator.index(seed)
    rngs = [random.Random(derived_seed(source, "bot", seat)) for seat in range(len(seated))]
    while game.outcome is None:
        game = _after_a_decision(game, game, seated, rngs[game.turn.player])
    return game


@overload
def advance(game: kd.Game, bots: Sequence[Bot | None], *, turns: int | None = None) -> kd.Game: ...
@overload
def advance(game: Series, bots: Sequence[Bot | None], *, turns: int | None = None) -> Series: ...
def advance(
    game: kd.Game | Series, bots: Sequence[Bot | None], *, turns: int | None = None
) -> kd.Game | Series:
    """Let the bots move until it is a person's turn, or the game is over.

    Each decision's randomness comes from the seed and the position. So the bots play the same if
    you stop, save and load the game in between.

    >>> game = kd.new_game(seed=7).after("trade 5D")
    >>> bots.advance(game, [None, bots.greedy_bot, bots.greedy_bot])
    <Game for 3 players: turn 4, seat 0 to move>

    Args:
        game: A `Game`, or a `Series`. A series stops at the end of its current game.
        bots: One bot for each seat, or ``None`` where a person sits.
        turns: The most turns that the bots play. With 1, you can show each turn as it ends. A
            turn that is missed does not count.

    Returns:
        The game or the series after the bots' moves.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        RulesError: The number of bots is wrong.
        VariantError: A variant's hook failed.
    """
    expect(game, kd.Game, Series)
    most_turns, turns_played = None if turns is None else whole_number(turns, "turns"), set[int]()
    while True:
        now = game if isinstance(game, kd.Game) else game.game
        seated = line_up(bots, now.rules.players, people=True)
        if now.is_over or seated[now.turn.player] is None:
            return game
        turns_played.add(now.turn.number)
        if most_turns is not None and len(turns_played) > most_turns:
            return game
        rng = random.Random(decision_seed(now.seed, now.turn.number, len(now.turn.actions)))
        game = _after_a_decision(game, now, seated, rng)


def _after_a_decision(
    played: Played, game: kd.Game, seated: Sequence[Bot | None], rng: random.Random
) -> Played:
    """Make the mover's move. `played` is the game itself, or the series that it is in."""
    bot = seated[game.turn.player]
    assert bot is not None
    try:
        action = bot(game.view(game.turn.player), rng)
    except (Exception, SystemExit) as error:
        if isinstance(error, kd.VariantError) and any(
            variant.name == error.variant for variant in game.rules.variants
        ):
            raise  # one of this game's hooks failed, which is no fault of the bot's
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}, line {place.lineno}"
        raise _blame(game, seated, f"raised {type(error).__name__} in {where}") from error
    try:
        return cast(Played, played.after(action))
    except (kd.IllegalActionError, kd.NotationError, TypeError) as error:
        why = error.code if isinstance(error, kd.IllegalActionError) else "no such move"
        raise _blame(game, seated, f"moved illegally: {why}") from error


def _blame(game: kd.Game, seated: Sequence[Bot | None], deed: str) -> BotError:
    seat = game.turn.player
    message = (
        f"{bot_name(seated[seat])} in seat {seat} {deed} (turn {game.turn.number} of a game "
        f"for {game.rules}, started by seat {game.first_player}, "
        f"seated {', '.join(map(bot_name, seated))})"
    )
    return BotError(message, game)
