"""The games of a run, and the tally of a batch of them."""

from collections import Counter

import attrs

import kortdomino as kd
from kortdomino._common.seeds import derived_seed
from kortdomino.bots import Bot, BotError, play_out

Feature = tuple[str, int | str]
Tally = Counter[Feature]
"""How many games had each feature, such as ("turns", 9), and the sums of scores, of extra
moves and of their squares. Tallies add up in any order."""


@attrs.frozen
class Run:
    """All that it takes to play any one game of a simulation."""

    rules: kd.Rules
    seed: int
    bots: tuple[Bot, ...] = attrs.field(eq=False)
    rotate_start: bool

    @property
    def is_scored(self) -> bool:
        return "scores" in self.rules.changed_by

    def shift(self, index: int) -> int:
        """Return which bot has seat 0 in a game."""
        players = self.rules.players
        # If the bots moved as often as the start, some would never start at an even table.
        return (index // players if self.rotate_start else index) % players

    def play(self, index: int) -> kd.Game:
        game = kd.Game.deal(
            self.rules,
            seed=derived_seed(self.seed, "game", index),
            first_player=index % self.rules.players if self.rotate_start else None,
        )
        shift = self.shift(index)
        try:
            return play_out(game, self.bots[shift:] + self.bots[:shift])
        except BotError as error:
            # A simulation has no secrets, and a worker cannot send the cause back by itself.
            cause = str(error.__cause__) or repr(error.__cause__)
            message = f"{error} with seed {game.seed}: {cause}"
            raise BotError(message, error.game) from error.__cause__

    def tally(self, batch: range) -> Tally:
        players, tally = self.rules.players, Tally()
        team_of = {seat: team[0] for team in self.rules.teams for seat in team}
        features: list[Feature] = []  # counting them all at once is quicker
        for index in batch:
            game, shift = self.play(index), self.shift(index)
            assert game.outcome is not None
            winners = game.outcome.winners
            teams = len({team_of[seat] for seat in winners})
            features += [
                ("ending", game.outcome.ending),
                ("turns", len(game.history)),
                ("winning teams", teams),
                ("edge", players * (game.first_player in winners) - len(winners)),
            ]
            for seat in winners:
                features += [("seat", seat), (f"bot {(seat + shift) % players} wins among", teams)]
            if self.rules.extra_actions:
                moves = [action for turn in game.history for action in turn.actions]
                verbs = Counter(move.verb for move in moves if isinstance(move, kd.ExtraAction))
                for verb, count in verbs.items():
                    tally["plays", verb] += count
                    tally["play squares", verb] += count**2
            for seat, score in enumerate(game.outcome.scores if self.is_scored else ()):
                for owner, place in ("seat", seat), ("bot", (seat + shift) % players):
                    tally[f"{owner} scores", place] += score
                    tally[f"{owner} squares", place] += score**2
        tally.update(features)
        return tally
