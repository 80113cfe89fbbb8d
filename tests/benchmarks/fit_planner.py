"""Fit the constants in `kortdomino/bots/_planning/fitted.py`, by maximum likelihood.

Planners play under several sets of rules. From each game, a few turns are rated as the planner
rates them, and a coordinate search finds the constants under which those ratings best predict who
won. The constants change the planner's play a little, so a second run may move them again.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from math import log
from statistics import fmean
from typing import NamedTuple

import kortdomino as kd
from kortdomino import bots, records
from kortdomino.bots._planning import fitted
from kortdomino.bots._planning.outlook import Outlook
from kortdomino.bots._planning.study import study_of

# The standard game, and games that are slower, faster, uneven, shared or short of time.
TABLES = [
    *[(3, [])] * 3,
    (3, ["no-wilds"]),
    (3, ["no-singles"]),
    (3, ["short-deck"]),
    (3, ["double-nine", "no-wilds"]),
    (3, ["arithmetic"]),
    (2, ["up-to-ten"]),
    (3, ["house:dominoes=3"]),
    (3, ["handicap:seat=0,cards=1,dominoes=-2"]),
    (4, ["partners"]),
    (4, ["partners:share_dominoes=true"]),
    (2, ["cooperative"]),
    (3, ["cooperative"]),
    (3, ["cooperative:rounds=3", "no-wilds"]),
    (1, ["solitaire", "house:round_limit=3"]),
]
SHARE_OF_MOVES = 0.25  # a fixed number from each game would favour the short ones
DRAWS = 16


class Example(NamedTuple):
    view: kd.View
    outlook: Outlook
    cards: kd.Hand
    dominoes: tuple
    goes_on: bool
    won: bool

    def chance(self):
        # The outlook's draws and loads stay valid, but its race depends on the constants.
        outlook, view = self.outlook, self.view
        outlook._known_races.clear()
        outlook._chance_with_each_draw.clear()
        race = outlook._race_in(view, kd.Turn(view.turn.number + 1, view.next_player))
        landing = outlook.landing(self.cards, self.dominoes, goes_on=self.goes_on)
        return outlook.by_drawing([landing._replace(race=race)], DRAWS)


def played(table, seed):
    players, variants = table
    game = kd.new_game(players, variants=variants, seed=seed)
    return records.dumps(bots.play_out(game, bots.planner_bot))


def examples_in(end, rng):
    """Yield some moves that end a turn or use up a hand, and whose result needs no new domino."""
    for game, action in records.decisions(end):
        if rng.random() > SHARE_OF_MOVES:
            continue
        view, after = game.view(game.turn.player), game.after(action)
        cards = view.hand - action.cards
        goes_on = isinstance(action, kd.Match) and not cards
        if action.cards and not after.is_over and (goes_on or after.turn.number > game.turn.number):
            outlook = Outlook(view, study_of(game.rules), rng)
            dominoes, won = after.dominoes_to_match(view.player), view.player in end.outcome.winners
            yield Example(view, outlook, cards, dominoes, goes_on, won)


def log_loss(examples):
    chances = [min(max(example.chance(), 0.001), 0.999) for example in examples]
    return fmean(-log(p if each.won else 1 - p) for p, each in zip(chances, examples, strict=True))


def fit(examples):
    names, best = [name for name in vars(fitted) if name.isupper()], log_loss(examples)
    print(f"log loss as it stands: {best:.4f}", flush=True)
    for step in (0.12, 0.06, 0.03):
        is_improving = True
        while is_improving:
            is_improving = False
            for name in names:
                before = getattr(fitted, name)
                for factor in (1 + step, 1 - step):
                    setattr(fitted, name, before * factor)
                    if (loss := log_loss(examples)) < best - 0.00005:
                        best, is_improving = loss, True
                        break
                else:
                    setattr(fitted, name, before)
    print(f"log loss once fitted: {best:.4f}")
    for name in names:
        print(f"{name} = {getattr(fitted, name):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=400, help="for each table")
    games, rng, examples = parser.parse_args().games, random.Random(0), []
    with ProcessPoolExecutor() as pool:
        for number, table in enumerate(TABLES):
            seeds = range(number * games, (number + 1) * games)
            for record in pool.map(played, repeat(table), seeds, chunksize=20):
                examples += examples_in(records.loads(record), rng)
    fit(examples)


if __name__ == "__main__":
    main()
