"""The game as a race: the chance of winning with a given load, against the other seats.

Each seat is taken to clear its load as a Poisson process does, at its own pace.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import cycle, pairwise, repeat
from math import exp
from operator import mul
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning.finishing import FinishingRule

_ROUNDS_AHEAD = 120
_FEWEST_OWN_TURNS_AHEAD = 4
_NEGLIGIBLE_CHANCE = 1e-3
_RISK_OF_STALLING = 1e-3  # in each round; it gives a lone player a reason to hurry
_LEAST_GAIN = 1e-6  # so that progress still counts in a race that looks decided


class Runner(NamedTuple):
    """How far another seat is from finishing."""

    load: float
    pace: float
    """The load that it clears in an average turn."""
    idle_turns: int = 0
    """The turns that it will surely take without finishing, before that load counts."""
    has_finished: bool = False


class Race:
    """One seat's chance of winning, for any load that it might be left with."""

    def __init__(self, if_finished: Sequence[float], if_not: float, pace: float) -> None:
        """`if_finished` has the chance if it finishes now, on its next turn, and so on."""
        self._if_not, self._pace = if_not, pace
        self._gains = [
            max(chance - if_not, _LEAST_GAIN / turn) for turn, chance in enumerate(if_finished, 1)
        ]
        self._known_gains: dict[tuple[int, int], float] = {}

    @classmethod
    def decided(cls, chance: float) -> "Race":
        """Return a race in which the seat's load no longer matters."""
        return cls([], chance, pace=1)

    def chance(self, load: float, turns_to_wait: int) -> float:
        """Return the chance with a load, and a fresh hand to play after so many more turns."""
        whole = int(load)
        gain = self._expected_gain(whole, turns_to_wait)
        if gain and load > whole:  # interpolate geometrically
            gain *= (self._expected_gain(whole + 1, turns_to_wait) / gain) ** (load - whole)
        return self._if_not + gain

    def _expected_gain(self, load: int, turns_to_wait: int) -> float:
        if (gain := self._known_gains.get((load, turns_to_wait))) is None:
            gain = sum(map(mul, _finishing_chances(load, self._pace), self._gains[turns_to_wait:]))
            self._known_gains[load, turns_to_wait] = gain
        return gain


def race_for(
    player: int,
    position: kd.View | kd.Game,
    next_turn: kd.Turn,
    others: Mapping[int, Runner],
    pace: float,
    finishing: FinishingRule,
) -> Race:
    """Work out a race, one turn after another.

    Args:
        player: The seat whose chances are wanted.
        position: Gives the teams, the direction, and the turns that each seat will miss.
        next_turn: The turn that follows the player's.
        others: Each seat that is playing, and does not share the player's dominoes.
        pace: The player's pace.
        finishing: What finishing is worth, if a rival finishes at about the same time.
    """
    rules = position.rules
    [team] = [team for team in rules.teams if player in team]
    # Seats that share their dominoes are one runner, who has all of their turns.
    runner_of = {seat: min(rules.owners_for(seat)) for seat in others}
    risks = {runner_of[seat]: _risks_of_finishing(other) for seat, other in others.items()}

    # The chances that a team-mate finishes first, and that a rival does. One may have already.
    finished = {seat for seat, other in others.items() if other.has_finished}
    won = float(not finished.isdisjoint(team))
    lost = float(bool(finished) and not won)
    now = next_turn.number - 1
    own_turns, lost_after = [now], {now - 1: lost, now: lost}
    for number, seat in _coming_turns(position, next_turn):
        undecided = 1 - won - lost
        if undecided < _NEGLIGIBLE_CHANCE and len(own_turns) >= _FEWEST_OWN_TURNS_AHEAD:
            break
        if seat is None:
            pass
        elif seat not in others:
            own_turns.append(number)
            lost += undecided * _RISK_OF_STALLING
        elif seat in team:
            won += undecided * next(risks[runner_of[seat]], 1)
        else:
            lost += undecided * next(risks[runner_of[seat]], 1)
        lost_after[number] = lost

    def chance_if_finished(turn: int) -> float:
        first, last = finishing.turns_that_tie_with(turn)
        lost_outright = lost_after.get(first - 1, 0)
        tied = lost_after.get(last, lost) - lost_outright
        return 1 - lost_outright - tied * (1 - finishing.chance_in_a_tie)

    return Race(list(map(chance_if_finished, own_turns)), won, pace)


def _coming_turns(position: kd.View | kd.Game, first: kd.Turn) -> Iterator[tuple[int, int | None]]:
    """Yield each turn's number and seat, up to the round limit. A missed turn has no seat."""
    players = position.rules.players
    order = [(first.player + step * position.direction) % players for step in range(players)]
    last = min(position.rules.round_limit * players, first.number + _ROUNDS_AHEAD * players)
    skips = [seat.skips for seat in position.seats]
    for number, seat in zip(range(first.number, last + 1), cycle(order)):
        is_missed = skips[seat] > 0 or position.seats[seat].resigned
        skips[seat] -= 1
        yield number, None if is_missed else seat


def _risks_of_finishing(runner: Runner) -> Iterator[float]:
    """Yield, for each of a runner's turns, the chance that it finishes then if it has not yet."""
    yield from repeat(0, runner.idle_turns)
    whole, unfinished = int(runner.load), 1.0
    lighter, heavier = (_finishing_chances(load, runner.pace) for load in (whole, whole + 1))
    for if_lighter, if_heavier in zip(lighter, heavier, strict=True):
        finishing = if_lighter + (if_heavier - if_lighter) * (runner.load - whole)
        if finishing >= unfinished:
            return
        yield finishing / unfinished
        unfinished -= finishing


@lru_cache(maxsize=1024)
def _finishing_chances(load: int, pace: float) -> list[float]:
    """Return the chance that a load is cleared on the first turn, on the second, and so on."""
    unfinished = [1.0]
    for turns in range(1, _ROUNDS_AHEAD + 1):
        unfinished.append(min(unfinished[-1], _poisson_below(load, mean=turns * pace)))
    return [before - after for before, after in pairwise(unfinished)]


def _poisson_below(count: int, mean: float) -> float:
    total, term = 0.0, exp(-mean)
    for events in range(count):
        total += term
        term *= mean / (events + 1)
    return total
