import attrs

import kortdomino as kd


@attrs.frozen
class DeucesWild:
    """Makes twos wild as well.

    >>> kd.make_rules(variants=["deuces-wild"]).is_match("6-6", "2C")
    True
    """

    @kd.hookimpl
    def kortdomino_is_wild(self, card: kd.Card) -> bool | None:
        return True if card.rank is kd.Rank.TWO else None
