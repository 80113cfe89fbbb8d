import random
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple, TypeVar

import kortdomino as kd
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._outlook import Outlook
from kortdomino.bots._situation import choices_in, is_stuck

_BEAM = 40
_SHORTLIST = 6
_QUICK_LOOK = 6

T = TypeVar("T")


class _Plan(NamedTuple):
    first: kd.Action
    cards: tuple[kd.Card, ...]
    dominoes: tuple[kd.Domino, ...]


def planner_bot(view: kd.View, rng: random.Random) -> kd.Action:
    """Plan the whole turn, and play the start of the plan that is likeliest to win.

    Each run of matches, and each trade, is judged by what the unseen cards would let it do next.
    """
    legal = choices_in(view)
    if len(legal) == 1:
        return legal[0]
    if not view.turn.actions and is_stuck(view, 3):
        return greedy_bot(view, rng)
    outlook = Outlook(view, rng)
    plans = _runs(view, legal, outlook)[:_SHORTLIST]
    if plans and not plans[0].dominoes:
        return plans[0].first
    judged = [(_chance(plan, outlook), plan.first) for plan in plans]
    # A run of one match can be worse than a fresh hand, but a longer one hardly ever is.
    unmatched = len(view.seats[view.turn.player].dominoes)
    if not view.turn.actions and all(len(plan.dominoes) >= unmatched - 1 for plan in plans):
        judged += _trades(view, legal, outlook)
    judged = [pair for pair in judged if pair[1] in legal]
    return max(judged, key=lambda pair: pair[0])[1] if judged else greedy_bot(view, rng)


def _chance(plan: _Plan, outlook: Outlook) -> float:
    # An emptied hand is refilled within this turn; any other waits for the next.
    waiting = outlook.next_turn if plan.cards else 1
    return waiting * outlook.after_drawing(plan.cards, plan.dominoes)


def _runs(view: kd.View, legal: kd.LegalActions, outlook: Outlook) -> list[_Plan]:
    """Return the ways that this turn's matching could end, likeliest best first."""

    def glance(plan: _Plan) -> float:
        return -outlook.at_a_glance(plan.cards, plan.dominoes) if plan.dominoes else -inf

    hand, dominoes = tuple(view.hand), view.seats[view.turn.player].dominoes
    # Every later match of the turn is one of those open now, until the hand is used up.
    matches = legal.matches
    plans = [plan for match in matches for plan in _then(_Plan(match, hand, dominoes), match)]
    ends = [_Plan(kd.Pass(), hand, dominoes)] if kd.Pass() in legal else []
    while plans:
        longer = {}
        for plan in sorted(plans, key=glance)[:_BEAM]:
            next_steps = [step for match in matches for step in _then(plan, match)]
            if not (next_steps and view.rules.must_continue):
                ends.append(plan)
            longer.update({(step.cards, step.dominoes): step for step in next_steps})
        plans = list(longer.values())
    distinct = {
        (tuple(map(view.rules.card_values, plan.cards)), plan.dominoes): plan for plan in ends
    }
    return sorted(distinct.values(), key=glance)


def _then(plan: _Plan, match: kd.Match) -> Iterator[_Plan]:
    """Yield the plan with one more match, if it still has the pieces."""
    if match.domino in plan.dominoes:
        cards = _without(plan.cards, match.cards)
        if len(cards) + len(match.cards) == len(plan.cards):
            yield _Plan(plan.first, cards, _without(plan.dominoes, [match.domino]))


def _trades(
    view: kd.View, legal: kd.LegalActions, outlook: Outlook
) -> Iterator[tuple[float, kd.Action]]:
    """Yield the promising trades, each with its chance of winning."""
    hand, dominoes = tuple(view.hand), view.seats[view.turn.player].dominoes
    card_trades = [action for action in legal if isinstance(action, kd.TradeCards)]
    # With both piles empty, traded cards come straight back.
    if view.foundation_size or not view.boneyard_size:
        plans = [_Plan(trade, _without(hand, trade.cards), dominoes) for trade in card_trades[-31:]]
        plans.sort(key=lambda plan: -outlook.after_drawing(plan.cards, dominoes, _QUICK_LOOK))
        for plan in dict.fromkeys([*plans[:_SHORTLIST], *(p for p in plans if not p.cards)]):
            yield outlook.next_turn * outlook.after_drawing(plan.cards, dominoes), plan.first
    spares = view.hidden_dominoes
    by_total = {spare.total: spare for spare in spares}
    for domino in dominoes if spares else ():
        kept = _without(dominoes, [domino])
        chances = {
            total: outlook.after_drawing(hand, (*kept, spare)) for total, spare in by_total.items()
        }
        chance = sum(chances[spare.total] for spare in spares) / len(spares)
        yield outlook.next_turn * chance, kd.TradeDomino(domino)


def _without(pieces: Sequence[T], gone: Sequence[T]) -> tuple[T, ...]:
    left = list(pieces)
    for piece in gone:
        if piece in left:
            left.remove(piece)
    return tuple(left)
