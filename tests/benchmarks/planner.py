"""The planner's share of wins, with seats rotated, and each bot's time for a decision.

python tests/benchmarks/planner.py greedy --games 10000
python tests/benchmarks/planner.py variants --games 600
python tests/benchmarks/planner.py recipes --games 600
python tests/benchmarks/planner.py halves --games 300
python tests/benchmarks/planner.py ismcts --games 300  # needs the bench and rl extras
"""

import argparse
import time

from halves import Halves, keeper_bot

import kortdomino as kd
from kortdomino.bots import greedy_bot, planner_bot
from kortdomino.simulation import simulate
from tests.helpers import BUNDLED
from tests.recipes import RECIPES

SIMULATIONS = 200
# With no options these two change nothing, and two others have no opponent.
OPTIONS = {"handicap": "handicap:cards=1,dominoes=1", "house": "house:must_continue=false"}
VARIANTS = [OPTIONS.get(name, name) for name in BUNDLED if name not in ("solitaire", "cooperative")]


class Timed:
    def __init__(self, bot):
        self.bot, self.__name__, self.seconds, self.decisions = bot, bot.__name__, 0, 0

    def __call__(self, view, rng):
        start = time.perf_counter()
        action = self.bot(view, rng)
        self.seconds += time.perf_counter() - start
        self.decisions += 1
        return action

    def __str__(self):
        return f"{self.__name__} {self.seconds / self.decisions * 1000:.4f} ms"


def contest(rules, rival, games):
    planner, rival = Timed(planner_bot), Timed(rival)
    seated = [planner if seat in rules.teams[0] else rival for seat in range(rules.players)]
    report = simulate(rules, seated, games=games, seed=2)
    won, rival_won = (report.split_wins_by_bot[bot.__name__] for bot in (planner, rival))
    print(
        f"{rules}: {won.value:.1%} ({won.low:.1%} to {won.high:.1%}); "
        f"rivals {rival_won.value:.1%}; a decision: {planner}, {rival}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contest", choices=["greedy", "variants", "recipes", "halves", "ismcts"])
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    standard = kd.make_rules()
    match arguments.contest:
        case "greedy":
            contest(standard, greedy_bot, arguments.games)
        case "variants":
            for name in VARIANTS:
                contest(kd.make_rules(variants=[name]), greedy_bot, arguments.games)
        case "recipes":
            for name in ("DrawOne", "DoublesPlayAgain"):
                contest(kd.make_rules(variants=[RECIPES[name]]), greedy_bot, arguments.games)
            sharing = kd.make_rules(variants=["partners:share_dominoes=true"])
            contest(sharing, greedy_bot, arguments.games)
        case "halves":
            contest(kd.make_rules(variants=[Halves()]), keeper_bot, arguments.games)
        case "ismcts":
            from examples.open_spiel_game import KortdominoGame, searcher

            rival = searcher(KortdominoGame(), SIMULATIONS)
            contest(standard, rival, arguments.games)
