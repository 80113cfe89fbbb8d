"""Whose dominoes a seat may match."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

AnyDomino = TypeVar("AnyDomino", covariant=True)

# These two stand for `Rules`, and for a `Seat` or a `SeatView`, which this layer cannot import.


class _Rules(Protocol):
    @property
    def shared_dominoes(self) -> bool: ...
    @property
    def teams(self) -> tuple[tuple[int, ...], ...]: ...


class _Seat(Protocol[AnyDomino]):
    @property
    def dominoes(self) -> tuple[AnyDomino, ...]: ...


def owners_for(rules: _Rules, seat: int) -> tuple[int, ...]:
    """Return the seat itself and then, if dominoes are shared, its team-mates counting up."""
    if not rules.shared_dominoes:
        return (seat,)
    [team] = [team for team in rules.teams if seat in team]
    return team[team.index(seat) :] + team[: team.index(seat)]


def dominoes_to_match(
    rules: _Rules, seats: Sequence[_Seat[AnyDomino]], seat: int
) -> tuple[AnyDomino, ...]:
    """Return every domino that a seat may match. Those of a resigned team-mate count too."""
    if not rules.shared_dominoes:
        return seats[seat].dominoes
    return tuple([each for owner in owners_for(rules, seat) for each in seats[owner].dominoes])
