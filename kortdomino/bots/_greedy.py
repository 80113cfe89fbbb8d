import random

import kortdomino as kd
from kortdomino.bots._situation import choices_in, is_stuck


def greedy_bot(view: kd.View, rng: random.Random) -> kd.Action:
    """Match if possible, with the fewest wild cards and then the fewest cards; otherwise trade.

    It trades its whole hand. After three turns without a match it trades a domino or some cards
    at random instead, which gets it past a dead domino or a pile that keeps coming round.
    """
    legal = choices_in(view)
    if matches := legal.matches:
        is_wild = view.rules.is_wild
        return min(matches, key=lambda match: (sum(map(is_wild, match.cards)), len(match.cards)))
    if view.hand and view.foundation_size and not is_stuck(view):
        whole_hand = kd.TradeCards(view.hand)
        if whole_hand in legal:
            return whole_hand
    swaps = map(kd.TradeDomino, view.seats[view.turn.player].dominoes)
    domino_trades = [trade for trade in swaps if trade in legal]
    if domino_trades and (not view.foundation_size or rng.random() < 0.5):
        return rng.choice(domino_trades)
    return rng.choice(legal)
