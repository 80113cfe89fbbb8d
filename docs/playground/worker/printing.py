"""Showing what the editor's code prints. The check calls a hook many thousands of times."""

import io
import sys
from collections import defaultdict
from collections.abc import Callable

_LONGEST_LINE = 500
_MOST_LINES = 20  # for each `print` in the code, so that a busy one does not crowd out the others


class Printer(io.TextIOBase):
    """Takes the place of the standard output, and passes on each new line."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self._show, self._text, self._source_line = show, "", 0
        self._shown: defaultdict[int, set[str]] = defaultdict(set)
        self._has_left_out: set[int] = set()

    def write(self, text: str) -> int:
        self._source_line = sys._getframe(1).f_lineno
        *lines, self._text = (self._text + text).split("\n")
        for line in lines:
            self._pass_on(line)
        if len(self._text) > _LONGEST_LINE:
            self.end_the_line()
        return len(text)

    def end_the_line(self) -> None:
        """Pass on text that has no line break yet, as after ``print(card, end=" ")``."""
        if self._text:
            self._pass_on(self._text)
            self._text = ""

    def _pass_on(self, line: str) -> None:
        shown = self._shown[self._source_line]
        if line not in shown and len(shown) < _MOST_LINES:
            shown.add(line)
            self._show(f"{line[: 2 * _LONGEST_LINE]}\n")
        elif self._source_line not in self._has_left_out:
            self._has_left_out.add(self._source_line)
            self._show(f"(Line {self._source_line} printed more, which is partly left out.)\n")
