import math
import random

import kortdomino as kd
from kortdomino._common.limits import MAX_HAND_SIZE
from kortdomino.bots._situation import choices_in, is_stuck

_PATIENCE = 3
_WILD_COST = MAX_HAND_SIZE  # so that one wild card outweighs any number of plain ones


def greedy_bot(view: kd.View, rng: random.Random) -> kd.AnyAction:
    """Make a match if there is one, and otherwise trade the whole hand.

    It chooses the match with the fewest wild cards and, among those, the fewest cards.

    After three turns without a match, it trades a domino or plays a random action instead. That
    gets it past a domino that cannot be matched, or cards that keep coming round. It does the same
    if a variant forbids it to trade its hand.

    >>> import random
    >>> bots.greedy_bot(kd.new_game(seed=7).view(0), random.Random(1))
    <match 1-4 5D>

    Args:
        view: The view of the seat to move.
        rng: The source of its random choices.

    Raises:
        IllegalActionError: The game is over, or it is another seat's turn.
    """
    legal = choices_in(view)
    if match := _thriftiest_match(legal, view.rules):
        return match
    if view.hand and view.foundation_size and not is_stuck(view, _PATIENCE):
        whole_hand = kd.TradeCards(view.hand)
        if whole_hand in legal:
            return whole_hand
    swaps = map(kd.TradeDomino, view.seats[view.turn.player].dominoes)
    domino_trades = [trade for trade in swaps if trade in legal]
    if domino_trades and (not view.foundation_size or rng.random() < 0.5):
        return rng.choice(domino_trades)
    return rng.choice(legal)


def _thriftiest_match(legal: kd.LegalActions, rules: kd.Rules) -> kd.Match | None:
    """Return the first match with the lowest cost, looking at as few as possible."""
    best, least = None, math.inf
    for action in legal:
        if not isinstance(action, kd.Match):  # the matches come first
            break
        cost = len(action.cards)
        if cost < least:
            for card in action.cards:
                cost += _WILD_COST * rules.is_wild(card)
            if cost == 1:  # one card that is not wild cannot be bettered
                return action
            if cost < least:
                best, least = action, cost
    return best
