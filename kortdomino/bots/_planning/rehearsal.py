"""Trying plans in sampled games, since only the rules can tell what a hook will do."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

import kortdomino as kd
from kortdomino.bots._planning.outlook import Landing, Outlook
from kortdomino.bots._planning.plans import Plan
from kortdomino.bots._planning.playouts import move_work, world_work
from kortdomino.bots._situation import without

_WORK = 200_000
_WORLDS = 8  # for a plan that chance has a say in


def rehearsed(
    view: kd.View,
    legal: kd.LegalActions,
    plans: Sequence[Plan],
    most: int,
    outlook: Outlook,
    rng: random.Random,
) -> list[Plan]:
    """Return the most promising plans and some of each extra action, as they really land."""
    by_verb: dict[str, list[Plan]] = {}
    for action in rng.sample(tuple(legal), len(legal)):
        if isinstance(action, kd.ExtraAction):
            by_verb.setdefault(action.verb, []).append(Plan((action,), ()))
    by_promise = sorted(plans, key=lambda plan: -outlook.at_a_glance(*plan.landings))
    in_turn = filter(None, chain.from_iterable(zip_longest(by_promise, *by_verb.values())))
    rehearsal, tried = _Rehearsal(view, outlook, rng), []
    for plan in islice(in_turn, most):
        tried.append(Plan(plan.actions, tuple(rehearsal.landings(plan))))
        if rehearsal.work > _WORK:
            break
    return tried


class _Rehearsal:
    def __init__(self, view: kd.View, outlook: Outlook, rng: random.Random) -> None:
        self._view, self._outlook, self._rng = view, outlook, rng
        self._worlds: list[kd.Game] = []
        self.work, self._move_work = 0.0, move_work(view)

    def landings(self, plan: Plan) -> Iterator[Landing]:
        view = self._view
        for number in range(_WORLDS):
            if number == len(self._worlds):
                self._worlds.append(kd.sample_game(view, seed=self._rng.getrandbits(64)))
                self.work += world_work(view)
            game, held = self._played(self._worlds[number], plan.actions)
            if self._is_running(game):
                dominoes = game.dominoes_to_match(game.turn.player)
                yield self._outlook.landing((), dominoes, goes_on=True)
                return
            turn = game.history[len(view.history)]
            went_as_planned = turn.actions[len(view.turn.actions) :] == plan.actions
            if plan.landings and went_as_planned and not (number or turn.effects or game.is_over):
                yield from plan.landings
                return
            yield self._outlook.landing_in(game, self._foreseen(game, turn, held))
            is_by_chance = game.is_over or turn.new_domino or turn.drawn_dominoes
            if not is_by_chance or self.work > _WORK:
                return

    def _is_running(self, game: kd.Game) -> bool:
        return game.turn.number == self._view.turn.number and not game.is_over

    def _played(self, game: kd.Game, actions: Sequence[kd.Action]) -> tuple[kd.Game, list[kd.Card]]:
        """Play to the end of the turn or of the hand, and return the cards not played too."""
        held, planned = list(self._view.hand), list(actions)
        while True:
            action = planned.pop(0)
            game, held = game.after(action), without(held, action.cards)
            self.work += self._move_work
            if not (held and self._is_running(game)):
                return game, held
            legal = game.legal_actions()
            if not planned or planned[0] not in legal:  # the turn goes on, but the plan does not
                planned = [kd.Pass() if kd.Pass() in legal else legal[0]]

    def _foreseen(self, game: kd.Game, turn: kd.Turn, held: list[kd.Card]) -> list[kd.Card]:
        """Return the cards of the mover's new hand that are not just this sample's luck."""
        view, hand = self._view, game.seats[turn.player].hand
        in_sight = [*held, *view.discard_pile[: turn.effects.count(kd.effects.TakeDiscard())]]
        for number, seat in enumerate(view.seats):
            if seat.hand and number != turn.player:
                in_sight += seat.hand
        return list(hand - without(hand, in_sight))
