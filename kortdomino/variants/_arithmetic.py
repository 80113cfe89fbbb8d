from collections.abc import Iterator

import attrs
from attrs.validators import matches_re, max_len

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino._common.phrases import any_one_of
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class Arithmetic(Bundled):
    """Chooses whether the cards of a match may be added, subtracted, multiplied or divided.

    >>> kd.make_rules(variants=["arithmetic:operations=-*"]).is_match("6-6", "9C 5C 3C")
    True
    """

    operations: str = attrs.field(
        default="+-", validator=[max_len(100), matches_re(r"(?:\+|-|\*|/)+")]
    )
    """Any of the signs + - * / with nothing between them.

    Adding is allowed only if you include +. Division must leave no remainder.
    """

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

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        names = {"+": say("add"), "-": say("subtract"), "*": say("multiply"), "/": say("divide")}
        allowed = any_one_of([names[sign] for sign in names if sign in self.operations])
        return translated(say("In a match, you may {operations}.", operations=allowed), language)
