"""Giving each legal action its chance of winning."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino._common.limits import expect
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.certainty import NEARLY_CERTAIN, NEARLY_HOPELESS, rate_endings
from kortdomino.bots._planning.outlook import Landing, Outlook
from kortdomino.bots._planning.plans import Plan, plans_for
from kortdomino.bots._planning.playouts import chances_by_playouts
from kortdomino.bots._planning.rehearsal import Rehearsal, in_order_to_rehearse
from kortdomino.bots._planning.samples import Actions, Samples
from kortdomino.bots._planning.study import Study, study_of
from kortdomino.bots._situation import movers_dominoes

_FEWEST_DRAWS = 4  # fewer say less than a glance does

_Landings = tuple[Landing, ...]


class Round(NamedTuple):
    """One round of sifting."""

    plans: int
    """How many of the leading plans take part."""
    draws: int
    """How many hands are drawn for each."""
    cutoff: float = 0
    """The share of the leader's chance below which a plan then drops out."""


class Effort(NamedTuple):
    """How hard to look. Under costly rules, less is done."""

    rounds: tuple[Round, ...]
    rehearsals: int
    """How many plans are tried in sampled games, where hooks have a say in the turn."""
    samples_of_an_ending: int
    """How many sampled games judge a plan that ends the game, at the least."""
    wants_only_the_best: bool
    """Whether the work stops as soon as the best action is known."""


class Rating(NamedTuple):
    actions: Actions
    """The plan for the rest of the turn."""
    chance: float


def rate_actions(
    view: kd.View, legal: kd.LegalActions, effort: Effort, rng: random.Random
) -> list[Rating]:
    """Return the best plan that begins with each legal action, and its chance, best first."""
    expect(view, kd.View)
    study, samples = study_of(view.rules), Samples(view, rng)
    outlook = Outlook(view, study, rng)
    plans = plans_for(view, legal, outlook)

    finishing = [plan.actions for plan in plans if plan.finishes]
    is_a_race = _is_a_race(view, study)
    if effort.wants_only_the_best and study.has_standard_turns and is_a_race:
        endings = dict.fromkeys(finishing, 1.0)
    else:
        endings = rate_endings(samples, finishing, effort.samples_of_an_ending)
    # A match that starts one way to lose may start other turns too, so only a win is certain.
    ratings = [
        Rating(actions, chance if chance or len(actions) == 1 else _short_of_certain(0))
        for actions, chance in endings.items()
    ]
    if effort.wants_only_the_best and max(endings.values(), default=0) >= NEARLY_CERTAIN:
        return _best_for_each_action(ratings)

    undecided = [action for action in legal if (action,) not in endings] if endings else legal
    if is_a_race:
        plans = [
            plan for plan in plans if endings.keys().isdisjoint([plan.actions, plan.actions[:1]])
        ]
        foreseen, unforeseen = (plans, []) if study.has_standard_turns else ([], plans)
        if unforeseen or view.rules.extra_actions:
            queue = in_order_to_rehearse(unforeseen, undecided, outlook, rng)[: effort.rehearsals]
            foreseen += Rehearsal(samples, outlook, rng).of(queue, effort.samples_of_an_ending)
        estimates = _sifted(foreseen, view, study, outlook, effort) if foreseen else []
    else:
        chances = chances_by_playouts(samples, undecided, rng)
        estimates = [Rating((action,), chance) for action, chance in chances.items()]
    ratings += [Rating(actions, _short_of_certain(chance)) for actions, chance in estimates]
    # Nothing is known of an action that there was no time for, so it comes last.
    ratings += [Rating((each,), NEARLY_HOPELESS) for each in undecided]
    return _best_for_each_action(ratings)


def _best_for_each_action(ratings: Iterable[Rating]) -> list[Rating]:
    best: dict[kd.AnyAction, Rating] = {}
    for rating in sorted(ratings, key=lambda rating: -rating.chance):
        best.setdefault(rating.actions[0], rating)
    return list(best.values())


def _is_a_race(view: kd.View, study: Study) -> bool:
    is_last_round = view.turn.number > (view.rules.round_limit - 1) * view.rules.players
    return study.finishing.is_race and not (is_last_round and "stalemate_winners" in study.hooks)


def _sifted(
    plans: Sequence[Plan], view: kd.View, study: Study, outlook: Outlook, effort: Effort
) -> list[Rating]:
    """Rate every plan at a glance, and then the leaders with more and more draws. Best first."""
    plans_by_landings: dict[_Landings, list[Plan]] = {}
    for plan in plans:
        plans_by_landings.setdefault(plan.landings, []).append(plan)
    chances = {landings: outlook.at_a_glance(*landings) for landings in plans_by_landings}
    ranking = sorted(chances, key=chances.__getitem__, reverse=True)

    draw_cost = study.cost_of_a_hand + costs.of_a_draw(view.rules, movers_dominoes(view))
    draws_in_a_round = costs.DRAWING / len(effort.rounds) / draw_cost
    leaders = list(ranking)
    for sifting in effort.rounds:
        leaders = leaders[: sifting.plans]
        draws = min(sifting.draws, int(draws_in_a_round / len(leaders)))
        if draws < _FEWEST_DRAWS:
            continue
        chances |= {landings: outlook.by_drawing(landings, draws) for landings in leaders}
        leaders.sort(key=chances.__getitem__, reverse=True)
        ranking[: len(leaders)] = leaders
        least = sifting.cutoff * chances[leaders[0]]
        leaders = [each for each in leaders if chances[each] >= least]
        if effort.wants_only_the_best and _start_alike(map(plans_by_landings.__getitem__, leaders)):
            break

    ratings = []
    ceiling = 1.0  # a plan that dropped out early is rated no higher than those that beat it
    for landings in ranking:
        ceiling = min(ceiling, chances[landings])
        ratings += [Rating(plan.actions, ceiling) for plan in plans_by_landings[landings]]
    return ratings


def _start_alike(groups: Iterable[Sequence[Plan]]) -> bool:
    """Say whether the next action is the same, whichever of these groups of plans is the best."""
    return len({plans[0].actions[0] for plans in groups}) == 1


def _short_of_certain(chance: float) -> float:
    """Keep an estimate away from 0 and from 1, but in its order among the others."""
    return NEARLY_HOPELESS + max(0, chance) * (NEARLY_CERTAIN - 2 * NEARLY_HOPELESS)
