"""Catching a hook that remembers: games played side by side must go as they did alone."""

import random
from collections.abc import Iterator
from itertools import islice, zip_longest

import kortdomino as kd
from kortdomino.testing._promises import IMPURE, require
from kortdomino.testing._secrets import contents
from kortdomino.testing._walking import walk

_GAMES = 8
_LONGEST = 300


class StateTrap:
    """Plays some games, one after another, before the hooks have been asked anything else."""

    def __init__(self, rules: kd.Rules) -> None:
        self._rules, self._before = rules, contents(rules)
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
        require(
            contents(self._rules) == self._before,
            f"a variant in the rules for {self._rules} keeps state; read view.history instead",
        )

    def _steps(self, seed: int) -> Iterator[object]:
        try:
            start = kd.Game.deal(self._rules, seed=seed)
            moves = walk(start, random.Random(seed), is_curious=seed % 2 == 1)
            for action, game in islice(moves, _LONGEST):
                yield action, game.turn, game.seats, game.outcome
        except kd.KortdominoError as error:  # the main search reports it, with its moves
            yield type(error)
