"""Playing many quick games at one table, to make the variants' hooks fail.

Only what a real deal could reach is tried, since a hook may rely on what is true of every game.
"""

import random
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple, TypeVar

import kortdomino as kd
from kortdomino.testing._players import Player, stacked
from kortdomino.testing._promises import IMPURE, require
from kortdomino.testing._trials import Fault, Trial, after_move
from kortdomino.testing._untried import Log

T = TypeVar("T")

# Work is counted, never timed, so that a check repeats. One unit takes about a microsecond.
_WORK_OF_A_STEP = 15  # a move, the end of a turn, or an effect
_WORK_OF_A_CALL = 3
_WORK_OF_AN_ACTION = 0.4

_FIRST_QUESTIONS = 60
_LATE_ROUNDS = 2


class _Question(NamedTuple):
    """A call that the search made, which must give the same answer if it is made again."""

    trial: Trial
    move_count: int
    ask: Callable[[], object]
    answer: object


class Search:
    def __init__(self, rules: kd.Rules, log: Log) -> None:
        self.trials: list[Trial] = []
        self.new_refusals: list[Trial] = []
        """The games up to each position in which a veto first gave some reason."""
        self.costliest_move = 0.0
        self._rules, self._log = log.watching(rules), log
        self._rng = random.Random(rules.players)
        self._work_left, self._most_moves = 0.0, inf
        self._questions: dict[object, _Question] = {}
        # Any arithmetic but adding tries every way to split the cards, with every value of each.
        values = sum(len(rules.card_values(card)) for card in rules.cards) / len(rules.cards)
        only_adds = rules.operations == ("+",)
        self._work_of_a_sum = 0 if only_adds else 3**rules.hand_size * values**2 / 5

    def run(self, work: float, work_to_stall: float) -> None:
        """Do about so much work, and raise a `Fault` if anything fails."""
        self._repeat(self._play_a_game, 0.5 * work)
        self._repeat(self._play_an_opening, 0.35 * work)
        late = self._stall(work_to_stall)
        play_an_ending = partial(self._play_an_ending, self.trials[-1], late)
        self._repeat(self._play_a_game if late.is_over else play_an_ending, 0.15 * work)
        # Other games have been played since, so a hook that keeps notes now answers differently.
        for trial, move_count, ask, answer in reversed(self._questions.values()):
            try:
                require(ask() == answer, f"the same position gave two results{IMPURE}")
            except Exception as error:
                raise Fault(trial.up_to(move_count), error) from error

    def _repeat(self, play: Callable[[], None], work: float) -> None:
        """Play one kind of game. Go on after a fault, since a shorter game may show it too."""
        self._work_left, shortest = work, None
        while self._work_left > 0:
            self._work_left -= len(self._rules.cards) + len(self._rules.dominoes)  # the deal
            try:
                play()
            except Exception as error:
                if (move_count := len(self.trials[-1].moves)) < self._most_moves:
                    shortest, self._most_moves = Fault(self.trials[-1], error), move_count
        if shortest:
            raise shortest

    def _play_a_game(self) -> None:
        # Those who wait trade for a while, and so come by dominoes that no draft would give them.
        self._play(self._deal(), self._players(waiting_rounds=[0, 0, 0, 0, 3, 8]))

    def _play_an_opening(self) -> None:
        position = stacked(self._deal(), self._rng)
        self._work_left -= len(self._rules.cards) * (2 + self._rules.players / 8)
        self.trials[-1] = Trial(self.trials[-1].seed, position)
        self._play(self.trials[-1].start(self._rules), self._players(), last_round=1)

    def _stall(self, work: float) -> kd.Game:
        """Come as close to the last rounds as so much work allows, by never matching."""
        self._work_left, last_round = work, self._rules.round_limit - _LATE_ROUNDS
        try:
            return self._play(self._deal(), [Player(self._rng)], last_round)
        except Exception as error:
            raise Fault(self.trials[-1], error) from error

    def _play_an_ending(self, stalled: Trial, position: kd.Game) -> None:
        """A game is a value, so one long game gives as many endings as are wanted."""
        self.trials.append(stalled.up_to(len(stalled.moves)))
        self._play(position, self._players(waiting_rounds=[0, 0, self._rules.round_limit]))

    def _deal(self) -> kd.Game:
        self.trials.append(Trial(seed=len(self.trials)))
        return self._ask(partial(self.trials[-1].start, self._rules))

    def _players(self, waiting_rounds: Sequence[int] = (0,)) -> list[Player]:
        """Return one player for all the seats, or two who take alternate seats."""
        count = self._rng.choice([1, 2])
        return [Player.at_random(self._rng, waiting_rounds) for _ in range(count)]

    def _play(self, game: kd.Game, players: Sequence[Player], last_round: float = inf) -> kd.Game:
        moves, last_turn = self.trials[-1].moves, last_round * self._rules.players
        while not game.is_over and game.turn.number <= last_turn and len(moves) < self._most_moves:
            before, calls, reasons = game, self._log.calls, len(self._log.reasons)
            legal = self._ask(game.legal_actions)
            if len(self._log.reasons) > reasons:
                self.new_refusals.append(self.trials[-1].up_to(len(moves)))
            moves.append(move := players[game.turn.player % len(players)].choose(game, legal))
            game = self._ask(partial(after_move, game, move))
            if isinstance(move, kd.ExtraAction):
                self._log.verbs_played.add(move.verb)
            self._count_work(before, game, len(legal), self._log.calls - calls)
            if self._work_left <= 0:
                break
        return game

    def _ask(self, ask: Callable[[], T]) -> T:
        """Make a call. Keep the first few, and each game's last in which each hook fired."""
        trial, answer = self.trials[-1], ask()
        keys: list[object] = [(trial, hook) for hook in sorted(self._log.just_fired)]
        self._log.just_fired.clear()
        if len(self._questions) < _FIRST_QUESTIONS:
            keys.append(len(self._questions))
        for key in keys:
            self._questions[key] = _Question(trial, len(trial.moves), ask, answer)
        return answer

    def _count_work(self, before: kd.Game, after: kd.Game, actions: int, calls: int) -> None:
        turns = after.turn.number - before.turn.number
        effects = len(after.history[-turns].effects) if turns else 0
        work = _WORK_OF_A_STEP * (1 + turns + effects) + _WORK_OF_AN_ACTION * actions
        # A hook may read the whole history.
        work += _WORK_OF_A_CALL * calls * (1 + after.turn.number / 500) + self._work_of_a_sum
        self._work_left -= work
        self.costliest_move = max(self.costliest_move, work)
