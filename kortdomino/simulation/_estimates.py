"""Sampled figures with their 95% intervals."""

from collections.abc import Callable, Mapping
from math import expm1, hypot, inf, lcm, pi, sqrt, tan
from operator import add
from statistics import NormalDist
from typing import NamedTuple

import attrs

Z_95 = NormalDist().inv_cdf(0.975)
FEWEST_GAMES = 30  # below this, the normal approximation cannot be trusted


@attrs.frozen(repr=False)
class Estimate:
    """A sampled figure and its 95% interval.

    A share, and the first seat's edge, have a Wilson interval. A mean has a normal interval, or a
    Student's t interval in a run of under 30 games. If every game of so small a run gave the same
    value, nothing is known of the variance, and the interval is infinite. The mean number of an
    extra move has a Poisson score interval, which allows for overdispersion.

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


class Sums(NamedTuple):
    """All that a mean and its variance need to know of one whole number from each game.

    Whole-number sums are exact, so the order in which games were tallied cannot matter.
    """

    games: int
    total: int
    total_of_squares: int

    @classmethod
    def of(cls, histogram: Mapping[int, int]) -> "Sums":
        return cls(
            games=sum(histogram.values()),
            total=sum(number * count for number, count in histogram.items()),
            total_of_squares=sum(number**2 * count for number, count in histogram.items()),
        )

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def squared_deviations(self) -> float:
        """The sum of the numbers' squared distances from their mean."""
        return (self.games * self.total_of_squares - self.total**2) / self.games

    @property
    def variance(self) -> float:
        return self.squared_deviations / max(1, self.games - 1)


def share(count: int, games: int) -> Estimate:
    """Estimate a proportion, with a Wilson interval."""
    low, high = _wilson_interval(Sums(games, count, count), least=0, most=1)
    return Estimate(count / games, low if count else 0.0, high if count < games else 1.0)


def bounded_mean(histogram: Mapping[int, int], ends: tuple[int, int], divisor: int) -> Estimate:
    """Estimate the mean of whole numbers, over `divisor`, that mostly fall on one of two `ends`.

    Such a mean is a share in all but its scale, and the normal interval is too narrow for it.
    """
    sums = Sums.of(histogram)
    low, high = _wilson_interval(sums, min(*ends, *histogram), max(*ends, *histogram))
    value = sums.mean / divisor
    return Estimate(value, min(value, low / divisor), max(value, high / divisor))


def split_share(wins_among: Mapping[int, int], games: int) -> Estimate:
    """Estimate a share of wins, given how many were shared among each number of teams."""
    if wins_among.keys() <= {1}:
        return share(sum(wins_among.values()), games)
    whole_win = lcm(*wins_among)  # in units that make every part of a win a whole number
    histogram = {whole_win // teams: wins for teams, wins in wins_among.items()}
    histogram[0] = games - sum(histogram.values())
    return bounded_mean(histogram, (0, whole_win), whole_win)


def _wilson_interval(sums: Sums, least: int, most: int) -> tuple[float, float]:
    """Return the Wilson score interval for the mean of numbers from `least` to `most`."""
    pseudocount = Z_95**2  # imagined games, half of them at each end
    games = sums.games + pseudocount
    centre = (sums.total + pseudocount * (least + most) / 2) / games
    margin = Z_95 * sqrt(sums.squared_deviations + pseudocount * (most - least) ** 2 / 4) / games
    return centre - margin, centre + margin


def rate(sums: Sums) -> Estimate:
    """Estimate how often something happens in a game, which may be seldom or in clusters.

    This is the score interval for a Poisson count, scaled by the dispersion that was seen.
    """
    games, total, _ = sums
    dispersion = sums.variance / sums.mean if total else 1
    least_dispersion = 1 if games < FEWEST_GAMES else 1 / games
    scaled_z_squared = Z_95**2 * max(dispersion, least_dispersion)
    centre = total + scaled_z_squared / 2
    margin = sqrt(scaled_z_squared * total + scaled_z_squared**2 / 4)
    low = (centre - margin) / games if total else 0.0
    return Estimate(sums.mean, low, (centre + margin) / games)


def mean(sums: Sums) -> Estimate:
    """Estimate a mean, with a normal interval, or Student's if the run is small."""
    is_small = sums.games < FEWEST_GAMES
    if is_small and not sums.variance:
        return Estimate(sums.mean, -inf, inf)
    critical_value = _student_t_95(sums.games - 1) if is_small else Z_95
    margin = critical_value * sqrt(sums.variance / sums.games)
    return Estimate(sums.mean, sums.mean - margin, sums.mean + margin)


def _student_t_95(degrees_of_freedom: int) -> float:
    if degrees_of_freedom == 1:
        return tan(0.475 * pi)
    # Peizer and Pratt's approximation, solved for t. It is within 1%.
    df = degrees_of_freedom
    scale = (df - 5 / 6) / (df - 2 / 3 + 0.1 / df) ** 2
    return sqrt(df * expm1(Z_95**2 * scale))


def difference(first: Estimate, second: Estimate, *, independent: bool = True) -> Estimate:
    """Estimate `second` less `first`, by adding their margins of error in quadrature (Newcombe).

    If the samples may be negatively correlated, the margins are added in full.
    """
    combine: Callable[[float, float], float] = hypot if independent else add
    value = second.value - first.value
    margin_below = combine(second.value - second.low, first.high - first.value)
    margin_above = combine(second.high - second.value, first.value - first.low)
    return Estimate(value, value - margin_below, value + margin_above)
