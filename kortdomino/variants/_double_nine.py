import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class DoubleNine(Bundled):
    """Uses a double-nine set of dominoes, without the 0-0.

    >>> kd.make_rules(variants=["double-nine"]).dominoes[-1]
    <Domino 9-9>
    """

    @kd.hookimpl
    def kortdomino_domino_set(self) -> list[kd.Domino]:
        return [kd.Domino(low, high) for high in range(1, 10) for low in range(high + 1)]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        return translated(say("A domino has up to nine pips on each end."), language)
