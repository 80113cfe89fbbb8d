"""A pile of cards or dominoes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import attrs

from kortdomino._common.limits import whole_number
from kortdomino._common.phrases import spaced
from kortdomino._common.seeds import as_seed
from kortdomino._core.pieces.pieces import Card, Domino, as_pieces
from kortdomino._core.pieces.sequences import Pieces
from kortdomino._core.randomness import shuffled
from kortdomino._core.unchecked import unchecked

if TYPE_CHECKING:  # the default is for a pile that is made from text, whose kind cannot be seen
    from typing_extensions import TypeVar

    T = TypeVar("T", bound=Card | Domino, default=Card | Domino)
else:
    from typing import TypeVar

    T = TypeVar("T")


@attrs.frozen(init=False, eq=False, repr=False)
class Pile(Pieces[T]):
    """An ordered stack of cards, or of dominoes. It is made, indexed and iterated top first.

    >>> drawn, rest = kd.Pile(["AS", "2H", "3D"]).draw(2)
    >>> drawn, rest, rest.put(drawn)
    ((<Card AS>, <Card 2H>), <Pile 3D>, <Pile 2H AS 3D>)

    Args:
        pieces: Cards or dominoes, or their text. Anything else, or a mixture of the two kinds,
            raises ``TypeError`` for objects and `NotationError` for text.
    """

    _pieces: tuple[T, ...]

    def __init__(self, pieces: Iterable[T | str] = ()) -> None:
        object.__setattr__(self, "_pieces", as_pieces(pieces))

    @classmethod
    def parse(cls, text: str) -> Pile[T]:
        """Read a pile such as ``AS 2H`` or ``0-1 5-6``, top first, or raise `NotationError`.

        To tell a type checker which kind it holds, write ``Pile[Card].parse(text)``.
        """
        return cls(text)

    @property
    def top(self) -> T | None:
        """The top piece, or ``None`` if the pile is empty."""
        return self._pieces[0] if self._pieces else None

    def draw(self, count: int = 1) -> tuple[tuple[T, ...], Pile[T]]:
        """Return the top ``count`` pieces, or as many as there are, and the pile that is left."""
        count = whole_number(count, "the number of pieces to draw")
        return self._pieces[:count], make_pile(self._pieces[count:])

    def put(self, pieces: T | Iterable[T | str]) -> Pile[T]:
        """Return the pile with one piece or several laid on it. The last of them is on top."""
        given = [pieces] if isinstance(pieces, Card | Domino) else pieces
        kind = type(self._pieces[0]) if self._pieces else None
        return make_pile(as_pieces(given, kind)[::-1] + self._pieces)

    def shuffled(self, seed: int | None = None) -> Pile[T]:
        """Return a new pile with the same pieces in a random order.

        >>> kd.Pile("AS 2H 3D 4C").shuffled(seed=7)
        <Pile 2H 3D 4C AS>

        Args:
            seed: The same pile and seed give the same order on every platform and release. If you
                leave it out, the order cannot be predicted.
        """
        return make_pile(shuffled(self._pieces, as_seed(seed), "pile"))

    def __repr__(self) -> str:
        more = f" and {len(self) - 8} more" if len(self) > 8 else ""
        return f"<Pile {spaced(self._pieces[:8]) or 'empty'}{more}>"


make_pile: Callable[[tuple[Any, ...]], Pile[Any]] = unchecked(Pile)
