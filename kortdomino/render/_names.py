"""Players' names, made safe to show."""

from collections.abc import Iterable, Sequence

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino._common.phrases import each_of
from kortdomino._common.safe_text import one_line

Names = Sequence[str] | None

_LONGEST = 24


def seat_name(seat: int, names: Sequence[str] | None = None, *, language: str = "en") -> str:
    """Return a seat's name as it is shown: one line of at most 24 printable characters.

    >>> render.seat_name(1), render.seat_name(1, ["North", "South\\n\\x1b[2J"])
    ('Seat 1', 'South ?[2J')

    Args:
        seat: The seat's number.
        names: One name for each seat. Without it, or for a blank name, the number is shown.
        language: The language of the word "Seat".

    Raises:
        RulesError: ``names`` has no entry for the seat, or there is no such language.
    """
    return translated(name_of(seat, names), language)


def name_of(seat: int, names: Names) -> str:
    """Return a seat's name, still to be translated."""
    if isinstance(names, str):
        raise TypeError("names must be a list, with one name for each seat")
    if names is not None and not 0 <= seat < len(names):
        raise kd.RulesError(f"names has no entry for seat {seat}")
    name = "" if names is None else one_line(str(names[seat]))
    if len(name) > _LONGEST:
        name = name[: _LONGEST - 3] + "..."
    return name or say("Seat {seat}", seat=seat)


def all_of(seats: Iterable[int], names: Names) -> str:
    """Give "North", "North and South" or "North, East and South"."""
    return each_of([name_of(seat, names) for seat in seats])
