"""A game that the kit has played, in a form that can be played again."""

from collections.abc import Iterator
from itertools import accumulate

import attrs

import kortdomino as kd

Move = kd.Action | kd.Resignation


@attrs.frozen(eq=False)
class Trial:
    seed: int
    stacked: kd.StartPosition | None = None
    """Where the pieces began, if the kit chose the order of the deck."""
    moves: list[Move] = attrs.Factory(list)

    def start(self, rules: kd.Rules) -> kd.Game:
        if self.stacked is None:
            return kd.Game.deal(rules, seed=self.seed)
        pieces = attrs.asdict(self.stacked, recurse=False)
        return kd.Game.from_position(rules, **pieces, seed=self.seed)

    def positions(self, rules: kd.Rules) -> Iterator[kd.Game]:
        return accumulate(self.moves, after_move, initial=self.start(rules))

    def up_to(self, move_count: int) -> "Trial":
        return Trial(self.seed, self.stacked, self.moves[:move_count])


@attrs.define
class Fault(Exception):
    """Something went wrong in a trial's last move, or in the position after it."""

    trial: Trial
    error: Exception


def after_move(game: kd.Game, move: Move) -> kd.Game:
    return game.resign(move.seat) if isinstance(move, kd.Resignation) else game.after(move)


def seats_in_play(game: kd.Game) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if not seat.resigned]
