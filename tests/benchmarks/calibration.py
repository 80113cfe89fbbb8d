"""Whether, of the moves that `evaluate` gives a chance near p, about p go on to win.

Planners play every seat. At one random decision of a game, `evaluate` is asked, its best move or
(every other game) any move is played, and the planners finish. One move from each game keeps the
trials independent, so that the intervals hold.
"""

import argparse
import random
from statistics import fmean

import kortdomino as kd
from kortdomino.bots import evaluate, planner_bot, play_out
from kortdomino.simulation._estimates import share

BANDS = [(0, 0.1), (0.1, 0.2), (0.2, 0.3), (0.3, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01)]
FIRST_SEED = 10_000  # past the games that the estimate was fitted to
STOPPING = 0.15  # the chance that each decision in turn is the one


def trial(rules, seed):
    """Return the chance given to one move, and whether its mover won."""
    rng = random.Random(seed)
    game = kd.Game.deal(rules, seed=seed)
    while rng.random() > STOPPING:
        game = game.after(planner_bot(game.view(game.turn.player), rng))
        if game.is_over:
            game = kd.Game.deal(rules, seed=rng.getrandbits(64))
    rated = evaluate(game.view(game.turn.player), seed=seed)
    move = rng.choice(rated) if seed % 2 else rated[0]
    end = play_out(game.after(move.action), planner_bot)
    return move.chance, game.turn.player in end.outcome.winners


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000)
    parser.add_argument("--variant", action="append", default=[])
    arguments = parser.parse_args()
    rules = kd.make_rules(variants=arguments.variant)
    trials = [trial(rules, seed) for seed in range(FIRST_SEED, FIRST_SEED + arguments.games)]
    for low, high in BANDS:
        if band := [(chance, won) for chance, won in trials if low <= chance < high]:
            given, won = fmean(c for c, _ in band), share(sum(w for _, w in band), len(band))
            print(
                f"{low:.0%} to {min(high, 1):.0%}: {len(band)} moves, given {given:.1%}, "
                f"won {won.value:.1%} ({won.low:.1%} to {won.high:.1%})"
            )
