"""What the library's sequences share, so that they all behave alike."""

from collections.abc import Iterator

from kortdomino._errors import quoted


class Items:
    """Makes a sequence equal to the tuple of its items, and lets text stand for an item."""

    __slots__ = ()

    def __iter__(self) -> Iterator[object]:
        raise NotImplementedError

    def _item(self, value: object) -> object:
        """Return the item that a value, which may be text, stands for."""
        return value

    def __contains__(self, value: object) -> bool:
        return self._item(value) in tuple(self)

    def count(self, value: object) -> int:
        """Return how many copies of an item there are. Like ``in``, it takes text too."""
        return tuple(self).count(self._item(value))

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return the first place of an item, or of its text, or raise ``ValueError``."""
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
