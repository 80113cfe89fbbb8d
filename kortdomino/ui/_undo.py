"""Which move a person may take back."""

from collections.abc import Collection, Iterable, Sequence
from typing import overload

import attrs

import kortdomino as kd
from kortdomino import records
from kortdomino._common.language import say
from kortdomino._common.limits import expect
from kortdomino._common.phrases import seat_in_words
from kortdomino.series import Series


class UndoError(kd.KortdominoError):
    """A move cannot be taken back. `render.describe_error` tells the player why."""


@overload
def take_back(
    played: kd.Game, seat: int, people: Iterable[int], *, practice: bool = False
) -> tuple[kd.Game, kd.AnyAction]: ...
@overload
def take_back(
    played: Series, seat: int, people: Iterable[int], *, practice: bool = False
) -> tuple[Series, kd.AnyAction]: ...
def take_back(
    played: kd.Game | Series, seat: int, people: Iterable[int], *, practice: bool = False
) -> tuple[kd.Game | Series, kd.AnyAction]:
    """Take back a person's last move, and whatever the bots have done since.

    A person who plays against bots alone may always do so. A move that was forced is then passed
    over, since it could only be made again. Among several people, the undo must be fair: no other
    person has moved or resigned since, and no hidden card or domino has come out.

    >>> from kortdomino import ui
    >>> ui.take_back(kd.new_game(seed=7).after("trade 5D"), 0, people=[0])
    (<Game for 3 players: turn 1, seat 0 to move>, <trade 5D>)

    Args:
        played: A `Game`, or a `Series`. In a series, only the current game's moves count.
        seat: The seat that asks.
        people: The seats that people play, such as `Seating.people`.
        practice: Whether a forced match counts as a choice, since the player worked out its sum.

    Returns:
        The game or the series as it was before that move, and the move.

    Raises:
        UndoError: There is no such move, or taking it back would be unfair.
        RulesError: There is no such seat.
    """
    expect(played, kd.Game, Series)
    game = played.game if isinstance(played, Series) else played
    others = set(people) - {game.view(seat).player}
    for position, action in reversed(list(records.decisions(game))):
        if position.turn.player != seat:
            continue
        was_a_sum = practice and isinstance(action, kd.Match)
        if others or was_a_sum or len(position.legal_actions()) > 1:
            if others:
                _check_is_fair(game.events(since=len(position.events())), seat, others)
            if isinstance(played, Series):
                return attrs.evolve(played, game=position), action
            return position, action
    raise UndoError(say("you have no move to take back in this game"))


def _check_is_fair(since: Sequence[kd.Event], seat: int, others: Collection[int | None]) -> None:
    for event in since:
        if event.seat is not None and event.seat in (seat, *others):
            name = seat_in_words(event.seat)
            if event.kind is kd.EventKind.RESIGNED:
                raise UndoError(say("{name} has resigned since your move", name=name))
            if event.kind is kd.EventKind.ACTED and event.seat != seat:
                raise UndoError(say("{name} has moved since your move", name=name))
    if any(_shows_a_hidden_piece(event, seat) for event in since):
        raise UndoError(say("hidden cards or dominoes have come out since your move"))


def _shows_a_hidden_piece(event: kd.Event, seat: int) -> bool:
    is_draw = bool(event.count or event.domino)
    is_from_another_hand = bool(event.cards) and event.seat != seat
    return is_draw or is_from_another_hand or isinstance(event.effect, kd.effects.SwapHands)
