from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino._common.phrases import each_of
from kortdomino.variants._bundled import Bundled
from kortdomino.variants._ranks import check_ranks, ranks_in, symbols_of


@attrs.frozen
class ShortDeck(Bundled):
    """Keeps only some ranks in the deck. By default it leaves the 32-card pack.

    >>> len(kd.make_rules(variants=["short-deck:ranks=A 6-K"]).cards)
    36
    """

    ranks: str = attrs.field(default="A 7-K", validator=check_ranks)
    """The ranks to keep, which may include ranges. Any jokers stay too."""

    @kd.hookimpl(wrapper=True)
    def kortdomino_deck(self) -> Generator[None, Sequence[kd.Card], Sequence[kd.Card]]:
        deck = yield
        kept = {*ranks_in(self.ranks), kd.Rank.JOKER}
        return [card for card in deck if card.rank in kept]

    @kd.hookimpl
    def kortdomino_describe(self, language: str, rules: kd.Rules) -> str:
        kept = each_of(symbols_of(rules.cards))
        return translated(say("The deck keeps only these ranks: {ranks}.", ranks=kept), language)
