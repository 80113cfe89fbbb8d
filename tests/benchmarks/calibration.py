"""Whether the chances that `evaluate` gives come true, when planners play every seat.

python tests/benchmarks/calibration.py bands --games 3000
python tests/benchmarks/calibration.py openings --games 1000

`bands` takes one random decision from each game, and plays its best move or, in every other game,
any move. One move from each game keeps the trials independent, so that the intervals hold.
`openings` takes the best first move, under each bundled variant and each of the teachers' tables.
"""

import argparse
import random
import re
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots import evaluate, planner_bot, play_out
from kortdomino.simulation._estimates import share
from tests.helpers import BUNDLED, ROOT

BANDS = [(0, 0.1), (0.1, 0.2), (0.2, 0.3), (0.3, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01)]
FIRST_SEED = 100_000  # past the games that the estimate was fitted to
STOPPING = 0.15  # the chance that each decision in turn is the one
# With no options, these two change nothing.
OPTIONS = {"handicap": "handicap:cards=1,dominoes=1", "house": "house:must_continue=false"}


class Trial(NamedTuple):
    chance: float
    won: bool


@cache
def rules_for(table):
    """Make the rules for a table that is written as in a link: "players=2&variant=jokers"."""
    players = re.search(r"players=(\d+)", table)
    variants = re.findall(r"variant=([^&]+)", table)
    return kd.make_rules(players and int(players[1]), variants=variants)


def all_tables():
    bundled = [f"variant={OPTIONS.get(name, name)}" for name in BUNDLED]
    teachers = re.findall(
        r"^- \[.*?\]\(play:(.*?)\)", (ROOT / "docs/teachers.md").read_text(), re.M
    )
    others = ["variant=partners:share_dominoes=true"]
    return list({str(rules_for(t)): t for t in ["", *bundled, *teachers, *others]}.values())


def trial_of(game, move):
    end = play_out(game.after(move.action), planner_bot)
    return Trial(move.chance, game.turn.player in end.outcome.winners)


def opening_trial(table, seed):
    game = kd.Game.deal(rules_for(table), seed=seed)
    return trial_of(game, evaluate(game.view(game.turn.player), seed=seed)[0])


def any_trial(table, seed):
    rules, rng = rules_for(table), random.Random(seed)
    game = kd.Game.deal(rules, seed=seed)
    while rng.random() > STOPPING:
        game = game.after(planner_bot(game.view(game.turn.player), rng))
        if game.is_over:
            game = kd.Game.deal(rules, seed=rng.getrandbits(64))
    rated = evaluate(game.view(game.turn.player), seed=seed)
    return trial_of(game, rng.choice(rated) if seed % 2 else rated[0])


def summary(trials):
    given = fmean(trial.chance for trial in trials)
    won = share(sum(trial.won for trial in trials), len(trials))
    return f"given {given:.1%}, won {won.value:.1%} ({won.low:.1%} to {won.high:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("measure", choices=["bands", "openings"])
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--table", action="append", help="such as players=2&variant=jokers")
    options = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + options.games)
    with ProcessPoolExecutor() as pool:
        if options.measure == "openings":
            for table in options.table or all_tables():
                trials = list(pool.map(partial(opening_trial, table), seeds, chunksize=10))
                print(f"{rules_for(table)}: {summary(trials)}", flush=True)
            return
        for table in options.table or [""]:
            trials = list(pool.map(partial(any_trial, table), seeds, chunksize=10))
            for low, high in BANDS:
                if band := [trial for trial in trials if low <= trial.chance < high]:
                    print(f"{low:.0%} to {min(high, 1):.0%}: {len(band)} moves, {summary(band)}")


if __name__ == "__main__":
    main()
