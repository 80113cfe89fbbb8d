"""Which differences between rule sets are beyond chance."""

from itertools import islice

import attrs

import kortdomino as kd
from kortdomino._common.typed_dict import TypedDict
from kortdomino.simulation._estimates import FEWEST_GAMES, Estimate, difference, share
from kortdomino.simulation._report import Report, by_seat, measures_of, warnings_on
from kortdomino.simulation._significance import are_significant
from kortdomino.simulation._tables import Block, Table, as_html, as_text, figure, interval

_NEVER = Estimate(0.0, 0.0, 0.0)
_HEADINGS = ("", "baseline", "here", "change", "95% interval", "beyond chance")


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

    Holm's correction allows for the number of changes that were tested. ``False`` does not mean
    that there is no change, only that these games cannot tell it from luck.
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

    def _blocks(self) -> list[Block]:
        baseline, *others = self.reports
        blocks: list[Block] = [f"Baseline: {self._heading(baseline)}", *warnings_on(baseline)]
        differences = iter(self.differences)
        for report in others:
            own = islice(differences, len(_shared_measures(baseline, report)))
            table = Table(self._heading(report), _HEADINGS, list(map(_cells, own)))
            blocks += ["", table, *warnings_on(report)]
        # The square of an interval's width goes as 1/a + 1/b, for runs of a and b games.
        games = round(max(8 / (1 / baseline.games + 1 / report.games) for report in others))
        return [
            *blocks,
            "",
            '"Unclear" means that luck could explain the change, not that there is none.',
            f"About {games:,} games of each would halve the intervals.",
        ]

    def __str__(self) -> str:
        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())

    def __repr__(self) -> str:
        return f"<Comparison of {len(self.reports)} rule sets>"


def _cells(row: Difference) -> list[str]:
    return [
        row.measure,
        figure(row.measure, row.baseline),
        figure(row.measure, row.value),
        figure(row.measure, row.change.value, sign="+"),
        interval(row.measure, row.change, sign="+"),
        "yes" if row.beyond_chance else "unclear",
    ]


def compare(baseline: Report, *others: Report) -> Comparison:
    """Compare each report with the first, and say which differences are significant.

    It always compares the length of a game, the first seat's edge, shared wins, games with no
    winner, and how often each variant's own move was played. If both runs have as many seats, it
    compares each seat's wins. If both rule sets award points, it compares mean scores. It compares
    a bot's wins if a bot of that name played in both runs, and had a different bot as a rival in
    each. If either run had a shared win, those are split wins.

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
    differences = [
        Difference(
            rules=report.rules,
            measure=name,
            baseline=before.value,
            value=after.value,
            change=difference(before, after, independent=not _swaps_deals(baseline, report)),
            beyond_chance=False,
        )
        for report in others
        for name, (before, after) in _shared_measures(baseline, report).items()
    ]
    if all(report.games >= FEWEST_GAMES for report in (baseline, *others)):
        for place, verdict in enumerate(are_significant([each.change for each in differences])):
            differences[place] = attrs.evolve(differences[place], beyond_chance=verdict)
    return Comparison((baseline, *others), tuple(differences))


def _swaps_deals(first: Report, second: Report) -> bool:
    """Say whether two runs have the same deals, with a bot or the start in another seat."""
    places = {name: place for place, name in enumerate(first.wins_by_bot)}
    has_moved = any(places.get(name, n) != n for n, name in enumerate(second.wins_by_bot))
    return first.seed == second.seed and (has_moved or first.rotate_start != second.rotate_start)


def _shared_measures(first: Report, second: Report) -> dict[str, tuple[Estimate, Estimate]]:
    """Return each measure that both reports have, with its estimate in each."""
    before, after = _measures(first, beside=second), _measures(second, beside=first)
    return {name: (before[name], after[name]) for name in before if name in after}


def _measures(report: Report, *, beside: Report) -> dict[str, Estimate]:
    measures = {
        "mean turns": report.mean_turns,
        "first seat's edge": report.first_seat_edge,
        "shared wins": report.shared_wins,
        "no winner": share(report._games_with_no_winner, report.games),
    }
    plays = {**dict.fromkeys(beside.extra_moves, _NEVER), **report.extra_moves}
    measures |= measures_of("mean plays of", plays)
    first_bot, *other_bots = report._run.bots
    if any(bot != first_bot for bot in other_bots):
        if report.shared_wins.value or beside.shared_wins.value:
            measures |= measures_of("split wins by", report.split_wins_by_bot)
        else:
            measures |= measures_of("wins by", report.wins_by_bot)
        measures |= measures_of("mean score of", report.scores_by_bot)
    measures |= measures_of("mean score of", by_seat(report.scores_by_seat))
    if report.rules.players == beside.rules.players:
        measures |= measures_of("wins by", by_seat(report.wins_by_seat))
    return measures
