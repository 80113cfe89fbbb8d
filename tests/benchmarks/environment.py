"""Steps per CPU second of the environment, and of PettingZoo's Texas hold'em, interleaved.

One step is: observe, pick one legal action at random from the mask, and play it. The steps of
agents that are done are timed but not counted. Needs the `bench` and `rl` extras.
"""

import argparse
import random
import statistics
import time

from pettingzoo.classic import texas_holdem_v4

from kortdomino import envs

OURS = "kortdomino, 3 players"
CONTENDERS = {
    OURS: envs.env(),
    "kortdomino, 12 players": envs.env(12),
    "kortdomino, action-cards": envs.env(variants=["action-cards"]),
    "kortdomino, hands of eight": envs.env(variants=["house:hand_size=8"]),
    "texas_holdem_v4.env()": texas_holdem_v4.env(),
    "texas_holdem_v4.raw_env()": texas_holdem_v4.raw_env(),
}


def steps_per_second(env, rng, seconds):
    start, steps = time.process_time(), 0
    while (elapsed := time.process_time() - start) < seconds:
        env.reset()  # with a seed, the peer would build itself again
        for _ in env.agent_iter():
            observation, _, is_terminated, is_truncated, _ = env.last()
            is_done = is_terminated or is_truncated
            env.step(None if is_done else rng.choice(observation["action_mask"].nonzero()[0]))
            steps += not is_done
    return steps / elapsed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=40)
    rng = random.Random(0)
    for env in CONTENDERS.values():  # to fill the match tables
        steps_per_second(env, rng, seconds=2)
    rounds = [
        {name: steps_per_second(env, rng, seconds=0.15) for name, env in CONTENDERS.items()}
        for _ in range(parser.parse_args().rounds)
    ]
    print(f"{'':30} {'steps/s':>8}   our 3-player rate over theirs: median (quartiles)")
    for name in CONTENDERS:
        rate = statistics.median(rates[name] for rates in rounds)
        low, middle, high = statistics.quantiles(rates[OURS] / rates[name] for rates in rounds)
        print(f"{name:30} {rate:8,.0f}   {middle:.2f} ({low:.2f} to {high:.2f})")
