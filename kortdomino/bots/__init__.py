"""Computer players. A bot is any callable ``(view, rng) -> action``.

It sees only its seat's `View`, and takes all its chance from ``rng``, a ``random.Random``, so that
a seed repeats its play. The bundled bots work under any variant; later releases may improve them.
"""

from kortdomino.bots._evaluating import Evaluation, evaluate
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planner import planner_bot
from kortdomino.bots._playing import Bot, BotError, play_out
from kortdomino.bots._random import random_bot

__all__ = [
    "Bot",
    "BotError",
    "Evaluation",
    "evaluate",
    "greedy_bot",
    "planner_bot",
    "play_out",
    "random_bot",
]
