"""Playing a whole game again, from its seed."""

from collections.abc import Iterator

import attrs

from kortdomino._common.limits import expect
from kortdomino._core.game import Game
from kortdomino._core.rules.actions import AnyAction, Resignation
from kortdomino._errors import RecordError, RecordErrorCode


def check_replayable(game: Game) -> None:
    expect(game, Game)
    if game.is_sampled:
        message = "a sampled game cannot be saved or replayed: no deal leads to it"
        raise RecordError(message, RecordErrorCode.UNSAVABLE)


def moments(game: Game) -> Iterator[Game]:
    """Yield the first position of a game, and then the one after each move."""
    if start := game.start_position:
        pieces = attrs.asdict(start, recurse=False)
        position = Game.from_position(game.rules, seed=game.seed, **pieces)
    else:
        position = Game.deal(game.rules, seed=game.seed, first_player=game.first_player)
    yield position
    for move in all_moves(game):
        position = (
            position.resign(move.seat) if isinstance(move, Resignation) else position.after(move)
        )
        yield position


def all_moves(game: Game) -> list[AnyAction | Resignation]:
    return [move for turn in (*game.history, game.turn) for move in turn.moves]
