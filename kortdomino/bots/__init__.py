"""Computer players. A bot is any callable ``(view, rng) -> action``.

A bot sees only its own seat's `View`. It takes all its randomness from ``rng``, which is a
``random.Random``, so the same seed gives the same play. The bundled bots work under any variant.
"""

from collections.abc import Mapping
from types import MappingProxyType

from kortdomino.bots._evaluating import Evaluation, evaluate
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planner import planner_bot
from kortdomino.bots._playing import Bot, BotError, advance, play_out
from kortdomino.bots._random import random_bot

__all__ = [
    "BY_NAME",
    "Bot",
    "BotError",
    "Evaluation",
    "advance",
    "evaluate",
    "greedy_bot",
    "planner_bot",
    "play_out",
    "random_bot",
]

BY_NAME: Mapping[str, Bot] = MappingProxyType(
    {"random": random_bot, "greedy": greedy_bot, "planner": planner_bot}
)
"""The bundled bots, by the names that a menu or a saved game has for them."""
