"""Which differences between rule sets are beyond chance."""

from collections.abc import Iterator

import attrs

import kortdomino as kd
from kortdomino._common.typed_dict import TypedDict
from kortdomino.simulation._estimates import FEWEST_GAMES, Estimate, difference, p_value, share
from kortdomino.simulation._grids import MEAN_TURNS, Grid, aligned, figure, html_grid, paragraphs
from kortdomino.simulation._report import (
    Report,
    name_seats,
    score_rows,
    split_win_rows,
    warnings_on,
    win_rows,
)

_FALSE_ALARMS = 0.05


@attrs.frozen(kw_only=True)
class Difference:
    """How one measure differs between a rule set and the baseline.

    >>> from kortdomino.simulation import compare, simulate
    >>> report = simulate(kd.make_rules(), bots.greedy_bot, games=30, seed=1)
    >>> first = compare(report, report).differences[0]
    >>> first.measure, first.change.value, first.beyond_chance
    ('mean turns', 0.0, False)
    """

    rules: kd.Rules
    """The rule set that is compared with the baseline."""
    measure: str
    """What was measured, such as ``mean turns``. The names are those of `Report.rows`."""
    baseline: float
    """The figure in the baseline."""
    value: float
    """The figure under these rules."""
    change: Estimate
    """``value - baseline``, with a 95% interval for this measure taken alone."""
    beyond_chance: bool
    """Whether the change is statistically significant at the 5% level.

    Holm's correction allows for the number of changes that were tested.
    """


class DifferenceRow(TypedDict):
    """A `Difference` as a dict.

    >>> from kortdomino.simulation import compare, simulate
    >>> report = simulate(kd.make_rules(), bots.greedy_bot, games=30, seed=1)
    >>> compare(report, report).rows()[0]["change"]
    0.0
    """

    rules: str
    """The rule set that is compared with the baseline, as text."""
    measure: str
    """What was measured."""
    baseline: float
    """The figure in the baseline."""
    value: float
    """The figure under these rules."""
    change: float
    """``value - baseline``."""
    low: float
    """The bottom of the change's 95% interval."""
    high: float
    """The top of that interval."""
    beyond_chance: bool
    """As in `Difference.beyond_chance`."""


@attrs.frozen(repr=False)
class Comparison:
    """The result of `compare`. ``print`` and notebooks show a table for each rule set.

    >>> from kortdomino.simulation import compare, simulate
    >>> runs = [simulate(kd.make_rules(), bots.greedy_bot, games=30, seed=n) for n in (1, 2)]
    >>> [each.measure for each in compare(*runs).differences[:4]]
    ['mean turns', "first seat's edge", 'shared wins', 'no winner']
    """

    reports: tuple[Report, ...]
    """The reports, baseline first."""
    differences: tuple[Difference, ...]
    """How each measure of each other report differs from the baseline."""

    def rows(self) -> list[DifferenceRow]:
        """Return the differences as dicts, for ``pandas.DataFrame`` or ``csv.DictWriter``."""
        return [
            {
                "rules": str(each.rules),
                "measure": each.measure,
                "baseline": each.baseline,
                "value": each.value,
                "change": each.change.value,
                "low": each.change.low,
                "high": each.change.high,
                "beyond_chance": each.beyond_chance,
            }
            for each in self.differences
        ]

    def _heading(self, report: Report) -> str:
        # Other bots, or another way to start, would explain a change as well as other rules would.
        heading = str(report.rules)
        if report.rotate_start:
            heading += ", start rotated"
        if len({tuple(each.wins_by_bot) for each in self.reports}) > 1:
            heading += f", played by {', '.join(report.wins_by_bot)}"
        return heading

    def _grids(self) -> Iterator[tuple[Report, Grid]]:
        baseline, *others = self.reports
        differences = iter(self.differences)
        for report in others:
            grid = [("", "baseline", "here", "change", "beyond chance")]
            for name, each in zip(_shared_measures(baseline, report), differences, strict=False):
                figures = figure(name, each.baseline), figure(name, each.value)
                verdict = "yes" if each.beyond_chance else "no"
                grid.append((name, *figures, figure(name, each.change.value, "+"), verdict))
            yield report, grid

    def __str__(self) -> str:
        lines = self._baseline()
        for report, grid in self._grids():
            lines += ["", self._heading(report), *aligned(grid), *warnings_on(report)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return paragraphs(self._baseline()) + "".join(
            html_grid(self._heading(report), grid) + paragraphs(warnings_on(report))
            for report, grid in self._grids()
        )

    def _baseline(self) -> list[str]:
        return [f"Baseline: {self._heading(self.reports[0])}", *warnings_on(self.reports[0])]

    def __repr__(self) -> str:
        return f"<Comparison of {len(self.reports)} rule sets>"


def compare(baseline: Report, *others: Report) -> Comparison:
    """Compare each report with the first, and say which differences are significant.

    It always compares the length of a game, the first seat's edge, shared wins, and games with no
    winner. If both runs have as many seats, it compares each seat's wins. If both rule sets award
    points, it compares mean scores. It compares a bot's wins if that bot played in both runs, and
    had a different bot as a rival in each. If either run had a shared win, those are split wins.

    The runs are treated as independent samples. Two runs with the same seed have the same deals,
    which only makes the test more cautious. But if those runs also seat their bots or their
    starting seats differently, a lucky deal in one is an unlucky deal in the other. The intervals
    are then widened to allow for it. No change counts as significant if a run has under 30 games.

    >>> from kortdomino.simulation import compare, simulate
    >>> standard, harder = (
    ...     simulate(kd.make_rules(variants=names), bots.greedy_bot, games=100, seed=1)
    ...     for names in ([], ["no-wilds"])
    ... )
    >>> [each.measure for each in compare(standard, harder).differences if each.beyond_chance]
    ['mean turns']

    Args:
        baseline: The report that the others are measured from.
        others: One or more reports. They may differ in their rules, their bots and their sizes.

    Returns:
        A `Difference` for each measure of each of the others.

    Raises:
        TypeError: There are not two or more reports.
    """
    if not others or not all(isinstance(report, Report) for report in (baseline, *others)):
        raise TypeError("compare() takes two or more reports, from simulate()")
    pairs = [
        (report, name, before, after)
        for report in others
        for name, (before, after) in _shared_measures(baseline, report).items()
    ]
    changes = [
        difference(before, after, may_oppose=_swaps_deals(baseline, report))
        for report, _, before, after in pairs
    ]
    cutoff = _holm_cutoff(list(map(p_value, changes)))
    if min(report.games for report in (baseline, *others)) < FEWEST_GAMES:
        cutoff = -1
    differences = (
        Difference(
            rules=report.rules,
            measure=name,
            baseline=before.value,
            value=after.value,
            change=change,
            beyond_chance=p_value(change) <= cutoff,
        )
        for (report, name, before, after), change in zip(pairs, changes, strict=True)
    )
    return Comparison((baseline, *others), tuple(differences))


def _swaps_deals(first: Report, second: Report) -> bool:
    """Say whether two runs have the same deals, with a bot or the start in another seat."""
    places = {name: place for place, name in enumerate(first.wins_by_bot)}
    has_moved = any(places.get(name, n) != n for n, name in enumerate(second.wins_by_bot))
    return first.seed == second.seed and (has_moved or first.rotate_start != second.rotate_start)


def _measures(report: Report, *, is_split: bool, by_seat: bool) -> dict[str, Estimate]:
    measures = {
        MEAN_TURNS: report.mean_turns,
        "first seat's edge": report.first_seat_edge,
        "shared wins": report.shared_wins,
        "no winner": share(report._games_with_no_winner, report.games),
    }
    if len({name.partition(" #")[0] for name in report.wins_by_bot}) > 1:
        measures |= split_win_rows(report) if is_split else win_rows(report.wins_by_bot)
        measures |= score_rows(report.scores_by_bot)
    measures |= score_rows(name_seats(report.scores_by_seat))
    return measures | win_rows(name_seats(report.wins_by_seat if by_seat else ()))


def _shared_measures(first: Report, second: Report) -> dict[str, tuple[Estimate, Estimate]]:
    is_split = bool(first.shared_wins.value or second.shared_wins.value)
    by_seat = first.rules.players == second.rules.players
    before, after = (
        _measures(each, is_split=is_split, by_seat=by_seat) for each in (first, second)
    )
    return {name: (before[name], after[name]) for name in before if name in after}


def _holm_cutoff(p_values: list[float]) -> float:
    """Return the largest p-value that Holm's procedure calls significant, or -1 if none."""
    cutoff = -1.0
    for rank, p in enumerate(sorted(p_values)):
        if p > _FALSE_ALARMS / (len(p_values) - rank):
            break
        cutoff = p
    return cutoff
