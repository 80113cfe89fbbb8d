"""Players' names, made safe to show."""

from collections.abc import Sequence

import kortdomino as kd

_LONGEST = 24
_JOINERS = "\u200c\u200d"  # unprintable, but part of Persian spelling and of emoji


def seat_name(seat: int, names: Sequence[str] | None = None) -> str:
    """Return a seat's name as it is shown: one line of at most 24 printable characters.

    >>> render.seat_name(1), render.seat_name(1, ["North", "South\\n\\x1b[2J"])
    ('Seat 1', 'South ?[2J')
    """
    if names is None:
        return f"Seat {seat}"
    if isinstance(names, str):
        raise TypeError("names must be a list, with one name for each seat")
    if not 0 <= seat < len(names):
        raise kd.RulesError(f"names has no entry for seat {seat}")
    name = " ".join(str(names[seat]).split())
    if len(name) > _LONGEST:
        name = name[: _LONGEST - 3] + "..."
    return "".join(c if c.isprintable() or c in _JOINERS else "?" for c in name) or f"Seat {seat}"
