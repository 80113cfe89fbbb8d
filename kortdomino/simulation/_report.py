"""What a simulation found."""

from collections.abc import Mapping

import attrs

import kortdomino as kd
from kortdomino._common.typed_dict import TypedDict
from kortdomino.simulation._batches import Run
from kortdomino.simulation._estimates import Estimate, share
from kortdomino.simulation._tables import Block, as_html, as_text, estimates_table


class ReportRow(TypedDict):
    """One figure of a `Report`, with its 95% interval.

    >>> from kortdomino.simulation import simulate
    >>> list(simulate(kd.make_rules(), bots.greedy_bot, games=30, seed=1).rows()[0])
    ['measure', 'value', 'low', 'high']
    """

    measure: str
    """What was measured, as the printed table names it."""
    value: float
    """The figure. A share is from 0 to 1."""
    low: float
    """The bottom of its interval."""
    high: float
    """The top of its interval."""


@attrs.frozen(repr=False, kw_only=True)
class Report:
    """The result of `simulate`. ``print`` and notebooks show it as a table.

    Two reports are equal if their figures are. A shared win counts in full for each winner, so the
    shares of wins can add up to more than 1. `split_wins_by_bot` divides it instead.

    >>> from kortdomino.simulation import simulate
    >>> report = simulate(kd.make_rules(2), [bots.greedy_bot, bots.random_bot], games=50, seed=1)
    >>> report.wins_by_bot["greedy_bot"].low > 0.5, report.game(0).is_over
    (True, True)
    """

    rules: kd.Rules
    """The rules that were played."""
    games: int
    """How many games were played."""
    seed: int
    """The seed that repeats this run."""
    rotate_start: bool
    """Whether the seats took turns to start."""
    wins_by_bot: Mapping[str, Estimate] = attrs.field(hash=False)
    """Each bot's share of games won. A repeated name is numbered: ``greedy_bot #2``."""
    wins_by_seat: tuple[Estimate, ...]
    """Each seat's share of games won. A win for its team counts as a win for the seat."""
    scores_by_bot: Mapping[str, Estimate] = attrs.field(hash=False)
    """Each bot's mean score in a game. It is empty unless a variant awards points."""
    scores_by_seat: tuple[Estimate, ...]
    """Each seat's mean score in a game. It is empty unless a variant awards points."""
    first_seat_edge: Estimate
    """The starting seat's share of wins, minus the average seat's. It is 0 in a fair game."""
    shared_wins: Estimate
    """The share of games with more than one winner, counting a team as one."""
    mean_turns: Estimate
    """The mean length of a game, counting every seat's turns."""
    lengths: Mapping[int, int] = attrs.field(hash=False)
    """How many games lasted each number of turns, shortest first."""
    endings: Mapping[kd.Ending, int] = attrs.field(hash=False)
    """How many games ended in each way. Bots do not resign, so that ending is left out."""
    split_wins_by_bot: Mapping[str, Estimate] = attrs.field(hash=False)
    """As `wins_by_bot`, but a win that ``n`` teams share counts ``1/n`` for each."""
    extra_moves: Mapping[str, Estimate] = attrs.field(hash=False)
    """For each verb that a variant adds, the mean number of times that it was played in a game."""
    _games_with_no_winner: int
    _run: Run

    def game(self, index: int) -> kd.Game:
        """Play game number ``index`` of the run again, counting from 0, and return it finished.

        In it, seat ``s`` is played by ``bots[(s + index) % players]``, or under ``rotate_start`` by
        ``bots[(s + index // players) % players]``.

        Raises:
            RulesError: The run has no such game.
        """
        if index not in range(self.games):
            raise kd.RulesError(f"the games are numbered 0 to {self.games - 1}, not {index!r}")
        return self._run.play(int(index))

    def rows(self) -> list[ReportRow]:
        """Return the figures as dicts, for ``pandas.DataFrame`` or ``csv.DictWriter``."""
        return [
            {"measure": name, "value": found.value, "low": found.low, "high": found.high}
            for name, found in self._measures().items()
        ]

    def _measures(self) -> dict[str, Estimate]:
        teams = {
            f"team {'+'.join(map(str, team))}": self.wins_by_seat[team[0]]
            for team in self.rules.teams
            if len(team) > 1
        }
        endings = {str(ending): share(count, self.games) for ending, count in self.endings.items()}
        split_wins = self.split_wins_by_bot if self.shared_wins.value else {}
        return {
            **measures_of("wins by", {**self.wins_by_bot, **by_seat(self.wins_by_seat), **teams}),
            **measures_of("mean score of", {**self.scores_by_bot, **by_seat(self.scores_by_seat)}),
            "first seat's edge": self.first_seat_edge,
            "shared wins": self.shared_wins,
            **measures_of("ending", endings),
            "mean turns": self.mean_turns,
            **measures_of("split wins by", split_wins),
            **measures_of("mean plays of", self.extra_moves),
        }

    def _heading(self) -> str:
        rotation = ", start rotated" if self.rotate_start else ""
        return f"{self.games:,} games, {self.rules}{rotation}, seed {self.seed}"

    def _blocks(self) -> list[Block]:
        return [
            estimates_table(self._heading(), self._measures()),
            f"Games lasted {min(self.lengths)} to {max(self.lengths)} turns.",
            *warnings_on(self),
        ]

    def __str__(self) -> str:
        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())

    def __repr__(self) -> str:
        return f"<Report of {self._heading()}>"


def by_seat(figures: tuple[Estimate, ...]) -> dict[str, Estimate]:
    return {f"seat {seat}": each for seat, each in enumerate(figures)}


def measures_of(what: str, figures: Mapping[str, Estimate]) -> dict[str, Estimate]:
    """Name each figure as a measure, such as "wins by" and then "seat 0"."""
    return {f"{what} {owner}": each for owner, each in figures.items()}


def warnings_on(report: Report) -> list[str]:
    return [
        f"No bot ever played '{verb}', so these figures do not show what that move does."
        for verb, plays in report.extra_moves.items()
        if not plays.value
    ]
