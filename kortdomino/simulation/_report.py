"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

import attrs

import kortdomino as kd
from kortdomino._common.seating import bot_name
from kortdomino.simulation._batches import Run, Tally
from kortdomino.simulation._estimates import Estimate, mean, share
from kortdomino.simulation._tables import MEAN_TURNS, aligned, figure


class ReportRow(TypedDict):
    """One figure of a `Report`, with its 95% interval."""

    measure: str
    value: float
    low: float
    high: float


@attrs.frozen(repr=False, kw_only=True)
class Report:
    """The result of `simulate`. Reports compare by value, and ``print`` shows a table.

    A shared win counts in full for each winner, so shares of wins can add up to more than 1.
    """

    rules: kd.Rules
    """The rules that were played."""
    games: int
    """How many games were played."""
    seed: int
    """The seed that repeats this run."""
    wins_by_bot: Mapping[str, Estimate] = attrs.field(hash=False)
    """Each bot's share of games won. A repeated name is numbered: ``greedy_bot #2``."""
    wins_by_seat: tuple[Estimate, ...]
    """Each seat's share of games won."""
    first_seat_edge: Estimate
    """Seat 0's share of games won, less the average seat's: 0 in a fair game."""
    shared_wins: Estimate
    """The share of games with more than one winner."""
    mean_turns: Estimate
    """The mean length of a game, counting every seat's turns."""
    lengths: Mapping[int, int] = attrs.field(hash=False)
    """How many games lasted each number of turns, shortest first."""
    endings: Mapping[kd.Ending, int] = attrs.field(hash=False)
    """How many games ended in each way."""
    _run: Run

    def game(self, index: int) -> kd.Game:
        """Play game number ``index`` of the run again, counting from 0, and return it finished.

        In it, seat ``s`` is played by ``bots[(s + index) % players]``.
        """
        if index not in range(self.games):
            raise kd.RulesError(f"the games are numbered 0 to {self.games - 1}, not {index!r}")
        return self._run.play(int(index))

    def rows(self) -> list[ReportRow]:
        """Return the figures as plain rows, for ``pandas.DataFrame`` or ``csv.DictWriter``."""
        return [
            {"measure": name, "value": found.value, "low": found.low, "high": found.high}
            for name, found in self._measures().items()
        ]

    def _measures(self) -> dict[str, Estimate]:
        return {
            **{f"wins by {name}": wins for name, wins in self.wins_by_bot.items()},
            **{f"wins by seat {seat}": wins for seat, wins in enumerate(self.wins_by_seat)},
            "first seat's edge": self.first_seat_edge,
            "shared wins": self.shared_wins,
            **{f"ending {end}": share(count, self.games) for end, count in self.endings.items()},
            MEAN_TURNS: self.mean_turns,
        }

    def __str__(self) -> str:
        table = [("", "", "95% interval")] + [
            (
                name,
                figure(name, each.value),
                f"{figure(name, each.low)} to {figure(name, each.high)}",
            )
            for name, each in self._measures().items()
        ]
        heading = f"{self.games:,} games, {self.rules}, seed {self.seed}"
        spread = f"Games lasted {min(self.lengths)} to {max(self.lengths)} turns."
        return "\n".join([heading, *aligned(table), spread])

    def __repr__(self) -> str:
        return f"<Report of {self.games:,} games, {self.rules}, seed {self.seed}>"


def report_on(run: Run, games: int, tally: Tally) -> Report:
    def histogram(feature: str) -> dict[int, int]:
        return dict(sorted((int(key), n) for (kind, key), n in tally.items() if kind == feature))

    players, used, names = run.rules.players, Counter[str](), []
    for name in map(bot_name, run.bots):
        used[name] += 1
        names.append(name if used[name] == 1 else f"{name} #{used[name]}")
    return Report(
        rules=run.rules,
        games=games,
        seed=run.seed,
        wins_by_bot={name: share(tally["bot", place], games) for place, name in enumerate(names)},
        wins_by_seat=tuple(share(tally["seat", seat], games) for seat in range(players)),
        first_seat_edge=mean(histogram("edge"), players),
        shared_wins=share(games - tally["winners", 0] - tally["winners", 1], games),
        mean_turns=mean(histogram("turns")),
        lengths=histogram("turns"),
        endings={ending: tally["ending", ending.value] for ending in kd.Ending},
        run=run,
    )
