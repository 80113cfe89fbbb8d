"""What the library's sequences share, so that they all behave alike."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TypeVar, overload

from kortdomino._common.phrases import spaced
from kortdomino._core.pieces.pieces import piece_in
from kortdomino._errors import quoted

T = TypeVar("T")


class TupleLike(Sequence[T]):
    """Makes a sequence equal to the tuple of its items, and lets text stand for an item."""

    __slots__ = ()

    @abstractmethod
    def _at(self, place: int) -> T:
        """Return the item at a place from 0 up, which is known to be within the sequence."""

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        length = len(self)
        if isinstance(index, slice):
            return tuple(map(self._at, range(length)[index]))
        if not -length <= index < length:
            raise IndexError(f"index {index} is outside a {type(self).__name__} of length {length}")
        return self._at(index % length)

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


class Pieces(TupleLike[T]):
    """The base of `Hand` and `Pile`: a tuple of cards or dominoes."""

    __slots__ = ()
    _pieces: tuple[T, ...]

    def _item(self, value: object) -> object:
        return piece_in(value)

    def __len__(self) -> int:
        return len(self._pieces)

    def __iter__(self) -> Iterator[T]:
        return iter(self._pieces)

    def _at(self, place: int) -> T:
        return self._pieces[place]

    def __str__(self) -> str:
        return spaced(self._pieces)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
