"""Calling a hook that runs during play, and checking what it returns.

Messages give the type of a wrong return value, and not the value, since it may hold a hand.
"""

import operator
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any, NamedTuple

from kortdomino._common.limits import MAX_EFFECTS, MAX_PIECES, MAX_SCORE, whole_number
from kortdomino._core.rules.effects import AnyEffect, DrawCards
from kortdomino._core.rules.hooks import Hook
from kortdomino._errors import RulesError


class Veto(NamedTuple):
    variant: str
    reason: str


def first_veto(hooks: Iterable[Hook], *arguments: object) -> Veto | None:
    """Call some veto hooks in turn, until one has a reason to forbid the move."""
    for hook in hooks:
        if (reason := hook.call(*arguments)) is None:
            continue
        if not isinstance(reason, str) or not reason:
            shown = repr(reason) if isinstance(reason, str | bool) else type(reason).__name__
            raise hook.fault(f"must return a reason as text, or None, not {shown}")
        return Veto(hook.variant, str(reason))
    return None


def seat_from(hook: Hook, players: int, *arguments: object) -> int | None:
    if (seat := hook.call(*arguments)) is None:
        return None
    return _numbers(hook, [seat], "a seat number, or None", "a seat", 0, players - 1)[0]


def seats_from(hook: Hook, players: int, *arguments: object) -> list[int] | None:
    if (seats := _list_from(hook, "seats", MAX_PIECES, arguments)) is None:
        return None
    return _numbers(hook, seats, "seat numbers", "a seat", 0, players - 1)


def scores_from(hook: Hook, players: int, *arguments: object) -> list[int] | None:
    if (scores := _list_from(hook, "scores", players, arguments)) is None:
        return None
    if len(scores) != players:
        raise hook.fault(f"must return {players} scores, one for each seat, not {len(scores)}")
    return _numbers(hook, scores, "whole numbers", "a score", -MAX_SCORE, MAX_SCORE)


def effects_from(hook: Hook, players: int, may_draw: bool, view: object) -> list[AnyEffect]:
    effects = _list_from(hook, "effects", MAX_EFFECTS, (view,)) or []
    for effect in effects:
        if not isinstance(effect, AnyEffect):
            is_class = isinstance(effect, type)
            what = f"the class {effect.__name__}" if is_class else type(effect).__name__
            raise hook.fault(f"must return values from kortdomino.effects, not {what}")
        if isinstance(effect, DrawCards) and not may_draw:
            needed = "kortdomino_extra_cards, to say how far a hand may grow"
            raise hook.fault(f"returned DrawCards, so a variant must implement {needed}")
        wanted = f"effects for seats that exist, not {effect}"
        _numbers(hook, effect._seats, wanted, "a seat", 0, players - 1)
    return effects


def _list_from(hook: Hook, what: str, most: int, arguments: tuple[object, ...]) -> list[Any] | None:
    if (returned := hook.call(*arguments)) is None:
        return None
    # Where order counts, a dict would give its keys, and a set another order in each process.
    is_unordered = what != "seats" and isinstance(returned, Mapping | Set)
    if is_unordered or not isinstance(returned, Iterable):
        raise hook.fault(f"must return a list of {what}, or None, not {type(returned).__name__}")
    try:
        items = list(islice(returned, most + 1))  # a generator runs now, and may be endless
    except (Exception, SystemExit) as error:
        raise hook.failure(error) from error
    if len(items) > most:
        raise hook.fault(f"must return at most {most:,} {what}")
    return items


def _numbers(
    hook: Hook, items: list[Any], wanted: str, each: str, low: int, high: int
) -> list[int]:
    try:
        # `whole_number` refuses a bool, and `operator.index` refuses without showing the value.
        numbers = [item if isinstance(item, bool) else operator.index(item) for item in items]
        return [whole_number(number, each, low, high) for number in numbers]
    except (TypeError, RulesError) as error:
        raise hook.fault(f"must return {wanted}: {error}") from error
