"""Figures as aligned text."""

from collections.abc import Sequence

MEAN_TURNS = "mean turns"


def figure(measure: str, value: float, sign: str = "") -> str:
    """Format a length as it is, and every other measure as a percentage."""
    return f"{value:{sign}.2f}" if measure == MEAN_TURNS else f"{value:{sign}.1%}"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Pad a table: the first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for name, *cells in rows
    ]
