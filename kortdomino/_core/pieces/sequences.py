"""What the library's sequences share, so that they all behave alike."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, overload

from kortdomino._common.phrases import spaced
from kortdomino._core.pieces.pieces import piece_in
from kortdomino._errors import quoted

T = TypeVar("T")


class TupleLike:
    """Makes a sequence equal to the tuple of its items, and lets text stand for an item."""

    __slots__ = ()

    def __iter__(self) -> Iterator[object]:
        raise NotImplementedError

    def _item(self, value: object) -> object:
        """Return the item that a value stands for. A subclass reads text here."""
        return value

    def __contains__(self, value: object) -> bool:
        return self._item(value) in tuple(self)

    def count(self, value: object) -> int:
        """Return how many copies of an item there are. Like ``in``, it also takes text."""
        return tuple(self).count(self._item(value))

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return the first place of an item or its text. Raise ``ValueError`` if it is absent."""
        items, item = tuple(self), self._item(value)
        if item not in items[start:stop]:
            raise ValueError(f"{quoted(value)} is not in {self!r}")
        return items.index(item, start)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple | type(self)):
            return self is other or tuple(self) == tuple(other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))


class Pieces(TupleLike, Sequence[T]):
    """The base of `Hand` and `Pile`: a tuple of cards or dominoes."""

    __slots__ = ()
    _pieces: tuple[T, ...]

    def _item(self, value: object) -> object:
        return piece_in(value)

    def __len__(self) -> int:
        return len(self._pieces)

    def __iter__(self) -> Iterator[T]:
        return iter(self._pieces)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        return self._pieces[index]

    def __str__(self) -> str:
        return spaced(self._pieces)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
