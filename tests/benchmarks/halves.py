"""A narrow veto, under which plain sums mislead, and a short bot that is made for it."""

from collections import Counter

import attrs

import kortdomino as kd


def halves_of(domino):
    return [half for half in (domino.low, domino.high) if half]


@attrs.frozen
class Halves:
    """Asks for one card for each half of the domino, equal to that half. A blank takes none."""

    @kd.hookimpl
    def kortdomino_veto_match(self, domino, cards):
        return None if [card.rank for card in cards] == halves_of(domino) else "one card a half"


def keeper_bot(view, rng):
    """Match if possible. Otherwise keep the cards that the dominoes need, and trade the rest."""
    legal = view.legal_actions()
    if legal.matches:
        return legal.matches[0]
    needed = Counter(half for each in view.seats[view.player].dominoes for half in halves_of(each))
    spare = []
    for card in view.hand:
        needed[card.rank] -= 1
        if needed[card.rank] < 0:
            spare.append(card)
    return kd.TradeCards(spare) if spare else rng.choice(legal)
