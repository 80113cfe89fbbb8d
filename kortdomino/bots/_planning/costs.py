"""The cost model: what each step of the planner costs, and what it may spend on each task.

Costs are counted, never timed, so that a seed repeats. Their unit is roughly a microsecond. The
budgets leave the standard game alone, and cut the work short under large or intricate rules.
"""

from collections.abc import Sized

import kortdomino as kd

# Budgets that are spent once for a set of rules.
STUDYING_HANDS = 200_000
STUDYING_TURNS = 50_000
STUDYING_VETOES = 50_000
STUDYING_WINNERS = 400_000

# Budgets for one decision.
RESTUDYING_HANDS = 100_000
LISTING_RUNS = 120_000
LOOKING_AT_AN_OPEN_HAND = 1_000
REHEARSING = 200_000
DRAWING = 200_000
PLAYING_OUT = 400_000
SEARCHING_FOR_A_WIN = 200_000
ENDING = 40_000  # for each sample that an ending should get


class Budget:
    def __init__(self, total: float) -> None:
        self.left = total

    def spend(self, cost: float) -> None:
        self.left -= cost

    @property
    def is_spent(self) -> bool:
        return self.left <= 0


def of_a_move(view: kd.View) -> float:
    """Listing the legal actions, and playing one."""
    rules = view.rules
    hand_size = rules.hand_size + rules.extra_cards
    dominoes = rules.draft.total * len(rules.owners_for(0))
    choices = 2.0**hand_size * (1 + dominoes / 4)
    choices *= 2.0 ** max(0, hand_size - 7)  # the engine's caches seldom help with a large hand
    return 30 + 2 * len(view.seats) + choices / 2 + 4 * len(view.legal_actions())


def of_a_known_move(view: kd.View) -> float:
    """Playing an action that was listed before. Only a veto makes the engine list them again."""
    has_veto = any(hook.startswith("veto") for hook in view.rules.changed_by)
    return of_a_move(view) if has_veto else 60 + 2 * len(view.seats)


def of_a_sample(view: kd.View) -> float:
    """Inventing one game with `sample_game`, which replays the history."""
    return 100 + 3 * len(view.rules.cards) + 30 * len(view.history)


def of_a_draw(rules: kd.Rules, dominoes: Sized) -> float:
    """Finding the best turn for one imagined hand, once its matches are known."""
    return len(dominoes) * 2.0 ** min(rules.hand_size, 7) / 4


def of_a_step_in_a_run(matches: Sized) -> float:
    """Rating the pieces that are left, and finding which of these matches they still allow."""
    return 50 + 2 * len(matches)


def of_lookups(choices: Sized) -> float:
    """Recalling what each of these choices of cards can match."""
    return 0.4 * len(choices)


def of_questions(dominoes: Sized) -> float:
    """Asking `Rules.is_match` whether one choice of cards matches each of these dominoes."""
    return 5 + 10 * len(dominoes)


def of_a_probe(rules: kd.Rules, cards: Sized, dominoes: Sized) -> float:
    """Setting up a position with these pieces, and listing its legal actions."""
    return 100 + len(rules.cards) / 4 + len(dominoes) * 2.0 ** len(cards)
