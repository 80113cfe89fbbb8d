import re
from collections.abc import Iterator
from functools import lru_cache

import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino._common.phrases import any_one_of, quoted
from kortdomino._common.plain_characters import plain
from kortdomino._common.vocabulary import SIGNS
from kortdomino.variants._bundled import Bundled

_SIGN = "|".join([r"\+", r"\*", *"-/xX\u00d7\u00f7\u2212\u2013"])
_LONGEST_TEXT = 100


@attrs.frozen
class _SomeSigns:
    """An attrs validator. A value that is not text is left for the library to refuse."""

    pattern: str = f" *(?:(?:{_SIGN}) *)+"

    @property
    def schema(self) -> dict[str, object]:
        return {"maxLength": _LONGEST_TEXT, "pattern": f"^(?:{self.pattern})$"}

    def __call__(self, variant: object, field: object, text: object) -> None:
        if isinstance(text, str) and (
            len(text) > _LONGEST_TEXT or not re.fullmatch(self.pattern, text)
        ):
            problem = say(
                "the operations must be some of + - \u00d7 \u00f7, not {text}", text=quoted(text)
            )
            raise kd.VariantError(problem)


@lru_cache(maxsize=64)
def _signs_in(text: str) -> frozenset[str]:
    """Return the signs as Python writes them."""
    return frozenset(SIGNS[sign] for sign in plain(text).lower().replace(" ", ""))


@attrs.frozen
class Arithmetic(Bundled):
    """Chooses whether the cards of a match may be added, subtracted, multiplied or divided.

    >>> kd.make_rules(variants=["arithmetic:operations=-*"]).is_match("6-6", "9C 5C 3C")
    True
    """

    operations: str = attrs.field(default="+-", validator=_SomeSigns())
    """Any of the signs + - \u00d7 \u00f7, or * and / for the last two.

    Adding is allowed only if you include +. Division must leave no remainder.
    """

    @kd.hookimpl
    def kortdomino_combine_values(self, a: int, b: int) -> Iterator[int]:
        signs = _signs_in(self.operations)
        if "+" in signs:
            yield a + b
        if "-" in signs:
            yield a - b
        if "*" in signs:
            yield a * b
        if "/" in signs:
            yield from (x // y for x, y in ((a, b), (b, a)) if y and x % y == 0)

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        names = {"+": say("add"), "-": say("subtract"), "*": say("multiply"), "/": say("divide")}
        allowed = any_one_of([names[sign] for sign in names if sign in _signs_in(self.operations)])
        return translated(say("In a match, you may {operations}.", operations=allowed), language)
