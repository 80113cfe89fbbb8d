"""Catching a hook that remembers: games played side by side must go as they did alone."""

import random
from collections.abc import Iterator
from itertools import islice, zip_longest

import kortdomino as kd
from kortdomino import records
from kortdomino.testing._promises import IMPURE, require
from kortdomino.testing._walking import walk

_GAMES = 8
_LONGEST = 300


class StateTrap:
    """Plays some games, one after another, before the hooks have been asked anything else."""

    def __init__(self, rules: kd.Rules) -> None:
        self._rules = rules
        self._alone = [list(self._steps(seed)) for seed in range(_GAMES)]

    def spring(self) -> None:
        """Play the same games again, a move of each in turn."""
        side_by_side = zip_longest(*map(self._steps, range(_GAMES)))
        for seed, steps in enumerate(zip(*side_by_side, strict=True)):
            require(
                [step for step in steps if step] == self._alone[seed],
                f"a game goes differently when others are played beside it{IMPURE}\n"
                f"  rules: {self._rules}\n  seed: {seed}",
            )
        try:
            records.dumps(kd.Game.deal(self._rules, seed=0))
        except kd.RecordError as error:
            raise AssertionError(f"after some play, {error}") from error

    def _steps(self, seed: int) -> Iterator[object]:
        try:
            start = kd.Game.deal(self._rules, seed=seed)
            moves = walk(start, random.Random(seed), is_curious=seed % 2 == 1)
            for action, game in islice(moves, _LONGEST):
                yield action, game.turn, game.seats, game.outcome
        except kd.KortdominoError as error:  # the main search reports it, with its moves
            yield type(error)
