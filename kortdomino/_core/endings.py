"""Whether a finished turn ends the game: a win, a block, or the round limit."""

import operator
from collections.abc import Iterable
from itertools import chain

from kortdomino._core.actions import Match
from kortdomino._core.limits import whole_number
from kortdomino._core.matching import as_bits, sums_of_some
from kortdomino._core.pieces import Card, Domino
from kortdomino._core.rules import Rules
from kortdomino._core.settings import PlayHook
from kortdomino._core.turns import Ending, History, Outcome, Seat, Turn
from kortdomino._errors import RulesError


def outcome_after(
    turn: Turn,
    history: History,
    rules: Rules,
    seats: tuple[Seat, ...],
    foundation: tuple[Card, ...],
    discards: tuple[Card, ...],
    boneyard: tuple[Domino, ...],
) -> Outcome | None:
    if rules._winners is not None:
        if winners := _ask_winners(rules._winners, seats, turn, history):
            return Outcome(Ending.WON, winners)
    elif not seats[turn.player].dominoes:
        return Outcome(Ending.WON, (turn.player,))
    # While there are cards to draw, only a match changes what is within reach.
    may_block = not foundation or turn.number == 1 or isinstance(turn.actions[0], Match)
    if may_block and _is_blocked(rules, seats, foundation + discards, boneyard):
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


def _is_blocked(
    rules: Rules, seats: tuple[Seat, ...], piles: tuple[Card, ...], boneyard: tuple[Domino, ...]
) -> bool:
    """Apply U11."""
    bits = rules._value_bits
    # Nearly always, one card in the piles is enough for some domino.
    for seat in seats:
        for domino in seat.dominoes:
            for card in piles:
                if bits[card._order] >> domino.total & 1:
                    return False
    if not all(seat.dominoes for seat in seats):
        return False

    def can_match(dominoes: Iterable[Domino], cards: Iterable[Card]) -> bool:
        sums = sums_of_some([bits[card._order] for card in cards], rules.hand_size)
        return bool(sums & as_bits(domino.total for domino in dominoes))

    unmatched = [*boneyard, *chain(*(seat.dominoes for seat in seats))]
    if piles:
        return not can_match(unmatched, chain(piles, *(seat.hand for seat in seats)))
    return not any(can_match(unmatched if boneyard else seat.dominoes, seat.hand) for seat in seats)
