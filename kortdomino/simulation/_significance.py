"""Which of several changes are too large to be luck."""

from collections.abc import Sequence
from statistics import NormalDist

from kortdomino.simulation._estimates import Z_95, Estimate

_SIGNIFICANCE_LEVEL = 0.05


def are_significant(changes: Sequence[Estimate]) -> list[bool]:
    """Test each change with Holm's procedure, which limits the risk of any false alarm to 5%."""
    p_values = [_p_value(change) for change in changes]
    significant = set()
    for rank, p_value in enumerate(sorted(p_values)):
        if p_value > _SIGNIFICANCE_LEVEL / (len(p_values) - rank):
            break
        significant.add(p_value)
    return [p_value in significant for p_value in p_values]


def _p_value(change: Estimate) -> float:
    """Return the two-sided chance of so large a change, if in truth there were none."""
    # An interval may be lopsided, so take the margin of error on the side that faces zero.
    margin = change.value - change.low if change.value > 0 else change.high - change.value
    if not margin:
        return 0.0 if change.value else 1.0
    standard_error = margin / Z_95
    return 2 * NormalDist().cdf(-abs(change.value) / standard_error)
