"""The fixed action space.

An index names places, not pieces: a choice of cards is a bit mask over the sorted hand, and a
domino is a place among the seat's sorted, unmatched dominoes. In order, there is a block of card
choices for matching each domino, a block for trading, an index for trading each domino, and pass.
"""

import operator
from typing import SupportsIndex

import kortdomino as kd


def action_count(rules: kd.Rules) -> int:
    return _domino_trades_start(rules) + rules.draft.total + 1


def _block(rules: kd.Rules) -> int:
    return (1 << rules.hand_size) - 1


def _domino_trades_start(rules: kd.Rules) -> int:
    return (rules.draft.total + 1) * _block(rules)


def _own_dominoes(view: kd.View) -> tuple[kd.Domino, ...]:
    if view.player is None:
        raise kd.RulesError("a spectator has no actions")
    dominoes = view.seats[view.player].dominoes
    if len(dominoes) > view.rules.draft.total:
        raise kd.RulesError("the seat has more dominoes than the action space has places for")
    return dominoes


def action_to_index(view: kd.View, action: kd.Action | str) -> int:
    """Return an action's index for the seat whose view this is: the lowest, if it has several.

    Raises:
        RulesError: The action needs a piece that the seat does not have.
    """
    rules, dominoes = view.rules, _own_dominoes(view)
    action = kd.parse_action(action) if isinstance(action, str) else action
    if not isinstance(action, kd.Action):
        raise TypeError(f"expected an action or its text, not a {type(action).__name__}")
    match action:
        case kd.Match(domino, cards) if domino in dominoes and (mask := _mask(view.hand, cards)):
            return dominoes.index(domino) * _block(rules) + mask - 1
        case kd.TradeCards(cards) if mask := _mask(view.hand, cards):
            return rules.draft.total * _block(rules) + mask - 1
        case kd.TradeDomino(domino) if domino in dominoes:
            return _domino_trades_start(rules) + dominoes.index(domino)
        case kd.Pass():
            return action_count(rules) - 1
    raise kd.RulesError(f"'{action}' has no index: seat {view.player} lacks the pieces for it")


def _mask(hand: kd.Hand, cards: tuple[kd.Card, ...]) -> int:
    """Return the first places in the hand that hold these cards, or 0 if one is missing."""
    mask = found = 0
    for place, card in enumerate(hand):
        if found < len(cards) and card == cards[found]:
            mask |= 1 << place
            found += 1
    return mask if found == len(cards) else 0


def index_to_action(view: kd.View, index: SupportsIndex) -> kd.Action:
    """Return the action, legal or not, that an index stands for. NumPy integers are fine.

    Raises:
        RulesError: The index is outside the space, or points at an empty place.
    """
    rules, dominoes, number = view.rules, _own_dominoes(view), operator.index(index)
    last = action_count(rules) - 1
    if not 0 <= number <= last:
        raise kd.RulesError(f"an action index must be from 0 to {last}, not {number}")
    if number == last:
        return kd.Pass()
    block, choice = divmod(number, _block(rules))
    if (place := number - _domino_trades_start(rules)) >= 0:
        if place < len(dominoes):
            return kd.TradeDomino(dominoes[place])
    elif choice + 1 < 1 << len(view.hand):
        cards = [card for place, card in enumerate(view.hand) if choice + 1 >> place & 1]
        if block == rules.draft.total:
            return kd.TradeCards(cards)
        if block < len(dominoes):
            return kd.Match(dominoes[block], cards)
    raise kd.RulesError(f"action {number} points at a card or domino that seat {view.player} lacks")
