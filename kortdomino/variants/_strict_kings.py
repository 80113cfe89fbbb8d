import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled
from kortdomino.variants._ranks import has_rank

_REASON = say("a king is played alone or with exactly one other card")


@attrs.frozen
class StrictKings(Bundled):
    """Lets a king be played only alone or with exactly one other card.

    >>> kd.make_rules(variants=["strict-kings"]).is_match("1-5", "AC 2C KS")
    False
    """

    @kd.hookimpl
    def kortdomino_veto_match(self, cards: tuple[kd.Card, ...]) -> str | None:
        if len(cards) > 2 and kd.Rank.KING in [card.rank for card in cards]:
            return _REASON
        return None

    @kd.hookimpl
    def kortdomino_describe(self, language: str, rules: kd.Rules) -> str:
        rule = say("You may play a king only alone, or with exactly one other card.")
        has_kings = has_rank(rules, kd.Rank.KING)
        return translated(rule if has_kings else say("It changes nothing."), language)
