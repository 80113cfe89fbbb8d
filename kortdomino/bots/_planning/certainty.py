"""Rating the ways to end the game within this turn, by playing them in sampled games."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from statistics import fmean

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.samples import Actions, Samples

NEARLY_CERTAIN = 0.999
"""No estimate is above this, or as far below it. Only a result that no luck can change is."""

NEARLY_HOPELESS = 1 - NEARLY_CERTAIN
_HOOKS_THAT_NAME_WINNERS = {"winners", "stalemate_winners"}
_MORE_SAMPLES_OF_A_WIN = 4  # times as many, since a share near a half is the hardest to measure


def rate_endings(
    samples: Samples, likely_wins: Iterable[Actions], fewest_samples: int
) -> dict[Actions, float]:
    """Find the ways to play the turn that always end the game, and the share that each wins."""
    view = samples.view
    certain: dict[Actions, float] = {}
    results: dict[Actions, list[bool]] = {}
    for actions in chain(likely_wins, _ways_to_end_the_game(samples)):
        if end := _finished_game(samples, 0, actions):
            if _owes_nothing_to_luck(view, actions, end):
                certain[actions] = float(_has_won(view, end))
            else:
                results[actions] = [_has_won(view, end)]

    budget, move_cost = costs.Budget(fewest_samples * costs.ENDING), costs.of_a_known_move(view)
    for sample in range(1, fewest_samples * _MORE_SAMPLES_OF_A_WIN):
        for actions in [each for each in results if sample < fewest_samples or any(results[each])]:
            budget.spend(samples.cost_of(sample) + move_cost * len(actions))
            if end := _finished_game(samples, sample, actions):
                results[actions].append(_has_won(view, end))
            else:
                del results[actions]
        if budget.is_spent:
            break
    shares = {actions: max(fmean(wins), NEARLY_HOPELESS) for actions, wins in results.items()}
    return certain | {actions: min(share, NEARLY_CERTAIN) for actions, share in shares.items()}


def _ways_to_end_the_game(samples: Samples) -> Iterator[Actions]:
    """Search the turn in one sampled game, shortest ways first, with the cards now in hand."""
    view = samples.view
    budget, move_cost = costs.Budget(costs.SEARCHING_FOR_A_WIN), costs.of_a_known_move(view)
    queue: deque[Actions] = deque([()])
    while queue:
        before = queue.popleft()
        for action in samples.after(0, before).legal_actions():
            if budget.is_spent:
                return
            budget.spend(move_cost)
            game = samples.after(0, actions := (*before, action))
            if game.is_over:
                yield actions
            elif game.turn.number == view.turn.number and not _uses_up_the_hand(view, actions):
                queue.append(actions)


def _finished_game(samples: Samples, sample: int, actions: Actions) -> kd.Game | None:
    """Return the finished game, if the actions can all be played in this turn and end it."""
    try:
        if samples.after(sample, actions[:-1]).turn.number != samples.view.turn.number:
            return None
        game = samples.after(sample, actions)
    except kd.IllegalActionError:
        return None
    return game if game.is_over else None


def _has_won(view: kd.View, end: kd.Game) -> bool:
    return end.outcome is not None and view.player in end.outcome.winners


def _uses_up_the_hand(view: kd.View, actions: Actions) -> bool:
    matched = [card for each in actions if isinstance(each, kd.Match) for card in each.cards]
    return bool(matched) and len(matched) == len(view.hand)


def _owes_nothing_to_luck(view: kd.View, actions: Actions, end: kd.Game) -> bool:
    """Say whether the actions would end the game in the same way, wherever the pieces lay."""
    assert end.outcome is not None
    hooks, turn = view.rules.changed_by, end.history[len(view.history)]
    if not _HOOKS_THAT_NAME_WINNERS.isdisjoint(hooks):  # they can read every hand
        return False
    if _uses_up_the_hand(view, actions):
        # The new hand might have matched a domino, and `turn_effects` sees it if it is open.
        if len(view.dominoes_to_match(turn.player)) > len(actions):
            return False
        if turn.player in view.rules.open_hands and "turn_effects" in hooks:
            return False
    if turn.new_domino or turn.drawn_dominoes or end.outcome.ending is kd.Ending.BLOCKED:
        return False
    return turn == end.history[-1]
