"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping

import attrs

import kortdomino as kd
from kortdomino._common.seating import bot_name
from kortdomino._common.typed_dict import TypedDict
from kortdomino.simulation._batches import Run, Tally
from kortdomino.simulation._estimates import (
    Estimate,
    bounded_mean,
    mean,
    rate,
    share,
    split_share,
    sums,
)
from kortdomino.simulation._grids import MEAN_TURNS, Grid, aligned, figure, html_grid, paragraphs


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
        return {
            **win_rows({**self.wins_by_bot, **name_seats(self.wins_by_seat), **teams}),
            **score_rows({**self.scores_by_bot, **name_seats(self.scores_by_seat)}),
            "first seat's edge": self.first_seat_edge,
            "shared wins": self.shared_wins,
            **{f"ending {end}": share(count, self.games) for end, count in self.endings.items()},
            MEAN_TURNS: self.mean_turns,
            **(split_win_rows(self) if self.shared_wins.value else {}),
            **{f"mean plays of {verb}": each for verb, each in self.extra_moves.items()},
        }

    def _heading(self) -> str:
        rotation = ", start rotated" if self.rotate_start else ""
        return f"{self.games:,} games, {self.rules}{rotation}, seed {self.seed}"

    def _grid(self) -> Grid:
        return [("", "", "95% interval")] + [
            (
                name,
                figure(name, each.value),
                f"{figure(name, each.low)} to {figure(name, each.high)}",
            )
            for name, each in self._measures().items()
        ]

    def _footing(self) -> list[str]:
        return [
            f"Games lasted {min(self.lengths)} to {max(self.lengths)} turns.",
            *warnings_on(self),
        ]

    def __str__(self) -> str:
        return "\n".join([self._heading(), *aligned(self._grid()), *self._footing()])

    def _repr_html_(self) -> str:
        return html_grid(self._heading(), self._grid()) + paragraphs(self._footing())

    def __repr__(self) -> str:
        return f"<Report of {self._heading()}>"


def name_seats(figures: tuple[Estimate, ...]) -> dict[str, Estimate]:
    return {f"seat {seat}": each for seat, each in enumerate(figures)}


def win_rows(figures: Mapping[str, Estimate]) -> dict[str, Estimate]:
    return {f"wins by {owner}": each for owner, each in figures.items()}


def split_win_rows(report: Report) -> dict[str, Estimate]:
    return {f"split wins by {name}": each for name, each in report.split_wins_by_bot.items()}


def warnings_on(report: Report) -> list[str]:
    return [
        f"No bot ever played '{verb}', so these figures do not show what that move does."
        for verb, plays in report.extra_moves.items()
        if not plays.value
    ]


def score_rows(figures: Mapping[str, Estimate]) -> dict[str, Estimate]:
    return {f"mean score of {owner}": each for owner, each in figures.items()}


def report_on(run: Run, games: int, tally: Tally) -> Report:
    def histogram(feature: str) -> dict[int, int]:
        return dict(sorted((int(key), n) for (kind, key), n in tally.items() if kind == feature))

    def mean_scores(owner: str) -> tuple[Estimate, ...]:
        return tuple(
            mean(games, tally[f"{owner} scores", place], tally[f"{owner} squares", place])
            for place in range(players if run.is_scored else 0)
        )

    players, used, names = run.rules.players, Counter[str](), []
    for name in map(bot_name, run.bots):
        used[name] += 1
        names.append(name if used[name] == 1 else f"{name} #{used[name]}")
    wins = {name: histogram(f"bot {place} wins among") for place, name in enumerate(names)}
    return Report(
        rules=run.rules,
        games=games,
        seed=run.seed,
        rotate_start=run.rotate_start,
        wins_by_bot={name: share(sum(wins[name].values()), games) for name in names},
        split_wins_by_bot={name: split_share(wins[name], games) for name in names},
        extra_moves={
            form.verb: rate(games, tally["plays", form.verb], tally["play squares", form.verb])
            for form in run.rules.extra_actions
        },
        wins_by_seat=tuple(share(tally["seat", seat], games) for seat in range(players)),
        scores_by_bot=dict(zip(names, mean_scores("bot"), strict=False)),
        scores_by_seat=mean_scores("seat"),
        first_seat_edge=_edge(histogram("edge"), run.rules),
        shared_wins=share(games - tally["winning teams", 0] - tally["winning teams", 1], games),
        mean_turns=mean(*sums(histogram("turns"))),
        lengths=histogram("turns"),
        endings={end: tally["ending", end] for end in kd.Ending if end != kd.Ending.RESIGNED},
        games_with_no_winner=tally["winning teams", 0],
        run=run,
    )


def _edge(counts: Mapping[int, int], rules: kd.Rules) -> Estimate:
    if len(rules.teams) == 1:  # nobody can win more often than anybody else
        return Estimate(0.0, 0.0, 0.0)
    # In most games one team wins, and it either is the starter's or is not.
    team = min(map(len, rules.teams))
    return bounded_mean(counts, (-team, rules.players - team), rules.players)
