"""The planner's score against two greedy bots, and its time for a decision."""

import time

import kortdomino as kd
from kortdomino.bots import greedy_bot, planner_bot
from kortdomino.simulation import simulate

times = []


def timed_planner(view, rng):
    start = time.perf_counter()
    action = planner_bot(view, rng)
    times.append(time.perf_counter() - start)
    return action


if __name__ == "__main__":
    print(simulate(kd.make_rules(), [timed_planner, greedy_bot, greedy_bot], games=20_000, seed=2))
    print(f"{sum(times) / len(times) * 1000:.2f} ms a decision, over {len(times):,} decisions")
