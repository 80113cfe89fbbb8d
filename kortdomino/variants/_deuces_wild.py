import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled
from kortdomino.variants._ranks import has_rank


@attrs.frozen
class DeucesWild(Bundled):
    """Makes twos wild as well.

    >>> kd.make_rules(variants=["deuces-wild"]).is_match("6-6", "2C")
    True
    """

    @kd.hookimpl
    def kortdomino_is_wild(self, card: kd.Card) -> bool | None:
        return True if card.rank is kd.Rank.TWO else None

    @kd.hookimpl
    def kortdomino_describe(self, language: str, rules: kd.Rules) -> str:
        rule = say("Twos are wild.") if has_rank(rules, kd.Rank.TWO) else say("It changes nothing.")
        return translated(rule, language)
