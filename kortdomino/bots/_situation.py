"""What the bundled bots ask of a view before they choose."""

from collections.abc import Iterable
from typing import TypeVar

import kortdomino as kd
from kortdomino._common.language import say

T = TypeVar("T")


def choices_in(view: kd.View) -> kd.LegalActions:
    if legal := view.legal_actions():
        return legal
    if view.outcome is not None:
        ended = {"ending": view.outcome.ending.value, "winners": list(view.outcome.winners)}
        raise kd.IllegalActionError(kd.RefusalCode.GAME_OVER, say("the game is over"), ended)
    seats = {"seat": view.player, "mover": view.turn.player}
    message = say("a bot needs the view of the seat to move, which is seat {mover}", **seats)
    raise kd.IllegalActionError(kd.RefusalCode.NOT_YOUR_TURN, message, seats)


def is_stuck(view: kd.View, turns: int) -> bool:
    """Say whether so many of the mover's last turns all went by without a match."""
    for turn in reversed(view.history):
        if turn.player == view.player and not turn.skipped:
            if isinstance(turn.actions[0], kd.Match):
                return False
            if not (turns := turns - 1):
                return True
    return False


def without(pieces: Iterable[T], gone: Iterable[T]) -> list[T]:
    """Take away one copy of a piece for each that has gone."""
    left = list(pieces)
    for piece in gone:
        if piece in left:
            left.remove(piece)
    return left


def movers_dominoes(view: kd.View) -> tuple[kd.Domino, ...]:
    """Return the dominoes that the mover may match, which are the team's if they are shared."""
    return view.dominoes_to_match(view.turn.player)
