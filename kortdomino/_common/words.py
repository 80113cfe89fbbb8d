"""Small phrases for messages."""

from collections.abc import Iterable
from typing import Any


def counted(count: int, noun: str) -> str:
    """Give "1 card", "2 cards" or "3 dominoes"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith('domino') else 's'}"


def spaced(pieces: Iterable[object]) -> str:
    return " ".join(map(str, pieces))


def alternatives(numbers: Iterable[int]) -> str:
    """Give "7", "1 or 11" or "1 to 12"."""
    *rest, last = sorted(numbers)
    if not rest:
        return str(last)
    if len(rest) > 1 and last - rest[0] == len(rest):
        return f"{rest[0]} to {last}"
    return f"{', '.join(map(str, rest))} or {last}"


def print_briefly(value: object, printer: Any, cycle: bool) -> None:
    """Serve as `_repr_pretty_`, without which Hypothesis prints pages of private fields."""
    printer.text(repr(value))
