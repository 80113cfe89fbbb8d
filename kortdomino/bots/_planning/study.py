"""What the planner finds out about a set of rules, once, by trying them."""

import random
from functools import lru_cache
from itertools import islice
from statistics import fmean

import kortdomino as kd
from kortdomino.bots._planning.loads import Loads, random_hands, tally, turns_to_match
from kortdomino.bots._planning.matching import Kinds, Matching
from kortdomino.bots._planning.playouts import move_work, play_on
from kortdomino.bots._planning.probing import matches_in_play

_HANDS, _WORK = 3_000, 200_000
_EARLY_ROUNDS = 3
_LATE_HANDS, _FEWEST_LATE_HANDS, _LATE_WORK = 800, 100, 100_000
_SLOWEST_PACE = 0.25
_TRIAL_GAMES, _TRIAL_WORK = 12, 100_000
_MOST_TRIAL_MATCHES = 200
_STUDIED_HOOKS = {"veto_match", "veto_action", "winners"}


class Study:
    """Depends on the rules alone, and never on which positions were looked at before."""

    def __init__(self, rules: kd.Rules, hooks: frozenset[str]) -> None:
        self._hand_size = size = rules.hand_size
        self.hooks = hooks
        """The hooks that variants implement."""
        self.matching = matching = _matching_for(rules, hooks)
        hands, work_so_far = [], [matching.work]
        for hand in islice(random_hands(matching.hand(rules.cards), size), _HANDS):
            matching.options(hand)
            hands.append(hand)
            work_so_far.append(matching.work)
            if matching.work > _WORK:
                break
        half = len(hands) // 2
        self.hand_work = 1 + (matching.work - work_so_far[half]) / (len(hands) - half)
        """What it costs to look at one more hand."""
        seen = tally(matching, hands)
        turns = [turns_to_match(hits, seen.hands, size) for hits in seen.hits]
        usual = fmean(turns[kind] for kind in matching.dominoes(rules.dominoes))
        self.pace = max(_SLOWEST_PACE, 1 / usual)
        """The load that a seat clears in an average turn."""
        self._early_loads = Loads(matching, seen, size, self.pace)
        self._late_hands = int(min(_LATE_HANDS, _LATE_WORK / self.hand_work))
        self._late_loads = lru_cache(8)(self._loads_among)
        self.is_race = "winners" not in hooks or _fewest_dominoes_win(rules)
        """Whether the way to win is to be rid of dominoes sooner than the others."""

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
        return Loads(self.matching, tally(self.matching, hands), self._hand_size, self.pace)


def study_of(rules: kd.Rules) -> Study:
    return _study_of_these(rules, id(rules))


@lru_cache(maxsize=8)
def _study_of_these(rules: kd.Rules, _identity: int) -> Study:
    # Equal rules can hold different functions, if two variants were given the same name.
    hooks = frozenset(rules.changed_by)
    return (Study if hooks & _STUDIED_HOOKS else _study_of_equals)(rules, hooks)


_study_of_equals = lru_cache(maxsize=8)(Study)


def _matching_for(rules: kd.Rules, hooks: frozenset[str]) -> Matching:
    """Count `veto_action` as part of the match rule if it forbids the same matches everywhere."""
    if "veto_action" in hooks:
        seen = list(islice(matches_in_play(rules), _MOST_TRIAL_MATCHES))
        if not all(is_legal for _, is_legal in seen):
            strict = Matching(rules, hooks, probes=True)
            if all(strict.allows(match) == is_legal for match, is_legal in seen):
                return strict
    return Matching(rules, hooks)


def _fewest_dominoes_win(rules: kd.Rules) -> bool:
    """Play a few games, and say whether a seat with the fewest dominoes left mostly won."""
    rng, work_left, verdicts = random.Random(0), float(_TRIAL_WORK), []
    for seed in range(_TRIAL_GAMES):
        start = kd.Game.deal(rules, seed=seed, first_player=0)
        each_move = move_work(start.view(0))
        game, moves = play_on(start, work_left / each_move, rng)
        if game.outcome is not None and game.outcome.winners:
            left = [len(game.dominoes_to_match(n)) for n in range(rules.players)]
            verdicts.append(any(left[seat] == min(left) for seat in game.outcome.winners))
        if (work_left := work_left - moves * each_move) <= 0:
            break
    return sum(verdicts) >= 0.75 * len(verdicts)
