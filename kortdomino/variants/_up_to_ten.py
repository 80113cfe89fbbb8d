from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class UpToTen(Bundled):
    """Uses only the cards from ace to ten, and no domino above 10, for small children.

    >>> rules = kd.make_rules(variants=["up-to-ten"])
    >>> rules.cards[-1], max(domino.total for domino in rules.dominoes)
    (<Card 10S>, 10)
    """

    @kd.hookimpl(wrapper=True)
    def kortdomino_deck(self) -> Generator[None, Sequence[kd.Card], Sequence[kd.Card]]:
        deck = yield
        return [card for card in deck if not kd.Rank.JACK <= card.rank <= kd.Rank.KING]

    @kd.hookimpl(wrapper=True)
    def kortdomino_domino_set(self) -> Generator[None, Sequence[kd.Domino], Sequence[kd.Domino]]:
        dominoes = yield
        return [domino for domino in dominoes if domino.total <= 10]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say("There are no jacks, queens or kings, and no domino has more than 10 pips.")
        return translated(rule, language)
