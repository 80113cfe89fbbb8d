"""Sampled figures with their 95% intervals."""

from collections.abc import Callable, Mapping
from math import expm1, hypot, inf, lcm, pi, sqrt, tan
from operator import add
from statistics import NormalDist

import attrs

Z_95 = NormalDist().inv_cdf(0.975)
FEWEST_GAMES = 30  # below this, the normal approximation cannot be trusted


@attrs.frozen(repr=False)
class Estimate:
    """A sampled figure and its 95% interval.

    A share, and the first seat's edge, have a Wilson interval. A mean has a normal interval, or a
    Student's t interval in a run of under 30 games. If every game of so small a run gave the same
    value, nothing is known of the spread, and the interval is infinite. The mean number of an extra
    move has a Poisson score interval, which allows for the spread that was seen.

    >>> from kortdomino.simulation import simulate
    >>> simulate(kd.make_rules(), bots.greedy_bot, games=50, seed=1).shared_wins
    <Estimate 0 (0 to 0.07135)>
    """

    value: float
    """The figure. A share is from 0 to 1."""
    low: float
    """The bottom of the interval."""
    high: float
    """The top of the interval."""

    def __repr__(self) -> str:
        return f"<Estimate {self.value:.4g} ({self.low:.4g} to {self.high:.4g})>"


def share(count: int, games: int) -> Estimate:
    centre, reach = _wilson(games, count, count * (games - count) / games, 0, 1)
    low = centre - reach if count else 0.0
    return Estimate(count / games, low, centre + reach if count < games else 1.0)


def bounded_mean(counts: Mapping[int, int], ends: tuple[int, int], divisor: int) -> Estimate:
    """Estimate the mean of whole numbers, over `divisor`, that mostly fall on one of two `ends`.

    Such a mean is a share in all but its scale, and the normal interval is too narrow for it.
    """
    games, total, squares = sums(counts)
    spread = (games * squares - total**2) / games
    centre, reach = _wilson(games, total, spread, min(*ends, *counts), max(*ends, *counts))
    value, low, high = total / games / divisor, centre - reach, centre + reach
    return Estimate(value, min(value, low / divisor), max(value, high / divisor))


def split_share(wins_among: Mapping[int, int], games: int) -> Estimate:
    """Estimate a share of wins, given how many were shared among each number of teams."""
    if wins_among.keys() <= {1}:
        return share(sum(wins_among.values()), games)
    whole = lcm(*wins_among)
    counts = {whole // teams: wins for teams, wins in wins_among.items()}
    return bounded_mean(counts | {0: games - sum(counts.values())}, (0, whole), whole)


def rate(games: int, total: int, squares: int) -> Estimate:
    """Estimate how often something happens in a game. It may be rare, and may come in bunches.

    This is the score interval for a Poisson count, widened by the spread that was seen.
    """
    bunching = (games * squares - total**2) / (total * max(1, games - 1)) if total else 1
    pull = Z_95**2 * max(bunching, 1 if games < FEWEST_GAMES else 1 / games)
    centre, reach = total + pull / 2, sqrt(pull * total + pull**2 / 4)
    return Estimate(
        total / games, (centre - reach) / games if total else 0.0, (centre + reach) / games
    )


def _wilson(games: int, total: int, spread: float, low: int, high: int) -> tuple[float, float]:
    """Return an interval's centre and reach. `spread` is the sum of squared deviations."""
    pull = Z_95**2
    centre = (total + pull * (low + high) / 2) / (games + pull)
    return centre, Z_95 * sqrt(spread + pull * (high - low) ** 2 / 4) / (games + pull)


def sums(counts: Mapping[int, int]) -> tuple[int, int, int]:
    """Return how many numbers came up, their sum, and the sum of their squares."""
    # Whole-number sums are exact, so the order in which games were tallied cannot matter.
    total = sum(number * count for number, count in counts.items())
    return sum(counts.values()), total, sum(number**2 * count for number, count in counts.items())


def mean(games: int, total: int, squares: int) -> Estimate:
    variance = (games * squares - total**2) / (games * max(1, games - 1))
    if not variance and games < FEWEST_GAMES:
        return Estimate(total / games, -inf, inf)
    errors = _student_95(games - 1) if games < FEWEST_GAMES else Z_95
    value, reach = total / games, errors * sqrt(variance / games)
    return Estimate(value, value - reach, value + reach)


def _student_95(freedom: int) -> float:
    if freedom == 1:
        return tan(0.475 * pi)
    # Peizer and Pratt's approximation, solved for t. It is within 1%.
    scale = (freedom - 5 / 6) / (freedom - 2 / 3 + 0.1 / freedom) ** 2
    return sqrt(freedom * expm1(Z_95**2 * scale))


def difference(first: Estimate, second: Estimate, *, may_oppose: bool = False) -> Estimate:
    """Estimate `second` less `first`, by adding the intervals' arms in squares (Newcombe).

    If luck for one figure may be bad luck for the other, the arms are added in full.
    """
    combine: Callable[[float, float], float] = add if may_oppose else hypot
    value = second.value - first.value
    down = combine(second.value - second.low, first.high - first.value)
    up = combine(second.high - second.value, first.value - first.low)
    return Estimate(value, value - down, value + up)


def p_value(change: Estimate) -> float:
    """Return the two-sided chance of so large a change, if in truth there were none."""
    arm = change.value - change.low if change.value > 0 else change.high - change.value
    if not arm:
        return 0.0 if change.value else 1.0
    return 2 * NormalDist().cdf(-abs(change.value) / arm * Z_95)
