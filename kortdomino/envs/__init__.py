"""A PettingZoo environment. It needs the ``rl`` extra.

Importing this package registers it with PettingZoo as ``kortdomino-v0``.
"""

import pettingzoo

from kortdomino.envs._actions import action_to_index, index_to_action
from kortdomino.envs._env import KortdominoEnv, env
from kortdomino.envs._observations import Observation, view_to_observation

__all__ = [
    "KortdominoEnv",
    "Observation",
    "action_to_index",
    "env",
    "index_to_action",
    "view_to_observation",
]

pettingzoo.register("aec", "kortdomino-v0", "kortdomino.envs:env")
