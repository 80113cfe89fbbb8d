"""Playing a game's moves again."""

from collections.abc import Iterator

import attrs

from kortdomino._core.game import Game
from kortdomino._core.play.turns import moves_in
from kortdomino._errors import RecordError, RecordErrorCode
from kortdomino._saving.fields import shown


def check_replayable(game: object) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {shown(game)}")
    if game.is_sampled:
        message = "a sampled game cannot be saved or replayed: no deal leads to it"
        raise RecordError(message, RecordErrorCode.UNSAVABLE)


def positions(game: Game) -> Iterator[Game]:
    if start := game.start_position:
        pieces = attrs.asdict(start, recurse=False)
        position = Game.from_position(game.rules, seed=game.seed, **pieces)
    else:
        position = Game.deal(game.rules, seed=game.seed, first_player=game.first_player)
    yield position
    for turn in (*game.history, game.turn):
        for move in moves_in(turn):
            position = position.resign(move) if isinstance(move, int) else position.after(move)
            yield position
