"""The speed of random play, simulation and the environment, now and at an earlier commit.

Both sides play the same seeds, turn about, in one process. A game is one of `simulate` with three
greedy bots, or three planners. A step is `last()`, a uniform choice from the mask, and `step()`;
resets are timed but not counted.

    python tests/benchmarks/against_release.py --release e237ec2
"""

import argparse
import importlib
import random
import statistics
import time
import warnings

from releases import import_release

WARM_UP = 10  # rounds that only fill the caches
SUBMODULES = ["bots", "envs", "simulation"]


def random_decisions(package, seed):
    rules, rng = package.make_rules(3), random.Random(seed)

    def play():
        decisions = 0
        for _ in range(100):
            game = package.Game.deal(rules, seed=rng.getrandbits(64))
            while not game.is_over:
                game, decisions = game.after(rng.choice(game.legal_actions())), decisions + 1
        return decisions

    return play


def greedy_games(package, seed):
    rules, bot = package.make_rules(3), package.bots.greedy_bot
    return lambda: package.simulation.simulate(rules, bot, games=200, seed=seed).games


def planner_games(package, seed):
    rules, bot = package.make_rules(3), package.bots.planner_bot
    return lambda: package.simulation.simulate(rules, bot, games=10, seed=seed).games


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


WORK = {
    "random play, decisions/s": random_decisions,
    "greedy simulate, games/s": greedy_games,
    "planner simulate, games/s": planner_games,
    "environment, steps/s": environment_steps,
}


def rate(play):
    start = time.process_time()
    return play() / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--release", default="e237ec2", help="the commit to race against")
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()
    warnings.filterwarnings("ignore", ".*kortdomino-v0")  # each side registers the environment
    old = import_release(options.release, *SUBMODULES)
    new = importlib.import_module("kortdomino")
    for name in SUBMODULES:
        importlib.import_module(f"kortdomino.{name}")
    print(f"{'':26} {'now':>8} {options.release:>8}   ratio: median (quartiles)")
    for name, work in WORK.items():
        seeds = range(WARM_UP + options.rounds)
        rates = [(rate(work(new, seed)), rate(work(old, seed))) for seed in seeds][WARM_UP:]
        now, then = map(statistics.median, zip(*rates, strict=True))
        low, middle, high = statistics.quantiles([ours / theirs for ours, theirs in rates])
        print(f"{name:26} {now:8,.0f} {then:8,.0f}   {middle:.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
