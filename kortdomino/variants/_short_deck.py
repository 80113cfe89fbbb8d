from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd
from kortdomino.variants._ranks import check_ranks, ranks_in


@attrs.frozen
class ShortDeck:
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
