"""The sampled games of one decision. Every plan meets the same cards, so plans compare fairly."""

import random

import kortdomino as kd
from kortdomino.bots._planning import costs

Actions = tuple[kd.AnyAction, ...]


class Samples:
    """Invents each game when it is first wanted, and remembers the moves that were tried in it."""

    def __init__(self, view: kd.View, rng: random.Random) -> None:
        self.view, self._rng = view, rng
        self._games: dict[tuple[int, Actions], kd.Game] = {}

    def after(self, sample: int, actions: Actions = ()) -> kd.Game:
        """Return the sample of this number, after some actions."""
        if (game := self._games.get((sample, actions))) is None:
            if actions:
                game = self.after(sample, actions[:-1]).after(actions[-1])
            else:
                game = kd.sample_game(self.view, seed=self._rng.getrandbits(64))
            self._games[sample, actions] = game
        return game

    def cost_of(self, sample: int) -> float:
        return 0 if (sample, ()) in self._games else costs.of_a_sample(self.view)
