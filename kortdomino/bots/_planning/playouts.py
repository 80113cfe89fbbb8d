"""Judging actions by playing sampled games to their end, which needs no idea of how to win."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

import kortdomino as kd
from kortdomino.bots._greedy import greedy_bot

_WORK = 400_000
_MOST_WORLDS = 100
_PRIOR_GAMES = 8  # an action that was seldom tried is taken to be ordinary


def move_work(view: kd.View) -> float:
    """Estimate what one move costs under these rules."""
    rules = view.rules
    hand_size = rules.hand_size + rules.extra_cards
    dominoes = rules.draft.total * len(rules.owners_for(0))
    choices = (1 << hand_size) * (1 + dominoes / 4)
    choices *= 1 << max(0, hand_size - 7)  # large hands' tables are seldom met twice
    return 30 + 2 * len(view.seats) + choices / 2 + 4 * len(view.legal_actions())


def world_work(view: kd.View) -> float:
    """Estimate what one `sample_game` costs."""
    return 100 + 3 * len(view.rules.cards) + 30 * len(view.history)


def play_on(game: kd.Game, moves: float, rng: random.Random) -> tuple[kd.Game, int]:
    """Let greedy players make so many moves at most. Return the game, and the moves made."""
    made = 0
    while game.outcome is None and made < moves:
        game, made = game.after(greedy_bot(game.view(game.turn.player), rng)), made + 1
    return game, made


def chances_by_playouts(
    view: kd.View, legal: kd.LegalActions, rng: random.Random
) -> dict[kd.Action, float]:
    """Return the chance of each action, best first."""
    tries, wins = Counter[kd.Action](), Counter[kd.Action]()
    sure: dict[kd.Action, float] = {}
    for action, has_won, is_at_once in _playouts(view, rng.sample(tuple(legal), len(legal)), rng):
        tries[action] += 1
        wins[action] += has_won
        if is_at_once:
            sure[action] = wins[action] / tries[action]
    usual = (wins.total() + 1 / len(view.rules.teams)) / (tries.total() + 1)
    chances = {a: (wins[a] + usual * _PRIOR_GAMES) / (tries[a] + _PRIOR_GAMES) for a in legal}
    return dict(sorted((chances | sure).items(), key=lambda pair: -pair[1]))


def _playouts(
    view: kd.View, actions: Sequence[kd.Action], rng: random.Random
) -> Iterator[tuple[kd.Action, bool, bool]]:
    """Yield each action in turn, whether the mover won, and whether the action ended the game."""
    work_left, each_move = float(_WORK), move_work(view)
    for _ in range(_MOST_WORLDS):
        # Every action meets the same cards, so that they compare fairly.
        world = kd.sample_game(view, seed=rng.getrandbits(64))
        work_left -= world_work(view)
        for action in actions:
            game, moves = play_on(world.after(action), work_left / each_move, rng)
            if game.outcome is not None:
                yield action, view.player in game.outcome.winners, not moves
            if (work_left := work_left - (moves + 1) * each_move) <= 0:
                return
