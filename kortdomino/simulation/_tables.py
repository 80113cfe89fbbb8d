"""How figures are shown: as aligned text in a terminal, and as HTML in a notebook."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from kortdomino.simulation._estimates import Estimate


class Table(NamedTuple):
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    """Each row starts with the name of its measure."""


Block = Table | str
"""A table, or a line of text."""


def estimates_table(caption: str, measures: Mapping[str, Estimate]) -> Table:
    rows = [
        (name, figure(name, estimate.value), interval(name, estimate))
        for name, estimate in measures.items()
    ]
    return Table(caption, ("", "", "95% interval"), rows)


def figure(measure: str, value: float, sign: str = "") -> str:
    """Format a mean as it is, and every other measure as a percentage."""
    return f"{value:{sign}.2f}" if measure.startswith("mean ") else f"{value:{sign}.1%}"


def interval(measure: str, estimate: Estimate, sign: str = "") -> str:
    return f"{figure(measure, estimate.low, sign)} to {figure(measure, estimate.high, sign)}"


def as_text(blocks: Sequence[Block]) -> str:
    return "\n".join(block if isinstance(block, str) else _text_table(block) for block in blocks)


def _text_table(table: Table) -> str:
    """Pad the first column to the left, and the others to the right."""
    rows = [table.headings, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for name, *cells in rows
    ]
    return "\n".join([table.caption, *lines])


def as_html(blocks: Sequence[Block]) -> str:
    return "".join(
        _element("p", block) if isinstance(block, str) else _html_table(block)
        for block in blocks
        if block
    )


def _html_table(table: Table) -> str:
    head = "".join(_element("th", heading, ' scope="col"') for heading in table.headings)
    body = "".join(
        "<tr>"
        + _element("th", name, ' scope="row" style="text-align:left"')
        + "".join(_element("td", cell, ' style="text-align:right"') for cell in cells)
        + "</tr>"
        for name, *cells in table.rows
    )
    caption = _element("caption", table.caption)
    return f"<table>{caption}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{escape(text)}</{tag}>"
