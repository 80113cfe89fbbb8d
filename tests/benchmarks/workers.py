"""How much faster two workers finish a run that takes one worker about 20 seconds."""

import statistics
import time

import kortdomino as kd
from kortdomino.bots import greedy_bot
from kortdomino.simulation import simulate


def seconds(games, workers):
    start = time.perf_counter()
    simulate(kd.make_rules(), greedy_bot, games=games, seed=1, workers=workers)
    return time.perf_counter() - start


if __name__ == "__main__":
    seconds(5000, 1)  # fills the match tables
    games, ratios = round(20 * 5000 / seconds(5000, 1)), []
    for _ in range(9):
        one, two = seconds(games, 1), seconds(games, 2)
        ratios.append(one / two)
        print(f"{games:,} games: one worker {one:.1f} s, two {two:.1f} s, ratio {one / two:.2f}")
    print(f"median ratio {statistics.median(ratios):.2f}")
