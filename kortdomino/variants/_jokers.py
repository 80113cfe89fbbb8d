from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd
from kortdomino._common.language import say_counted, translated
from kortdomino.variants._bundled import Bundled, Within


@attrs.frozen
class Jokers(Bundled):
    """Adds jokers to each deck, as wild cards.

    >>> kd.make_rules(variants=["jokers:count=1"]).cards[-2:]
    (<Card KS>, <Card JOKER>)
    """

    count: int = attrs.field(default=2, validator=Within(1, 20))
    """How many jokers a deck gains, from 1 to 20."""

    @kd.hookimpl(wrapper=True)
    def kortdomino_deck(self) -> Generator[None, Sequence[kd.Card], Sequence[kd.Card]]:
        # A wrapper, so that the jokers join whatever deck another variant chooses.
        deck = yield
        return [*deck, *[kd.Card(kd.Rank.JOKER)] * self.count]

    @kd.hookimpl
    def kortdomino_is_wild(self, card: kd.Card) -> bool | None:
        return True if card.rank is kd.Rank.JOKER else None

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say_counted(
            "Each deck has {count} joker, and it is wild.",
            "Each deck has {count} jokers, and they are wild.",
            self.count,
        )
        return translated(rule, language)
