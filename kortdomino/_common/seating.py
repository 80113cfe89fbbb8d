"""Naming bots, and giving each a seat."""

import functools
from collections.abc import Callable, Sequence
from typing import TypeVar

from kortdomino._errors import RulesError

AnyBot = TypeVar("AnyBot", bound=Callable[..., object])


def bot_name(bot: object) -> str:
    """Return what reports and errors call a bot: its ``__name__``, or else its class's name."""
    if isinstance(bot, functools.partial) and not hasattr(bot, "__name__"):
        return bot_name(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__))


def line_up(bots: AnyBot | Sequence[AnyBot], players: int) -> tuple[AnyBot, ...]:
    seated = (bots,) * players if callable(bots) else tuple(bots)
    if not all(map(callable, seated)):
        raise TypeError("a bot must be a callable that takes (view, rng)")
    if len(seated) != players:
        raise RulesError(f"give one bot, or {players} (one a seat), not {len(seated)}")
    return seated
