"""Whether a finished turn ends the game: a win, a block, or the round limit."""

import operator
from collections.abc import Iterable
from itertools import chain

from kortdomino._common.limits import whole_number
from kortdomino._core.play.table import Table
from kortdomino._core.play.turns import Ending, History, Outcome, Seat, Turn
from kortdomino._core.rules.actions import Match
from kortdomino._core.rules.hooks import PlayHook
from kortdomino._errors import RulesError


def outcome_after(turn: Turn, table: Table) -> Outcome | None:
    rules = table.rules
    if hooks := rules._hooks.winners:
        if winners := _ask_winners(hooks[0], tuple(table.seats), turn, table.history):
            return Outcome(Ending.WON, winners)
    elif not table.seats[turn.player].dominoes:
        return Outcome(Ending.WON, (turn.player,))
    # While there are cards to draw, only a match changes what is within reach.
    is_new = not table.foundation._pieces or turn.number == 1 or type(turn.actions[0]) is Match
    if is_new and _is_blocked(table):
        return Outcome(Ending.BLOCKED, ())
    if turn.number == rules.round_limit * rules.players:
        return Outcome(Ending.ROUND_LIMIT, ())
    return None


def _ask_winners(
    hook: PlayHook, seats: tuple[Seat, ...], turn: Turn, history: History
) -> tuple[int, ...]:
    answer = hook.ask((seats, turn))
    if answer is None:
        return _first_to_finish(seats, history)
    # Messages name only types: a value could be a Seat, with its secret hand.
    if not isinstance(answer, Iterable):
        raise hook.fault(f"must return a list of seats, or None, not {type(answer).__name__}")
    try:
        # A list of bools, one for each seat, must not pass for the numbers 0 and 1.
        numbers = [seat if isinstance(seat, bool) else operator.index(seat) for seat in answer]
        return tuple(sorted({whole_number(n, "a seat", 0, len(seats) - 1) for n in numbers}))
    except (TypeError, RulesError) as error:
        raise hook.fault(f"must return seat numbers: {error}") from error
    except Exception as error:  # a generator runs only now
        raise hook.fault(f"raised {error!r}") from error


def _first_to_finish(seats: tuple[Seat, ...], history: History) -> tuple[int, ...]:
    """Apply U1 where a variant may have let the game run on past the first finish."""
    finished = [number for number, seat in enumerate(seats) if not seat.dominoes]
    if not finished:
        return ()
    last_match = {
        turn.player: turn.number for turn in history if isinstance(turn.actions[0], Match)
    }
    return (min(finished, key=last_match.__getitem__),)


def _is_blocked(table: Table) -> bool:
    """Apply U11."""
    seats, size = table.seats, table.rules.hand_size
    any_adds_up = table.rules._matcher.any_adds_up
    piles = table.foundation._pieces + table.discard_pile._pieces
    for seat in seats:  # nearly always, the first seat and the piles settle it
        if not seat.dominoes or any_adds_up(seat.dominoes, piles, size):
            return False
    every_card = [*piles, *chain(*(seat.hand for seat in seats))]
    every_domino = [*table.boneyard, *chain(*(seat.dominoes for seat in seats))]
    return not any(
        any_adds_up(
            every_domino if table.boneyard else seat.dominoes,
            every_card if piles else seat.hand,
            size,
        )
        for seat in seats
    )
