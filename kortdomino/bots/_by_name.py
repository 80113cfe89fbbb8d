from collections.abc import Mapping
from types import MappingProxyType

from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planner import planner_bot
from kortdomino.bots._playing import Bot
from kortdomino.bots._random import random_bot

BY_NAME: Mapping[str, Bot] = MappingProxyType(
    {"random": random_bot, "greedy": greedy_bot, "planner": planner_bot}
)
"""The bundled bots, by the names that a menu or a saved game has for them."""
