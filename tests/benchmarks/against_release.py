"""Simulated games and environment steps per CPU second, now and at an earlier commit.

Both sides play the same seeds, turn about, in one process. A game is one of `simulate` with three
greedy bots. A step is `last()`, a uniform choice from the mask, and `step()`; resets are timed but
not counted.

    python tests/benchmarks/against_release.py --release 3673ad8
"""

import argparse
import importlib
import random
import statistics
import time
import warnings

from releases import import_release

SUBMODULES = ["bots", "envs", "simulation"]


def greedy_games(package, seed):
    rules, bot = package.make_rules(3), package.bots.greedy_bot
    return lambda: package.simulation.simulate(rules, bot, games=200, seed=seed).games


def environment_steps(package, seed):
    env, rng = package.envs.env(3), random.Random(seed)

    def play():
        steps = 0
        for _ in range(10):
            env.reset(seed=rng.getrandbits(64))
            for _ in env.agent_iter():
                seen, _, terminated, truncated, _ = env.last()
                is_done = terminated or truncated
                env.step(None if is_done else rng.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    return play


WORK = {"greedy simulate, games/s": greedy_games, "environment, steps/s": environment_steps}


def rate(play):
    start = time.process_time()
    return play() / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--release", default="3673ad8", help="the commit to race against")
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()
    warnings.filterwarnings("ignore", ".*kortdomino-v0")  # each side registers the environment
    old = import_release(options.release, *SUBMODULES)
    new = importlib.import_module("kortdomino")
    for name in SUBMODULES:
        importlib.import_module(f"kortdomino.{name}")
    print(f"{'':26} {'now':>8} {options.release:>8}   ratio: median (quartiles)")
    for name, work in WORK.items():
        rates = [
            (rate(work(new, seed)), rate(work(old, seed))) for seed in range(options.rounds + 1)
        ][1:]  # the first round fills the caches
        now, then = map(statistics.median, zip(*rates, strict=True))
        low, middle, high = statistics.quantiles([ours / theirs for ours, theirs in rates])
        print(f"{name:26} {now:8,.0f} {then:8,.0f}   {middle:.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
