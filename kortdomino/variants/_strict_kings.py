import attrs

import kortdomino as kd


@attrs.frozen
class StrictKings:
    """Lets a king be played only alone or with exactly one other card.

    >>> kd.make_rules(variants=["strict-kings"]).is_match("1-5", "AC 2C KS")
    False
    """

    @kd.hookimpl
    def kortdomino_veto_match(self, cards: tuple[kd.Card, ...]) -> str | None:
        if len(cards) > 2 and kd.Rank.KING in [card.rank for card in cards]:
            return "a king is played alone or with exactly one other card"
        return None
