"""A turn as the players made it: their actions and any resignations, in order."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self, TypeVar

AnyAction = TypeVar("AnyAction", covariant=True)


class Resignation(NamedTuple):
    seat: int

    def __str__(self) -> str:
        return f"resign {self.seat}"


# These two stand for `Turn` and `Game`, which this layer cannot import.


class _Turn(Protocol[AnyAction]):
    @property
    def player(self) -> int: ...
    @property
    def actions(self) -> tuple[AnyAction, ...]: ...
    @property
    def skipped(self) -> bool: ...
    @property
    def resignations(self) -> tuple[tuple[int, int], ...]: ...


class _Game(Protocol):
    def after(self, action: Any) -> Self: ...
    def resign(self, player: int) -> Self: ...


AnyGame = TypeVar("AnyGame", bound=_Game)


def moves_in(turn: _Turn[AnyAction]) -> list[AnyAction | Resignation]:
    """Return what the players chose to do. A pass that the library made for them is left out."""
    moves: list[AnyAction | Resignation] = [] if turn.skipped else [*turn.actions]
    for seat, actions_before in reversed(turn.resignations):
        # The mover's own resignation takes the place of the pass that closed the turn.
        moves[actions_before : actions_before + (seat == turn.player)] = [Resignation(seat)]
    return moves


def all_moves(
    history: Sequence[_Turn[AnyAction]], turn: _Turn[AnyAction]
) -> list[AnyAction | Resignation]:
    """Return the moves of a whole game: those of its finished turns, and of the one in progress."""
    return [move for each in (*history, turn) for move in moves_in(each)]


def after_move(game: AnyGame, move: object) -> AnyGame:
    """Return a game after an action or a resignation."""
    return game.resign(move.seat) if isinstance(move, Resignation) else game.after(move)
