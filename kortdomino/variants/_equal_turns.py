import attrs

import kortdomino as kd


@attrs.frozen
class EqualTurns:
    """Plays the round out; all who have finished by then share the win.

    >>> rules = kd.make_rules(2, variants=["equal-turns"])
    >>> game = kd.Game.from_position(rules, hands=["AS", "2S"], dominoes=["0-1", "0-2"])
    >>> game.after("match 0-1 AS").after("match 0-2 2S").outcome
    <Outcome: won by seats 0, 1>
    """

    @kd.hookimpl
    def kortdomino_winners(self, seats: tuple[kd.Seat, ...], turn: kd.Turn) -> list[int]:
        if turn.number % len(seats):
            return []
        return [number for number, seat in enumerate(seats) if not seat.dominoes]
