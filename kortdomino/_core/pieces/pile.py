"""A pile of cards or dominoes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import attrs

from kortdomino._common.limits import whole_number
from kortdomino._common.words import spaced
from kortdomino._core.pieces.sequences import Pieces
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import quoted

T = TypeVar("T")


def _stacked(pieces: Iterable[T]) -> tuple[T, ...]:
    if isinstance(pieces, str):
        raise TypeError(f"a Pile is made of pieces, not of the text {quoted(pieces)}")
    return tuple(pieces)


@attrs.frozen(init=False, eq=False, repr=False)
class Pile(Pieces[T]):
    """An ordered stack of cards or dominoes. It is made, indexed and iterated top first.

    >>> drawn, rest = kd.Pile(kd.Hand.parse("AS 2H 3D")).draw(2)
    >>> drawn, rest, rest.put(drawn)
    ((<Card AS>, <Card 2H>), <Pile 3D>, <Pile 2H AS 3D>)
    """

    _pieces: tuple[T, ...]

    def __init__(self, pieces: Iterable[T] = ()) -> None:
        object.__setattr__(self, "_pieces", _stacked(pieces))

    @property
    def top(self) -> T | None:
        """The top piece, or ``None`` if the pile is empty."""
        return self._pieces[0] if self._pieces else None

    def draw(self, count: int = 1) -> tuple[tuple[T, ...], Pile[T]]:
        """Return the top ``count`` pieces, or as many as there are, and the pile that is left."""
        count = whole_number(count, "the number of pieces to draw")
        return self._pieces[:count], Pile(self._pieces[count:])

    def put(self, pieces: Iterable[T]) -> Pile[T]:
        """Return the pile with ``pieces`` laid on it one by one, so the last is on top."""
        return Pile(_stacked(pieces)[::-1] + self._pieces)

    def __repr__(self) -> str:
        more = f" and {len(self) - 8} more" if len(self) > 8 else ""
        return f"<Pile {spaced(self._pieces[:8]) or 'empty'}{more}>"


make_pile: Callable[[tuple[Any, ...]], Pile[Any]] = unchecked(Pile)
