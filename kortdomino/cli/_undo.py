"""Which move a person may take back."""

from collections.abc import Sequence

import kortdomino as kd
from kortdomino import records
from kortdomino._common.language import say


class CannotUndo(Exception):
    """Its message tells the player why."""


def move_to_take_back(
    game: kd.Game, people: Sequence[int], names: Sequence[str]
) -> tuple[kd.Game, kd.Action]:
    """Return the mover's last move and the position before it. `people` are the persons' seats."""
    seat, is_shared = game.turn.player, len(people) > 1
    for position, action in reversed(list(records.decisions(game))):
        # Against bots alone, a forced move is passed over: it could only be made again.
        if position.turn.player == seat and (is_shared or len(position.legal_actions()) > 1):
            if is_shared:
                _check_is_fair(game.events(since=len(position.events())), seat, people, names)
            return position, action
    raise CannotUndo(say("you have no move to take back in this game"))


def _check_is_fair(
    since: Sequence[kd.Event], seat: int, people: Sequence[int], names: Sequence[str]
) -> None:
    for event in since:
        if event.seat is not None and event.seat != seat and event.seat in people:
            if event.kind is kd.EventKind.RESIGNED:
                raise CannotUndo(say("{name} has resigned since your move", name=names[event.seat]))
            if event.kind is kd.EventKind.ACTED:
                raise CannotUndo(say("{name} has moved since your move", name=names[event.seat]))
    if any(_shows_a_hidden_piece(event, seat) for event in since):
        raise CannotUndo(say("hidden cards or dominoes have come out since your move"))


def _shows_a_hidden_piece(event: kd.Event, seat: int) -> bool:
    is_draw = bool(event.count or event.domino)
    is_from_another_hand = bool(event.cards) and event.seat != seat
    return is_draw or is_from_another_hand or isinstance(event.effect, kd.effects.SwapHands)
