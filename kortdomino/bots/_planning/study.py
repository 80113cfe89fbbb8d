"""What the planner finds out about a set of rules, once, by trying them."""

import random
from functools import lru_cache
from itertools import islice
from math import ceil
from statistics import fmean
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.finishing import finishing_rule_of
from kortdomino.bots._planning.loads import (
    Loads,
    Tally,
    fit_weight_of_excess,
    random_hands,
    tally,
    turns_to_match,
)
from kortdomino.bots._planning.matching import Kinds, Matching
from kortdomino.bots._planning.probing import matches_in_play

_MOST_HANDS = 3_000
_EARLY_ROUNDS = 3
_MOST_LATE_HANDS = 800
_FEWEST_LATE_HANDS = 100
_SLOWEST_PACE = 0.25
_MOST_TRIAL_MATCHES = 200
_MOST_TRIAL_TURNS = 1_000
_MANY_DOMINOES = 5
_STUDIED_HOOKS = {"veto_match", "veto_action", "winners"}


class _SampledHands(NamedTuple):
    tally: Tally
    cost_of_one_more: float


class Study:
    """Depends on the rules alone, and never on which positions were looked at before."""

    def __init__(self, rules: kd.Rules, hooks: frozenset[str]) -> None:
        self._rules, self._hand_size = rules, rules.hand_size
        self.hooks = hooks
        """The hooks that variants implement."""
        self.has_standard_turns = _has_standard_turns(rules, hooks)
        """Whether matches and trades go as in the standard game, and the first to finish wins."""
        self.matching = _matching_for(rules, hooks)
        self.finishing = finishing_rule_of(rules)
        sizes = sorted(set(rules.hand_sizes), reverse=True)
        sampled = {size: self._sample(size, costs.STUDYING_HANDS / len(sizes)) for size in sizes}
        paces = {size: self._pace_for(size, sampled[size].tally) for size in sizes}
        self.paces = [paces[size] for size in rules.hand_sizes]
        """For each seat, the load that it clears in an average turn."""
        seen, self.cost_of_a_hand = sampled[self._hand_size]
        self._pace = paces[self._hand_size]
        unweighted = self._loads_from(seen, weight_of_excess=1)
        self._weight_of_excess = fit_weight_of_excess(unweighted, self._trial_turns(), self._pace)
        self._early_loads = self._loads_from(seen, self._weight_of_excess)
        self._late_hands = int(min(_MOST_LATE_HANDS, costs.RESTUDYING_HANDS / self.cost_of_a_hand))
        self._late_loads = lru_cache(8)(self._loads_among)

    def loads(self, view: kd.View) -> Loads:
        """Return the loads in this position. As a game drags on, the cards that are gone tell."""
        is_early = view.turn.number <= _EARLY_ROUNDS * len(view.seats)
        if is_early or self._late_hands < _FEWEST_LATE_HANDS:
            return self._early_loads
        cards = [*view.hidden_cards, *view.discard_pile]
        for number, seat in enumerate(view.seats):
            cards += view.hand if number == view.player else seat.hand or ()
        return self._late_loads(self.matching.hand(cards))

    def _loads_among(self, cards: Kinds) -> Loads:
        hands = islice(random_hands(cards, self._hand_size), self._late_hands)
        return self._loads_from(tally(self.matching, hands), self._weight_of_excess)

    def _loads_from(self, seen: Tally, weight_of_excess: float) -> Loads:
        return Loads(self.matching, seen, self._hand_size, self._pace, weight_of_excess)

    def _trial_turns(self) -> list[tuple[Kinds, Kinds]]:
        """Deal hands that each face many dominoes, as far as the budget goes."""
        matching, rules, rng = self.matching, self._rules, random.Random(0)
        turn_cost = self.cost_of_a_hand + costs.of_a_draw(rules, range(_MANY_DOMINOES))
        turns = min(_MOST_TRIAL_TURNS, ceil(costs.STUDYING_TURNS / turn_cost))
        return [
            (hand, matching.dominoes(rng.choices(rules.dominoes, k=_MANY_DOMINOES)))
            for hand in islice(random_hands(matching.hand(rules.cards), self._hand_size), turns)
        ]

    def _sample(self, hand_size: int, budget: float) -> _SampledHands:
        matching, hands = self.matching, []
        cost_so_far = [matching.cost]
        for hand in islice(random_hands(matching.hand(self._rules.cards), hand_size), _MOST_HANDS):
            matching.options(hand)
            hands.append(hand)
            cost_so_far.append(matching.cost)
            if matching.cost - cost_so_far[0] > budget:
                break
        # The first hands cost the most, since nothing is remembered yet.
        half = len(hands) // 2
        late_cost = (matching.cost - cost_so_far[half]) / (len(hands) - half)
        return _SampledHands(tally(matching, hands), 1 + late_cost)

    def _pace_for(self, hand_size: int, seen: Tally) -> float:
        hands, hits = seen.overall
        kinds = self.matching.dominoes(self._rules.dominoes)
        usual_turns = fmean(turns_to_match(hits[kind], hands, hand_size) for kind in kinds)
        return max(_SLOWEST_PACE, 1 / usual_turns)


def study_of(rules: kd.Rules) -> Study:
    return _study_of_these(rules, id(rules))


@lru_cache(maxsize=8)
def _study_of_these(rules: kd.Rules, _identity: int) -> Study:
    # Equal rules can hold different functions, if two variants were given the same name.
    hooks = frozenset(rules.changed_by)
    return (Study if hooks & _STUDIED_HOOKS else _study_of_equals)(rules, hooks)


_study_of_equals = lru_cache(maxsize=8)(Study)


def _has_standard_turns(rules: kd.Rules, hooks: frozenset[str]) -> bool:
    """A bundled variant's effects follow only from its own moves, and never move a domino."""
    with_effects = rules.changed_by.get("turn_effects", ())
    bundled = {variant.name for variant in rules.variants if variant.bundled}
    return bundled.issuperset(with_effects) and hooks.isdisjoint({"winners", "veto_action"})


def _matching_for(rules: kd.Rules, hooks: frozenset[str]) -> Matching:
    """Count `veto_action` as part of the match rule if it forbids the same matches everywhere."""
    if "veto_action" in hooks:
        seen = list(islice(matches_in_play(rules), _MOST_TRIAL_MATCHES))
        if not all(is_legal for _, is_legal in seen):
            strict = Matching(rules, hooks, probes=True)
            if all(strict.allows(match) == is_legal for match, is_legal in seen):
                return strict
    return Matching(rules, hooks)
