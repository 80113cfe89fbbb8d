"""The game as a race: the chance of winning with a given load, against the other seats.

Each seat is taken to clear its load as a Poisson process does, at the rules' pace.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from math import exp
from operator import mul, sub

import kortdomino as kd

_HORIZON = 120  # in turns of one seat
_NEGLIGIBLE = 1e-3
_STALLING = 1e-3  # the risk, each round, of no winner; it makes a lone player hurry too
_HOPE = 1e-6  # so that progress still counts in a race that looks lost


class Race:
    """What it is worth to one seat to finish now, on its next turn, on the one after, and so on."""

    def __init__(self, worth: Sequence[float], never: float, pace: float) -> None:
        self._never, self._pace = never, pace
        self._gains = [max(each - never, _HOPE / (turn + 1)) for turn, each in enumerate(worth)]
        self._known: dict[tuple[int, int], float] = {}

    def chance(self, load: float, wait: int) -> float:
        """Return the chance with a load, and a fresh hand to play after `wait` more turns."""
        whole = int(load)
        gain = self._gain(whole, wait)
        if gain and load > whole:
            gain *= (self._gain(whole + 1, wait) / gain) ** (load - whole)
        return self._never + gain

    def _gain(self, load: int, wait: int) -> float:
        if (gain := self._known.get((load, wait))) is None:
            left = _unfinished(load, self._pace)
            gain = sum(map(mul, map(sub, left, left[1:]), self._gains[wait:]))
            self._known[load, wait] = gain
        return gain


def race_for(
    player: int,
    position: kd.View | kd.Game,
    order: Iterable[int],
    turns_left: int,
    loads: Mapping[int, tuple[int, float]],
    pace: float,
) -> Race:
    """Work out a race.

    Args:
        player: The seat whose chances are wanted.
        position: Gives the teams, and the turns that each seat will miss.
        order: One round of seats, from the next to move.
        turns_left: The turns before the round limit.
        loads: For each other seat that is playing, the turns that it will surely take without
            finishing, and its load after them.
        pace: The load that a seat clears in an average turn.
    """
    [team] = [team for team in position.rules.teams if player in team]
    skips = [seat.skips for seat in position.seats]
    # Seats that share their dominoes are one runner, who has all of their turns.
    runner = {seat: min(position.rules.owners_for(seat)) for seat in range(len(skips))}
    risks = {runner[seat]: iter(_risks(*load, pace)) for seat, load in loads.items()}
    undecided, won, worth = 1.0, 0.0, [1.0]
    seats = list(order)
    for turn in count():
        if turn >= min(turns_left, _HORIZON * len(seats)) or (
            undecided < _NEGLIGIBLE and len(worth) > 3
        ):
            break
        seat = seats[turn % len(seats)]
        if skips[seat]:
            skips[seat] -= 1
        elif position.seats[seat].resigned:
            continue
        elif runner[seat] == runner[player]:
            worth.append(won + undecided)
            undecided *= 1 - _STALLING
        else:
            finished = undecided * next(risks[runner[seat]], 1)
            undecided -= finished
            won += finished if seat in team else 0
    return Race(worth, won, pace)


def _risks(idle_turns: int, load: float, pace: float) -> Iterable[float]:
    """Yield, for each of a seat's turns, the chance that it finishes then if it has not yet."""
    yield from [0] * idle_turns
    whole, before = int(load), 1.0
    pairs = zip(_unfinished(whole, pace)[1:], _unfinished(whole + 1, pace)[1:], strict=True)
    for lighter, heavier in pairs:
        left = lighter + (heavier - lighter) * (load - whole)
        yield 1 - left / before
        if not (before := left):
            return


@lru_cache(maxsize=1024)
def _unfinished(load: int, pace: float) -> list[float]:
    """Return the chance that some of a load is left after no turns, one turn, and so on."""
    left = [1.0]
    for turns in range(1, _HORIZON + 1):
        mean = turns * pace
        total, term = 0.0, exp(-mean)
        for cleared in range(load):
            total += term
            term *= mean / (cleared + 1)
        left.append(min(total, left[-1]))
    return left
