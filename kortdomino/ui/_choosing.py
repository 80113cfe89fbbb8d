"""Finding the cards in a hand that a player has named."""

from collections.abc import Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino.ui._tokens import Name


class Choice(NamedTuple):
    """For each name, a card from the hand, and the values that it may count as."""

    cards: tuple[kd.Card, ...] = ()
    values: tuple[tuple[int, ...], ...] = ()


def choices_for(names: Sequence[Name], view: kd.View) -> list[Choice]:
    """Return each way to give every name a card of its own. Those with no wild card come first."""
    choices = [Choice()]
    for name in names:
        options, longer = _options(name, view), dict[object, Choice]()
        for so_far in choices:
            for card, values in options:
                choice = Choice((*so_far.cards, card), (*so_far.values, values))
                # Two ways are the same if only the order of their cards differs.
                if (cards := kd.Hand(choice.cards)) <= view.hand:
                    longer.setdefault((cards, choice.values), choice)
        if not longer:
            shown = name.card or (name.rank.symbol if name.rank else name.number)
            too_few = say("you do not hold that many of {card}", card=shown)
            raise kd.NotationError(too_few if options else say("you hold no {card}", card=shown))
        choices = list(longer.values())
    return choices


def _options(name: Name, view: kd.View) -> list[tuple[kd.Card, tuple[int, ...]]]:
    """Return the cards that a name could mean, each with the values that it would count as."""
    if name.is_unknown:
        raise kd.NotationError(say("{word} is not a card or a domino", word=repr(name.text[:40])))
    rules = view.rules
    held = sorted(dict.fromkeys(view.hand), key=rules.is_wild)
    named = [card for card in held if card == name.card or card.rank == name.rank]
    if named or name.number is None:
        return [(card, rules.card_values(card)) for card in named]
    plain = [card for card in held if not rules.is_wild(card)]
    return [(card, (name.number,)) for card in plain if name.number in rules.card_values(card)]
