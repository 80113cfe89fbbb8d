"""The longest that one call of the planner and of `evaluate` takes, under the costliest rules.

The first call includes the study of the rules. Times are CPU seconds.
"""

import random
import time

from halves import Halves

import kortdomino as kd
from kortdomino import bots
from tests.plugins.making import variant

MOVES = 12
LARGE = [
    "double-nine",
    variant("large", hand_size=lambda: 10, draft=lambda: kd.Draft(2, 2, 16), set_count=lambda: 6),
]
LARGEST = [
    variant(
        "largest",
        player_counts=lambda: [30],
        hand_size=lambda: 10,
        draft=lambda: kd.Draft(2, 2, 16),
        domino_set=lambda: [kd.Domino(a, b) for b in range(1, 19) for a in range(b + 1)],
        set_count=lambda: 10,
        deck_count=lambda: 35,
    )
]
MOST_DOMINOES_WIN = variant(
    "most-dominoes-win",
    winners=lambda seats: (
        [max(range(len(seats)), key=lambda seat: len(seats[seat].dominoes))]
        if any(not seat.dominoes for seat in seats)
        else []
    ),
)
ONE_SUIT = variant(
    "one-suit",
    veto_match=lambda cards: "one suit" if len({card.suit for card in cards}) > 1 else None,
)
PAIRS = variant(
    "pairs",
    veto_action=lambda action: (
        "two cards" if isinstance(action, kd.Match) and len(action.cards) != 2 else None
    ),
)
GIFTS = variant(
    "gifts", extra_actions=lambda: [kd.ActionForm("give", cards=2, domino=True, seat=True)]
)
ARITHMETIC = variant(
    "six-cards", hand_size=lambda: 6, draft=lambda: kd.Draft(2, 2, 16), set_count=lambda: 6
)
CASES = {
    "standard": [],
    "the halves veto": [Halves()],
    "10 cards, 20 dominoes": LARGE,
    "the same, with 30 seats and double-18 sets": LARGEST,
    "the same, with 4 jokers a deck": [*LARGEST, "jokers:count=4"],
    "the same, with the halves veto": [*LARGEST, Halves()],
    "the same, with a veto on mixed suits": [*LARGEST, ONE_SUIT],
    "the same, with a veto_action on matches": [*LARGEST, PAIRS],
    "the same, with open hands and 3 extra actions": [
        *LARGEST,
        *["open-hands", "take-discard", "action-cards"],
    ],
    "the same, with 26,100 extra actions": [*LARGEST, GIFTS],
    "the same, judged by playouts": [*LARGEST, MOST_DOMINOES_WIN],
    "standard, judged by playouts": [MOST_DOMINOES_WIN],
    "all four operations, 6 cards, 20 dominoes": [
        *["arithmetic:operations=+-*/", "double-nine", "jokers"],
        ARITHMETIC,
    ],
}


def timed(function, *arguments, **keywords):
    start = time.process_time()
    result = function(*arguments, **keywords)
    return result, time.process_time() - start


if __name__ == "__main__":
    print("first move, slowest later move, slowest evaluate")
    for name, variants in CASES.items():
        game, rng = kd.new_game(variants=variants, seed=1), random.Random(1)
        moves, evaluations = [], []
        while len(moves) < MOVES and not game.is_over:
            view = game.view(game.turn.player)
            action, seconds = timed(bots.planner_bot, view, rng)
            moves.append(seconds)
            evaluations.append(timed(bots.evaluate, view, seed=1)[1])
            game = game.after(action)
        print(f"{moves[0]:.2f} {max(moves[1:]):.2f} {max(evaluations):.2f}  {name}", flush=True)
