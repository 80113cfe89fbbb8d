import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class NoWilds(Bundled):
    """Makes no card wild, so a king is worth 13.

    >>> kd.make_rules(variants=["no-wilds"]).card_values("KS")
    (13,)
    """

    @kd.hookimpl
    def kortdomino_is_wild(self) -> bool:
        # An opinion on every card, so a variant that makes any card wild is in conflict.
        return False

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        return translated(say("No card is wild."), language)
