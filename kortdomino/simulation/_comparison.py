"""Which differences between rule sets are beyond chance."""

from typing import TypedDict

import attrs

import kortdomino as kd
from kortdomino.simulation._estimates import Estimate, difference, p_value, share
from kortdomino.simulation._report import Report
from kortdomino.simulation._tables import MEAN_TURNS, aligned, figure

_FALSE_ALARMS = 0.05
_FEWEST_GAMES = 30  # below this, the normal approximation cannot be trusted


@attrs.frozen(kw_only=True)
class Difference:
    """How one measure differs between a rule set and the baseline."""

    rules: kd.Rules
    """The rule set that is set against the baseline."""
    measure: str
    """``mean turns``, ``first seat's edge``, ``shared wins``, ``no winner`` or a bot's wins."""
    baseline: float
    """The figure in the baseline."""
    value: float
    """The figure under these rules."""
    change: Estimate
    """``value - baseline``."""
    beyond_chance: bool
    """Whether the change is significant at 5%, allowing for how many were tested (Holm)."""


class DifferenceRow(TypedDict):
    """A `Difference` as plain data. ``low`` and ``high`` bound the change."""

    rules: str
    measure: str
    baseline: float
    value: float
    change: float
    low: float
    high: float
    beyond_chance: bool


@attrs.frozen(repr=False)
class Comparison:
    """The result of `compare`. ``print`` shows a table."""

    reports: tuple[Report, ...]
    """The reports, baseline first."""
    differences: tuple[Difference, ...]
    """Every measure of every other report, set against the baseline."""

    def rows(self) -> list[DifferenceRow]:
        """Return the differences as plain rows, for ``pandas.DataFrame`` or ``csv.DictWriter``."""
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

    def __str__(self) -> str:
        baseline, *others = self.reports
        line_ups = {tuple(report.wins_by_bot) for report in self.reports}

        def heading(report: Report) -> str:
            # Other bots would explain a change as well as other rules would.
            bots = f", played by {', '.join(report.wins_by_bot)}" if len(line_ups) > 1 else ""
            return f"{report.rules}{bots}"

        lines, differences = [f"Baseline: {heading(baseline)}"], iter(self.differences)
        for report in others:
            table = [("", "baseline", "here", "change", "beyond chance")]
            for name, each in zip(_shared_measures(baseline, report), differences, strict=False):
                figures = figure(name, each.baseline), figure(name, each.value)
                verdict = "yes" if each.beyond_chance else "no"
                table.append((name, *figures, figure(name, each.change.value, "+"), verdict))
            lines += ["", heading(report), *aligned(table)]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Comparison of {len(self.reports)} rule sets>"


def compare(baseline: Report, *others: Report) -> Comparison:
    """Set each report against the first, and say which differences are beyond chance.

    It compares length, the first seat's edge, shared wins, games with no winner and, where the
    bots differ from one another, each one's wins. Runs are treated as independent; where they
    share a seed, and so some deals, that errs on the side of "chance". Nothing is beyond chance
    if a run has under 30 games.
    """
    if not others or not all(isinstance(report, Report) for report in (baseline, *others)):
        raise TypeError("compare() takes two or more reports, from simulate()")
    pairs = [
        (report.rules, name, before, after)
        for report in others
        for name, (before, after) in _shared_measures(baseline, report).items()
    ]
    changes = [difference(before, after) for *_, before, after in pairs]
    cutoff = _holm_cutoff(list(map(p_value, changes)))
    if min(report.games for report in (baseline, *others)) < _FEWEST_GAMES:
        cutoff = -1
    differences = (
        Difference(
            rules=rules,
            measure=name,
            baseline=before.value,
            value=after.value,
            change=change,
            beyond_chance=p_value(change) <= cutoff,
        )
        for (rules, name, before, after), change in zip(pairs, changes, strict=True)
    )
    return Comparison((baseline, *others), tuple(differences))


def _measures(report: Report) -> dict[str, Estimate]:
    measures = {
        MEAN_TURNS: report.mean_turns,
        "first seat's edge": report.first_seat_edge,
        "shared wins": report.shared_wins,
        "no winner": share(report.games - report.endings[kd.Ending.WON], report.games),
    }
    if len({name.partition(" #")[0] for name in report.wins_by_bot}) > 1:
        measures |= {f"wins by {name}": wins for name, wins in report.wins_by_bot.items()}
    return measures


def _shared_measures(first: Report, second: Report) -> dict[str, tuple[Estimate, Estimate]]:
    before, after = _measures(first), _measures(second)
    return {name: (before[name], after[name]) for name in before if name in after}


def _holm_cutoff(p_values: list[float]) -> float:
    """Return the largest p-value that Holm's procedure calls significant, or -1 if none."""
    cutoff = -1.0
    for rank, p in enumerate(sorted(p_values)):
        if p > _FALSE_ALARMS / (len(p_values) - rank):
            break
        cutoff = p
    return cutoff
