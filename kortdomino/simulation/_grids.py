"""Figures in rows and columns, as aligned text and as HTML."""

from collections.abc import Sequence
from html import escape

Grid = Sequence[Sequence[str]]
"""A row of headings, and then rows that each start with a name."""

MEAN_TURNS = "mean turns"


def figure(measure: str, value: float, sign: str = "") -> str:
    """Format a mean as it is, and every other measure as a percentage."""
    return f"{value:{sign}.2f}" if measure.startswith("mean ") else f"{value:{sign}.1%}"


def aligned(rows: Grid) -> list[str]:
    """Pad a grid: the first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for name, *cells in rows
    ]


def html_grid(caption: str, rows: Grid) -> str:
    head = "".join(element("th", heading, ' scope="col"') for heading in rows[0])
    body = "".join(
        "<tr>"
        + element("th", name, ' scope="row" style="text-align:left"')
        + "".join(element("td", cell, ' style="text-align:right"') for cell in cells)
        + "</tr>"
        for name, *cells in rows[1:]
    )
    title = element("caption", caption)
    return f"<table>{title}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def paragraphs(lines: Sequence[str]) -> str:
    return "".join(element("p", line) for line in lines)


def element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{escape(text)}</{tag}>"
