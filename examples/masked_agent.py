"""An agent that samples from its action mask, against two of the bundled bots."""

import random

from kortdomino import bots, envs

opponents = {"player_1": bots.greedy_bot, "player_2": bots.planner_bot}
rng = random.Random(0)

env = envs.env(players=3)
env.reset(seed=7)
env.action_space("player_0").seed(0)

for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{agent}: {reward:+.0f}")
        env.step(None)
    elif agent in opponents:
        view = env.view(agent)
        env.step(envs.action_to_index(view, opponents[agent](view, rng)))
    else:  # your policy goes here
        env.step(env.action_space(agent).sample(observation["action_mask"]))
env.close()
