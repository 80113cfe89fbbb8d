import attrs

import kortdomino as kd
from kortdomino._common.language import joined, say, say_counted, translated
from kortdomino.variants._bundled import Bundled, Within
from kortdomino.variants._ranks import check_ranks, ranks_in, symbols_of

_TOO_MANY = say("the match has too many wild cards")


@attrs.frozen
class WildCards(Bundled):
    """Makes exactly the ranks that you choose wild, and can limit them in a match.

    >>> rules = kd.make_rules(variants=["wild-cards:ranks=2"])
    >>> rules.is_wild("2C"), rules.is_wild("KC")
    (True, False)
    """

    ranks: str = attrs.field(default="K", validator=check_ranks)
    """The wild ranks, such as "2 8 K". It may be empty. Jokers are left alone unless named."""
    per_match: int | None = attrs.field(default=None, validator=Within(1, 10))
    """The most wild cards that one match may use. By default there is no limit."""

    @kd.hookimpl
    def kortdomino_is_wild(self, card: kd.Card) -> bool | None:
        if card.rank in ranks_in(self.ranks):
            return True
        return None if card.rank is kd.Rank.JOKER else False

    @kd.hookimpl
    def kortdomino_veto_match(self, cards: tuple[kd.Card, ...], rules: kd.Rules) -> str | None:
        if self.per_match is not None and sum(map(rules.is_wild, cards)) > self.per_match:
            return _TOO_MANY
        return None

    @kd.hookimpl
    def kortdomino_describe(self, language: str, rules: kd.Rules) -> str:
        if not (symbols := symbols_of(filter(rules.is_wild, rules.cards))):
            return translated(say("No card is wild."), language)
        wild = say("The wild ranks are: {ranks}.", ranks=", ".join(symbols))
        if self.per_match is None:
            return translated(wild, language)
        limit = say_counted(
            "A match may use at most {count} wild card.",
            "A match may use at most {count} wild cards.",
            self.per_match,
        )
        return translated(joined(" ", [wild, limit]), language)
