import attrs

import kortdomino as kd


@attrs.frozen
class NoWilds:
    """Makes nothing wild: a king is a plain 13.

    >>> kd.make_rules(variants=["no-wilds"]).card_values("KS")
    (13,)
    """

    @kd.hookimpl
    def kortdomino_is_wild(self) -> bool:
        # An opinion on every card, so a variant that makes any card wild is in conflict.
        return False
