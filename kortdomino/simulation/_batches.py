"""The games of a run, and the tally of a batch of them."""

from collections import Counter

import attrs

import kortdomino as kd
from kortdomino._common.seeds import derived_seed
from kortdomino.bots import Bot, play_out

Tally = Counter[tuple[str, int | str]]
"""How many games had each feature, such as ("turns", 9). Tallies add up in any order."""


@attrs.frozen
class Run:
    """All that it takes to play any one game of a simulation."""

    rules: kd.Rules
    seed: int
    bots: tuple[Bot, ...] = attrs.field(eq=False)

    def play(self, index: int) -> kd.Game:
        game = kd.Game.deal(self.rules, seed=derived_seed(self.seed, "game", index))
        shift = index % len(self.bots)
        return play_out(game, self.bots[shift:] + self.bots[:shift])

    def tally(self, batch: range) -> Tally:
        players, tally = self.rules.players, Tally()
        for index in batch:
            game = self.play(index)
            assert game.outcome is not None
            winners = game.outcome.winners
            tally["ending", game.outcome.ending.value] += 1
            tally["turns", len(game.history)] += 1
            tally["winners", len(winners)] += 1
            tally["edge", players * (0 in winners) - len(winners)] += 1
            for seat in winners:
                tally["seat", seat] += 1
                tally["bot", (seat + index) % players] += 1
        return tally
