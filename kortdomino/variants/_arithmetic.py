from collections.abc import Iterator

import attrs
from attrs.validators import matches_re

import kortdomino as kd


@attrs.frozen
class Arithmetic:
    """Lets the cards of a match be subtracted, multiplied or divided as well as added.

    >>> kd.make_rules(variants=["arithmetic:operations=-*"]).is_match("6-6", "9C 5C 3C")
    True
    """

    operations: str = attrs.field(default="+-", validator=matches_re(r"(?:\+|-|\*|/)+"))
    """Any of the signs + - * / with nothing between them. Division must be exact."""

    @kd.hookimpl
    def kortdomino_combine_values(self, a: int, b: int) -> Iterator[int]:
        if "+" in self.operations:
            yield a + b
        if "-" in self.operations:
            yield a - b
        if "*" in self.operations:
            yield a * b
        if "/" in self.operations:
            yield from (x // y for x, y in ((a, b), (b, a)) if y and x % y == 0)
