"""Finding the moves that settle the game within this turn, where hooks have a say in that.

An estimate is never 0 or 1. Only a result that no hidden piece can change is.
"""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from types import SimpleNamespace
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs

NEARLY_CERTAIN = 0.999
_SAMPLES_TO_CONFIRM_A_WIN = 100

Actions = tuple[kd.Action, ...]


class Rating(NamedTuple):
    actions: Actions
    """The plan for the rest of the turn."""
    chance: float


class Endings:
    def __init__(self, view: kd.View, rng: random.Random) -> None:
        self._view, self._rng = view, rng
        self._samples: list[kd.Game] = []
        self._budget = costs.Budget(costs.SEARCHING_FOR_A_WIN)
        self._move_cost = costs.of_a_move(view)

    def ratings(self, likely_wins: Iterable[Actions]) -> dict[kd.Action, Rating]:
        """Rate each action that loses for certain, or begins a turn that wins in every sample."""
        found: dict[kd.Action, Rating] = {}
        unproved = []
        for actions in chain(likely_wins, self._ways_to_end_the_game()):
            if actions[0] in found or (end := self._played(actions, sample=0)) is None:
                continue
            has_won = self._has_won(end)
            if not self._owes_nothing_to_luck(actions, end):
                unproved += [actions] if has_won else []
            elif has_won or len(actions) == 1:  # a longer plan's first action has other sequels
                found[actions[0]] = Rating(actions, float(has_won))
        for actions in unproved:
            if actions[0] not in found and self._wins_in_every_sample(actions):
                found[actions[0]] = Rating(actions, NEARLY_CERTAIN)
                break  # confirming is dear, and one such win is enough
        return found

    def _ways_to_end_the_game(self) -> Iterator[Actions]:
        """Search the turn in one sampled game, shortest ways first, with the cards now in hand."""
        queue: deque[tuple[Actions, kd.Game]] = deque([((), self._sample(0))])
        while queue:
            before, game = queue.popleft()
            for action in game.legal_actions():
                if self._budget.is_spent:
                    return
                self._budget.spend(self._move_cost)
                actions, after = (*before, action), game.after(action)
                if after.is_over:
                    yield actions
                elif after.turn.number == game.turn.number and not self._uses_up_the_hand(actions):
                    queue.append((actions, after))

    def _sample(self, number: int) -> kd.Game:
        if number == len(self._samples):
            self._samples.append(kd.sample_game(self._view, seed=self._rng.getrandbits(64)))
        return self._samples[number]

    def _played(self, actions: Actions, sample: int) -> kd.Game | None:
        """Return the finished game, if the actions can all be played in this turn and end it."""
        game = self._sample(sample)
        for action in actions:
            if game.turn.number != self._view.turn.number or action not in game.legal_actions():
                return None
            game = game.after(action)
        return game if game.is_over else None

    def _has_won(self, end: kd.Game | None) -> bool:
        return bool(end and end.outcome and self._view.player in end.outcome.winners)

    def _wins_in_every_sample(self, actions: Actions) -> bool:
        affordable = int(costs.SEARCHING_FOR_A_WIN / costs.of_a_sample(self._view))
        samples = range(1, min(_SAMPLES_TO_CONFIRM_A_WIN, affordable))
        return all(self._has_won(self._played(actions, sample)) for sample in samples)

    def _uses_up_the_hand(self, actions: Actions) -> bool:
        matched = [card for each in actions if isinstance(each, kd.Match) for card in each.cards]
        return bool(matched) and len(matched) == len(self._view.hand)

    def _owes_nothing_to_luck(self, actions: Actions, end: kd.Game) -> bool:
        """Say whether the actions would end the game in the same way, wherever the pieces lay."""
        assert end.outcome is not None
        view, turn = self._view, end.history[len(self._view.history)]
        if self._uses_up_the_hand(actions):
            # The new hand might have matched a domino, and `turn_effects` sees it if it is open.
            if len(view.dominoes_to_match(turn.player)) > len(actions):
                return False
            if turn.player in view.rules.open_hands and "turn_effects" in view.rules.changed_by:
                return False
        if turn.new_domino or turn.drawn_dominoes or end.outcome.ending is kd.Ending.BLOCKED:
            return False
        return turn == end.history[-1] and not _verdict_reads_a_hand(end)


def _verdict_reads_a_hand(end: kd.Game) -> bool:
    """Ask the hooks that name the winners again, with seats that have no hand to be read."""
    assert end.outcome is not None
    seats = tuple(
        SimpleNamespace(dominoes=s.dominoes, matches=s.matches, skips=s.skips, resigned=s.resigned)
        for s in end.seats
    )
    hooks, ending = end.rules._hooks, end.outcome.ending
    try:
        verdicts = [h.call(seats, end.history[-1], end.history, end.rules) for h in hooks.winners]
        if ending is not kd.Ending.WON:
            verdicts += [
                h.call(seats, ending, end.history, end.rules) for h in hooks.stalemate_winners
            ]
        for verdict in verdicts:
            if isinstance(verdict, Iterable):
                list(verdict)  # a generator runs only now
    except Exception:
        return True
    return False
