"""Sampled figures with their 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

import attrs

Z_95 = NormalDist().inv_cdf(0.975)


@attrs.frozen(repr=False)
class Estimate:
    """A sampled figure and its 95% interval: Wilson's for a share, the normal one for a mean."""

    value: float
    """The figure. A share is from 0 to 1."""
    low: float
    """The bottom of the interval."""
    high: float
    """The top of the interval."""

    def __repr__(self) -> str:
        return f"<Estimate {self.value:.4g} ({self.low:.4g} to {self.high:.4g})>"


def share(count: int, games: int) -> Estimate:
    pull = Z_95**2
    centre = (count + pull / 2) / (games + pull)
    reach = Z_95 * sqrt(count * (games - count) / games + pull / 4) / (games + pull)
    low = centre - reach if count else 0.0
    return Estimate(count / games, low, centre + reach if count < games else 1.0)


def mean(counts: Mapping[int, int], divisor: int = 1) -> Estimate:
    """Estimate the mean of whole numbers over `divisor`, from how often each one came up."""
    games = sum(counts.values())
    # Whole-number sums are exact, so the order in which games were tallied cannot matter.
    total = sum(number * count for number, count in counts.items())
    squares = sum(number**2 * count for number, count in counts.items())
    variance = (games * squares - total**2) / (games * max(1, games - 1))
    value, reach = total / games / divisor, Z_95 * sqrt(variance / games) / divisor
    return Estimate(value, value - reach, value + reach)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """Estimate `second` less `first`, by adding the intervals' arms in squares (Newcombe)."""
    value = second.value - first.value
    down = sqrt((second.value - second.low) ** 2 + (first.high - first.value) ** 2)
    up = sqrt((second.high - second.value) ** 2 + (first.value - first.low) ** 2)
    return Estimate(value, value - down, value + up)


def p_value(change: Estimate) -> float:
    """Return the two-sided chance of so large a change, if in truth there were none."""
    arm = change.value - change.low if change.value > 0 else change.high - change.value
    if not arm:
        return 0.0 if change.value else 1.0
    return 2 * NormalDist().cdf(-abs(change.value) / arm * Z_95)
