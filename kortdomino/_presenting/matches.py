"""The order in which matches are offered, and when a match is shown with its sum."""

from collections.abc import Iterable

import kortdomino as kd


def simplest_first(matches: Iterable[kd.Match], rules: kd.Rules) -> list[kd.Match]:
    """Sort by the number of wild cards, and then by the number of cards."""
    return sorted(matches, key=lambda m: (sum(map(rules.is_wild, m.cards)), len(m.cards)))


def sum_to_show(match: kd.Match, rules: kd.Rules) -> kd.Calculation | None:
    """Return a match's calculation, unless it is one number card at its face value."""
    calculation = rules.explain_match(match.domino, match.cards)
    faces = [card.rank.symbol for card in match.cards]
    return None if calculation is None or faces == [str(calculation.total)] else calculation
