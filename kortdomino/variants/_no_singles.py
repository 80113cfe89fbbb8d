import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled

_REASON = say("a match takes at least two cards")


@attrs.frozen
class NoSingles(Bundled):
    """Makes a match take at least two cards, so that every match is a sum.

    A domino that is worth 1 is the exception, since no two cards add up to so little.

    >>> rules = kd.make_rules(variants=["no-singles"])
    >>> rules.is_match("2-3", "5C"), rules.is_match("2-3", "AC 4C"), rules.is_match("0-1", "AC")
    (False, True, True)
    """

    @kd.hookimpl
    def kortdomino_veto_match(
        self, domino: kd.Domino, cards: tuple[kd.Card, ...], rules: kd.Rules
    ) -> str | None:
        return _REASON if len(cards) == 1 and rules.domino_values(domino) != (1,) else None

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say("A match takes at least two cards, unless the domino needs only 1.")
        return translated(rule, language)
