"""Whose hand may be shown on a screen that people share."""

from collections.abc import Sequence

import kortdomino as kd


def seat_to_show(game: kd.Game, people: Sequence[int], ready: int | None) -> int | None:
    """A lone person always sees their hand. Among several, only the mover does, once ready."""
    if len(people) == 1:
        return people[0]
    return ready if ready in people and ready == game.turn.player and not game.is_over else None
