"""Naming bots, and giving each a seat."""

import functools
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from kortdomino._errors import RulesError

AnyBot = TypeVar("AnyBot", bound=Callable[..., object] | None)


def bot_name(bot: object) -> str:
    """Return what reports and errors call a bot: its ``__name__``, or else its class's name."""
    if bot is None:
        return "a person"
    if isinstance(bot, functools.partial) and not hasattr(bot, "__name__"):
        return bot_name(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__))


def line_up(
    bots: AnyBot | Sequence[AnyBot], players: int, *, people: bool = False
) -> tuple[AnyBot, ...]:
    seated = (bots,) * players if callable(bots) else tuple(cast(Sequence[AnyBot], bots))
    if not all(callable(bot) or (people and bot is None) for bot in seated):
        raise TypeError("a bot must be a callable that takes (view, rng)")
    if len(seated) != players:
        raise RulesError(f"give one bot, or {players} (one a seat), not {len(seated)}")
    return seated
