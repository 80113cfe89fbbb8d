"""What the kit's checks share: how they fail, and how they keep their work bounded."""

import random
from collections.abc import Sequence
from typing import TypeVar

import kortdomino as kd

T = TypeVar("T")

_MOST_TRIED = 31  # every choice from five cards

IMPURE = (
    "; does a hook depend on more than its arguments? It must not use random, or keep a count, "
    "since a saved game must play the same again. Work the rule out from the cards or the history."
)


def require(holds: object, promise: str) -> None:
    # Not `assert`, which python -O would drop.
    if not holds:
        raise AssertionError(promise)


def some_of(things: Sequence[T], game: kd.Game) -> Sequence[T]:
    """Return all of a few things, or the first, the last and a seeded sample of many."""
    if len(things) <= _MOST_TRIED:
        return things
    return [things[0], things[-1], *random.Random(game.turn.number).sample(things, _MOST_TRIED)]
