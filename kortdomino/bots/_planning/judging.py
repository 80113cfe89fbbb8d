"""Giving the legal actions their chances."""

import random
from math import pow
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning.outlook import Landing, Outlook
from kortdomino.bots._planning.plans import plans_for
from kortdomino.bots._planning.playouts import chances_by_playouts
from kortdomino.bots._planning.rehearsal import rehearsed
from kortdomino.bots._planning.study import study_of
from kortdomino.bots._situation import movers_dominoes

_WORK = 200_000
_CONFIDENCE = 0.8  # fitted to games among planners
_FEWEST_DRAWS = 4  # fewer say less than a glance does


class Effort(NamedTuple):
    """How hard to look. Under costly rules, less is done."""

    rehearsals: int
    """The plans to try out in sampled games, where hooks have a say in the turn."""
    heats: tuple[tuple[int, int], ...]
    """For each round of sifting: how many of the best plans take part, and the draws for each."""
    cutoff: float
    """The share of the leader's chance below which a plan gets no more draws."""


def chances_for(
    view: kd.View, legal: kd.LegalActions, effort: Effort, rng: random.Random
) -> dict[kd.Action, float]:
    """Return the chance of each action that was looked at, best first. There is at least one."""
    if not isinstance(view, kd.View):
        raise TypeError(f"expected a View, such as game.view(0), not a {type(view).__name__}")
    study = study_of(view.rules)
    is_last_round = view.turn.number > (view.rules.round_limit - 1) * view.rules.players
    if not study.is_race or (is_last_round and "stalemate_winners" in study.hooks):
        return chances_by_playouts(view, legal, rng)
    outlook = Outlook(view, study, rng)
    plans = plans_for(view, legal, outlook)
    if view.rules.extra_actions or study.hooks & {"turn_effects", "veto_action", "winners"}:
        plans = rehearsed(view, legal, plans, effort.rehearsals, outlook, rng)

    chances = {plan.landings: outlook.at_a_glance(*plan.landings) for plan in plans}
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    dominoes = len(movers_dominoes(view))
    draw_work = study.hand_work + dominoes * 2 ** min(view.rules.hand_size, 7) / 4
    field = ranked
    for width, draws in effort.heats:
        field = field[:width]
        draws = min(draws, int(_WORK / len(effort.heats) / len(field) / draw_work))
        if draws >= _FEWEST_DRAWS:
            chances |= {landings: outlook.by_drawing(landings, draws) for landings in field}
            ranked[: len(field)] = field = sorted(field, key=chances.__getitem__, reverse=True)
            field = [each for each in field if chances[each] >= effort.cutoff * chances[field[0]]]
            if len(field) == 1 and effort.cutoff:
                break

    first_actions: dict[tuple[Landing, ...], list[kd.Action]] = {each: [] for each in ranked}
    for plan in plans:
        first_actions[plan.landings].append(plan.actions[0])
    best: dict[kd.Action, float] = {}
    ceiling = 1.0  # a plan that dropped out early is rated no higher than those that beat it
    for landings, actions in first_actions.items():
        ceiling = min(ceiling, chances[landings])
        for action in actions:
            best.setdefault(action, _tempered(ceiling, max(2, len(view.rules.teams))))
    return best


def _tempered(chance: float, teams: int) -> float:
    """Pull the odds towards an even share, as the estimate is too sure. Certainties stay."""
    winning = pow(chance * (teams - 1), _CONFIDENCE)
    return winning / (winning + (teams - 1) * pow(1 - chance, _CONFIDENCE))
