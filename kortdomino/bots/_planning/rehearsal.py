"""Trying plans in sampled games, since only the rules can tell what a hook will do."""

import random
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.outlook import Landing, Outlook
from kortdomino.bots._planning.plans import Plan
from kortdomino.bots._planning.playouts import greedy_positions
from kortdomino.bots._planning.samples import Actions, Samples
from kortdomino.bots._situation import without

_FEWEST_SAMPLES = 8  # of a plan whose landing is a matter of luck
_MOST_OF_THE_BUDGET_FOR_A_PLAN = 0.2


class _Try(NamedTuple):
    """One plan, played in one sampled game to the end of the turn or of the hand."""

    game: kd.Game
    actions: Actions
    """What was played. It departs from the plan where a veto forbids that."""
    cards_kept: list[kd.Card]


def in_order_to_rehearse(
    plans: Sequence[Plan], actions: Iterable[kd.AnyAction], outlook: Outlook, rng: random.Random
) -> list[Plan]:
    """Deal out the most promising plans, and a plan for each verb's extra actions, in turn."""
    by_verb: dict[str, list[Plan]] = {}
    extras = [action for action in actions if isinstance(action, kd.ExtraAction)]
    for action in rng.sample(extras, len(extras)):
        by_verb.setdefault(action.verb, []).append(Plan((action,), landings=()))
    by_promise = sorted(plans, key=lambda plan: -outlook.at_a_glance(*plan.landings))
    in_turn = chain.from_iterable(zip_longest(by_promise, *by_verb.values()))
    return [plan for plan in in_turn if plan is not None]


class Rehearsal:
    def __init__(self, samples: Samples, outlook: Outlook, rng: random.Random) -> None:
        self._view, self._samples, self._outlook, self._rng = samples.view, samples, outlook, rng
        self._budget, self._move_cost = costs.Budget(costs.REHEARSING), costs.of_a_move(self._view)

    def of(self, plans: Sequence[Plan], samples_of_an_ending: int) -> list[Plan]:
        """Return the plans as they really go and land, for as long as the budget lasts."""
        rehearsed = []
        for plan in plans:
            rehearsed.append(self._rehearsed(plan, samples_of_an_ending))
            if self._budget.is_spent:
                break
        return rehearsed

    def _rehearsed(self, plan: Plan, samples_of_an_ending: int) -> Plan:
        first = self._try(plan, sample=0)
        game = first.game
        if self._is_same_turn(game):
            return Plan(first.actions, (self._landing_of(first),))
        turn = game.history[len(self._view.history)]
        if game.is_over or self._awaits_the_verdict(game):
            return Plan(first.actions, self._landings(plan, samples_of_an_ending))
        if plan.landings and first.actions == plan.actions and not turn.effects:
            return plan
        if turn.new_domino or turn.drawn_dominoes:
            return Plan(first.actions, self._landings(plan, _FEWEST_SAMPLES))
        return Plan(first.actions, (self._landing_of(first),))

    def _landings(self, plan: Plan, samples: int) -> tuple[Landing, ...]:
        left_for_other_plans = self._budget.left * (1 - _MOST_OF_THE_BUDGET_FOR_A_PLAN)
        landings = []
        for sample in range(samples):
            landings.append(self._landing_of(self._try(plan, sample)))
            if len(landings) >= _FEWEST_SAMPLES and self._budget.left <= left_for_other_plans:
                break
        return tuple(landings)

    def _try(self, plan: Plan, sample: int) -> _Try:
        self._budget.spend(self._samples.cost_of(sample))
        planned, cards = list(plan.actions), list(self._view.hand)
        played: Actions = ()
        while True:
            played = (*played, planned.pop(0))
            game, cards = self._samples.after(sample, played), without(cards, played[-1].cards)
            self._budget.spend(self._move_cost)
            if not (cards and self._is_same_turn(game)):
                return _Try(game, played, cards)
            legal = game.legal_actions()
            if not planned or planned[0] not in legal:  # the turn goes on, but the plan does not
                planned = [kd.Pass() if kd.Pass() in legal else legal[0]]

    def _landing_of(self, tried: _Try) -> Landing:
        game = tried.game
        if self._is_same_turn(game):  # with a new hand
            return self._outlook.landing((), game.dominoes_to_match(game.turn.player), goes_on=True)
        if self._awaits_the_verdict(game):
            *_, end = greedy_positions(game, self._budget, self._move_cost, self._rng)
            game = end if end.is_over else game
        return self._outlook.landing_in(game, self._foreseen_cards(tried))

    def _is_same_turn(self, game: kd.Game) -> bool:
        return game.turn.number == self._view.turn.number and not game.is_over

    def _awaits_the_verdict(self, game: kd.Game) -> bool:
        """Say whether the mover has finished, but a `winners` hook lets the game go on."""
        return not (game.is_over or game.dominoes_to_match(self._view.turn.player))

    def _foreseen_cards(self, tried: _Try) -> list[kd.Card]:
        """Return the cards of the mover's new hand that are not just this sample's luck."""
        view, turn = self._view, tried.game.history[len(self._view.history)]
        taken = view.discard_pile[: turn.effects.count(kd.effects.TakeDiscard())]
        in_sight = [*tried.cards_kept, *taken]
        for number, seat in enumerate(view.seats):
            if seat.hand and number != turn.player:
                in_sight += seat.hand
        hand = tried.game.seats[turn.player].hand
        return list(hand - without(hand, in_sight))
