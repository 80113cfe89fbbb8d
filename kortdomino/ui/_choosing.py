"""Finding the cards in a hand that a player has named."""

from collections.abc import Iterable, Sequence

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino.ui._tokens import Name

Choice = tuple[tuple[kd.Card, tuple[int, ...]], ...]
"""For each name, a card from the hand, and the values that it may count as."""


def choices_for(names: Sequence[Name], view: kd.View) -> Iterable[Choice]:
    """Return each way to give every name a card of its own. Those with no wild card come first."""
    choices: list[Choice] = [()]
    for name in names:
        options, longer = _options(name, view), dict[object, Choice]()
        for choice in [(*so_far, option) for so_far in choices for option in options]:
            cards = kd.Hand([card for card, _ in choice])
            if cards <= view.hand:  # and two ways are the same if only their order differs
                longer.setdefault((cards, *(values for _, values in choice)), choice)
        if not longer:
            shown = name.rank.symbol if name.rank else name.text
            too_few = say("you do not hold that many of {card}", card=shown)
            raise kd.NotationError(too_few if options else say("you hold no {card}", card=shown))
        choices = list(longer.values())
    return choices


def _options(name: Name, view: kd.View) -> list[tuple[kd.Card, tuple[int, ...]]]:
    """Return the cards that a name could mean, each with the values that it would count as."""
    rules = view.rules
    held = sorted(dict.fromkeys(view.hand), key=rules.is_wild)
    named = [card for card in held if card == name.card or card.rank == name.rank]
    if named or name.number is None:
        return [(card, rules.card_values(card)) for card in named]
    plain = [card for card in held if not rules.is_wild(card)]
    return [(card, (name.number,)) for card in plain if name.number in rules.card_values(card)]
