"""Giving each legal action its chance of winning."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.certainty import NEARLY_CERTAIN, Endings, Rating
from kortdomino.bots._planning.outlook import Landing, Outlook
from kortdomino.bots._planning.plans import Plan, plans_for
from kortdomino.bots._planning.playouts import chances_by_playouts
from kortdomino.bots._planning.rehearsal import Rehearsal, in_order_to_rehearse
from kortdomino.bots._planning.study import Study, study_of
from kortdomino.bots._situation import movers_dominoes

_HOOKS_THAT_CHANGE_A_TURN = {"turn_effects", "veto_action", "winners"}
_FEWEST_DRAWS = 4  # fewer say less than a glance does

_Landings = tuple[Landing, ...]


class Round(NamedTuple):
    """One round of sifting."""

    plans: int
    """How many of the leading plans take part."""
    draws: int
    """How many hands are drawn for each."""


class Effort(NamedTuple):
    """How hard to look. Under costly rules, less is done."""

    rounds: tuple[Round, ...]
    cutoff: float
    """The share of the leader's chance below which a plan gets no more draws."""
    rehearsals: int
    """How many plans are tried in sampled games, where hooks have a say in the turn."""
    samples_of_an_ending: int
    """How many sampled games judge a plan that finishes, where a hook decides who wins."""
    stops_at_a_win: bool
    """Whether the other actions go unrated, once one is found that wins the game."""


def rate_actions(
    view: kd.View, legal: kd.LegalActions, effort: Effort, rng: random.Random
) -> list[Rating]:
    """Return the best plan that begins with each legal action, and its chance, best first."""
    if not isinstance(view, kd.View):
        raise TypeError(f"expected a View, such as game.view(0), not a {type(view).__name__}")
    study = study_of(view.rules)
    outlook = Outlook(view, study, rng)
    plans = plans_for(view, legal, outlook)
    is_a_race = _is_a_race(view, study)
    has_hooks = bool(view.rules.extra_actions or study.hooks & _HOOKS_THAT_CHANGE_A_TURN)

    finishing = [plan.actions for plan in plans if plan.finishes]
    if is_a_race and not has_hooks:
        settled = {actions[0]: Rating(actions, 1.0) for actions in finishing}
    else:
        settled = Endings(view, rng).ratings(finishing)
    if effort.stops_at_a_win and any(chance for _, chance in settled.values()):
        return _best_first(settled.values())

    if is_a_race:
        if has_hooks:
            plans = in_order_to_rehearse(plans, legal, outlook, rng)[: effort.rehearsals]
            plans = Rehearsal(view, outlook, rng).of(plans, effort.samples_of_an_ending)
        estimates = _sifted(plans, view, study, outlook, effort)
    else:
        chances = chances_by_playouts(view, legal, rng)
        estimates = [Rating((action,), chance) for action, chance in chances.items()]

    best = dict(settled)
    for actions, chance in estimates:
        if actions[0] not in best:
            best[actions[0]] = Rating(actions, _short_of_certain(chance))
    if len(best) < len(legal):
        lowest = _short_of_certain(min(chance for _, chance in estimates))
        best |= {action: Rating((action,), lowest) for action in legal if action not in best}
    return _best_first(best.values())


def _best_first(ratings: Iterable[Rating]) -> list[Rating]:
    return sorted(ratings, key=lambda rating: -rating.chance)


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
        leaders = [each for each in leaders if chances[each] >= effort.cutoff * chances[leaders[0]]]
        if len(leaders) == 1 and effort.cutoff:
            break

    ratings = []
    ceiling = 1.0  # a plan that dropped out early is rated no higher than those that beat it
    for landings in ranking:
        ceiling = min(ceiling, chances[landings])
        ratings += [Rating(plan.actions, ceiling) for plan in plans_by_landings[landings]]
    return ratings


def _short_of_certain(chance: float) -> float:
    """Keep an estimate away from 0 and from 1, but in its order among the others."""
    least = 1 - NEARLY_CERTAIN
    return least + max(0, chance) * (NEARLY_CERTAIN - 2 * least)
