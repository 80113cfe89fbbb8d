"""Turning the tally of a run into the estimates of its report."""

from collections import Counter
from collections.abc import Iterable, Mapping

import kortdomino as kd
from kortdomino._common.bot_line_up import bot_name
from kortdomino.simulation._batches import Run, Tally
from kortdomino.simulation._estimates import (
    Estimate,
    Sums,
    bounded_mean,
    mean,
    rate,
    share,
    split_share,
)
from kortdomino.simulation._report import Report


def report_on(run: Run, games: int, tally: Tally) -> Report:
    def histogram(feature: str) -> dict[int, int]:
        return dict(sorted((int(key), n) for (kind, key), n in tally.items() if kind == feature))

    def mean_scores(owner: str) -> tuple[Estimate, ...]:
        return tuple(
            mean(Sums(games, tally[f"{owner} scores", place], tally[f"{owner} squares", place]))
            for place in range(players if run.is_scored else 0)
        )

    def mean_plays(verb: str) -> Estimate:
        return rate(Sums(games, tally["plays", verb], tally["play squares", verb]))

    players, names = run.rules.players, _numbered(map(bot_name, run.bots))
    wins = {name: histogram(f"bot {place} wins among") for place, name in enumerate(names)}
    return Report(
        rules=run.rules,
        games=games,
        seed=run.seed,
        rotate_start=run.rotate_start,
        wins_by_bot={name: share(sum(wins[name].values()), games) for name in names},
        split_wins_by_bot={name: split_share(wins[name], games) for name in names},
        extra_moves={form.verb: mean_plays(form.verb) for form in run.rules.extra_actions},
        wins_by_seat=tuple(share(tally["seat", seat], games) for seat in range(players)),
        scores_by_bot=dict(zip(names, mean_scores("bot"), strict=False)),
        scores_by_seat=mean_scores("seat"),
        first_seat_edge=first_seat_edge(histogram("edge"), run.rules),
        shared_wins=share(games - tally["winning teams", 0] - tally["winning teams", 1], games),
        mean_turns=mean(Sums.of(histogram("turns"))),
        lengths=histogram("turns"),
        endings={end: tally["ending", end] for end in kd.Ending if end != kd.Ending.RESIGNED},
        games_with_no_winner=tally["winning teams", 0],
        run=run,
    )


def _numbered(names: Iterable[str]) -> list[str]:
    """Tell repeated names apart, as "bot" and "bot #2"."""
    seen, numbered = Counter[str](), []
    for name in names:
        seen[name] += 1
        numbered.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return numbered


def first_seat_edge(counts: Mapping[int, int], rules: kd.Rules) -> Estimate:
    if len(rules.teams) == 1:  # nobody can win more often than anybody else
        return Estimate(0.0, 0.0, 0.0)
    # In most games one team wins, and it either is the starter's or is not.
    team = min(map(len, rules.teams))
    return bounded_mean(counts, (-team, rules.players - team), rules.players)
