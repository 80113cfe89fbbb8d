"""The sizes that a set of rules gives both spaces."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import kortdomino as kd
from kortdomino._common.limits import MAX_DOMINOES_EACH

T = TypeVar("T")


def once_for_each(make: Callable[[kd.Rules], T]) -> Callable[[kd.Rules], T]:
    """Cache by identity too, since rules that differ only in their play-time hooks are equal."""
    cached = lru_cache(maxsize=64)(lambda rules, identity: make(rules))
    return lambda rules: cached(rules, id(rules))


def has_effects(rules: kd.Rules) -> bool:
    return "turn_effects" in rules.changed_by


def domino_places(rules: kd.Rules) -> int:
    """Return the most unmatched dominoes that a seat can come to have."""
    return MAX_DOMINOES_EACH if has_effects(rules) else rules.draft.total


def card_places(rules: kd.Rules) -> int:
    """Return the most cards that a hand can come to hold."""
    return rules.hand_size + rules.extra_cards
